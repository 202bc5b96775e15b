import { isIgnored } from '../../repo/git-queries.js';
import { folderOf, isGlob, relativeTo, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';
import { placeName } from '../find-files.js';

export const HOLDS: Verdict = { status: 'holds' };
export const fails = (reason: string): Verdict => ({ status: 'fails', reason });
export const unknown = (reason: string): Verdict => ({ status: 'unknown', reason });

export const worstVerdict = (verdicts: Verdict[]): Verdict =>
  verdicts.find(({ status }) => status === 'fails') ?? verdicts.find(({ status }) => status === 'unknown') ?? HOLDS;

const MAX_NAMES = 12;

/** Lists what is there, beginning with the names most like the one that was wanted. */
export function listInstead(wanted: string, names: readonly string[]): string {
  const parts = wanted.split(/[^a-z0-9]+/i).filter(Boolean);
  const likeness = (name: string) => parts.filter((part) => name.includes(part)).length;
  const sorted = [...new Set(names)].sort((a, b) => likeness(b) - likeness(a));
  const more = sorted.length > MAX_NAMES ? ` and ${sorted.length - MAX_NAMES} more` : '';
  return sorted.length === 0 ? 'it has none' : `it has ${sorted.slice(0, MAX_NAMES).join(', ')}${more}`;
}

/** Whether a file or folder that a command names is there. One that git ignores may be made by a build. */
export function checkPath(repo: Repo, path: string | undefined): Verdict {
  if (path === undefined) return unknown('it names a path outside the project');
  if (repo.hasFile(path) || repo.hasFolder(path)) return HOLDS;
  if (isGlob(path)) return repo.filesAt(path).length > 0 ? HOLDS : unknown(`only the tool can expand ${path}`);
  const unseen = repo.whyUnseen(path);
  if (unseen) return unknown(`${path} cannot be seen: ${unseen}`);
  if (upwardFrom(path).some((above) => repo.hasFile(above))) return unknown(`${path} is behind a link`);
  const isInstalled = /(^|\/)(node_modules|vendor|\.?venv[\w-]*)\//.test(path);
  if (isInstalled || isIgnored(repo, [path, `${path}/`])) return unknown(`git ignores ${path}`);
  const parent = upwardFrom(folderOf(path)).find((folder) => repo.hasFolder(folder)) as string;
  const entries = repo.filesUnder(parent).map((file) => relativeTo(parent, file).replace(/\/.*/s, '/'));
  return fails(`${path} does not exist; in ${placeName(parent)} ${listInstead(relativeTo(parent, path), entries)}`);
}
