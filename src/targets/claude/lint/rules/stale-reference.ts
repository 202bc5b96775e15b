import { isOnDisk } from '../../../../repo/asset-files.js';
import { deletedPaths } from '../../../../repo/deleted.js';
import { matchesIgnoreRule } from '../../../../repo/git-queries.js';
import { AGENTS_FOLDER } from '../../../../repo/layout.js';
import { folderOf, nameOf, normalisePath } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { groupBy } from '../../../../scan/miners/tally.js';
import { shortHash } from '../../../../text/wording.js';
import { EVERY_KIND, type Fault, type LintRule } from '../lint-rule.js';
import type { LintedFile } from '../linted-file.js';
import { isShell, type PromptLine, promptLines } from '../prompt-lines.js';

// Most paths that do not exist are examples, outputs or routes. So a path is reported only where there are signs that it was real.

const PATH = /(?<![\w./@~$\\:*<>{}[\]-])@?((?:\.{1,2}\/)*[\w.][\w.()[\]-]*(?:\/[\w.()[\]+@-]*)+)(?![\w./*<{$[(-])/g;
export const KNOWN_TO_BE_GONE =
  /\b(no longer|not exist|n't exist|there is no|gone|removed|deleted|renamed|moved|replac(ed|es)|retired|deprecated|formerly|previously|used to|legacy|old|obsolete|instead of|if (it |there |one )?(is )?(exists?|present|available|any))\b/i;
const TO_BE_MADE =
  /\b(creat|writ|sav|generat|output|produc|add|append|mkdir|touch|scaffold|new\b|stor)\w*\b[^.;]*$|>\s*$/i;
const DENIED = /\b(no|not|without)\W*$/i;
const ILLUSTRATION =
  /\b(e\.g|examples?|such as|like|for instance|never|not|don't|avoid|or|if|optional(ly)?|wrong|bad)\b/i;
const TO_BE_READ =
  /\b(see|read|consult|follow|open|check|(is|are|lives?|defined|documented|described|located|found) (in|at))\b[^.;]{0,40}$/i;
const PLACEHOLDER = /\b(N{2,}|x(?=\.)|X{2,}|YYYY\w*|foo|bar|baz|name|example|path\/to|(my|your|some)[-_]?\w+)\b|[[\]]/i;

/** The project's files and folders, by their last name. */
function filesByName(repo: Repo): Map<string, string[]> {
  const paths = new Set<string>();
  for (const file of repo.files) {
    for (let path = file; path !== '.' && !paths.has(path); path = folderOf(path)) paths.add(path);
  }
  return groupBy(paths, nameOf);
}

const pathsOfSameName = (repo: Repo, path: string): string[] => repo.once(filesByName).get(nameOf(path)) ?? [];

/** Whether a path is missing for good: it is no build output, and lies in no submodule or part left out of the checkout. */
export const isAbsent = (repo: Repo, path: string): boolean =>
  !isOnDisk(repo.root, path) && !repo.whyUnseen(path) && !matchesIgnoreRule(repo, [path, `${path}/`]);

/** Drops the punctuation of the sentence and the brackets of a link. */
function trimmed(token: string): string {
  const link = token.replace(/^.*\]\(/, '').replace(/[.\]]+$/, '');
  return link.includes('(') ? link : link.replace(/[.)\]]+$/, '');
}

/** A prompt about one package often writes paths from that package's folder. */
function deletedFromSubfolder(deleted: Map<string, string>, tail: string): string | undefined {
  const ending = `/${tail}`;
  if (tail.split('/').length > 2) for (const path of deleted.keys()) if (path.endsWith(ending)) return path;
  return undefined;
}

function whyDeadPath(repo: Repo, file: string, written: string, before: string, { text, fence, heading }: PromptLine) {
  const fromRoot = normalisePath(written);
  const readings = [fromRoot, normalisePath(`${folderOf(file)}/${written}`)].filter((path) => path !== undefined);
  const tail = written.replace(/^(\.{1,2}\/)+|\/$/g, '');
  // A lone folder's name, as in `tests/`, may lie anywhere or be a convention.
  if (!tail.includes('/') && (written.endsWith('/') || !tail.includes('.'))) return undefined;
  if (readings.some((path) => repo.hasFile(path) || repo.hasFolder(path))) return undefined;
  if (pathsOfSameName(repo, tail).some((path) => path.endsWith(`/${tail}`) || path === tail)) return undefined;
  if (KNOWN_TO_BE_GONE.test(text.replace(/\S*\/\S*/g, '')) || TO_BE_MADE.test(before) || DENIED.test(before))
    return undefined;

  const isFile = /\w\.[a-z]{1,6}$/i.test(tail);
  const isRooted = repo.hasFolder(tail.split('/')[0] as string);
  // `and/or` is not worth a walk through history.
  if (!isFile && !isRooted && !written.endsWith('/') && !before.endsWith('`')) return undefined;
  const deleted = repo.once(deletedPaths);
  const old = readings.find((path) => deleted.has(path)) ?? (isFile ? deletedFromSubfolder(deleted, tail) : undefined);
  if (old !== undefined) {
    const commit = deleted.get(old);
    const cause = commit ? `commit ${shortHash(commit)}` : 'an uncommitted change';
    return isAbsent(repo, old) ? `${cause} deleted or moved it` : undefined;
  }

  // A skill or a rule is often a borrowed tutorial, but an agent's backticks and links are about this project.
  const isMarked = file.startsWith(`${AGENTS_FOLDER}/`) && /(`|\]\()$/.test(before);
  const isCited =
    fence === undefined && (TO_BE_READ.test(before) || isMarked) && !ILLUSTRATION.test(`${heading} ${text}`);
  const isPlausible = isFile && fromRoot !== undefined && repo.hasFolder(folderOf(fromRoot)) && !PLACEHOLDER.test(tail);
  return isCited && isPlausible && isAbsent(repo, fromRoot) ? `${folderOf(fromRoot)} has no such file` : undefined;
}

/** The files and folders that a prompt cites and that are gone, each at its first mention. */
function deadPaths(repo: Repo, prompt: LintedFile): Fault[] {
  const dead = new Map<string, Fault>();
  for (const each of promptLines(prompt)) {
    if (!each.text.includes('/') || (each.fence !== undefined && !isShell(each.fence))) continue;
    const text = each.text.replace(/\$\{?CLAUDE_(PROJECT|SKILL)_DIR\}?"?\//g, './');
    for (const match of text.matchAll(PATH)) {
      const written = trimmed(match[1] as string);
      if (dead.has(written) || !written.includes('/')) continue;
      const reason = whyDeadPath(repo, prompt.file, written, text.slice(0, match.index), each);
      if (reason === undefined) continue;
      const [only, ...others] = pathsOfSameName(repo, written.replace(/\/$/, ''));
      const fix =
        only && others.length === 0
          ? `Cite ${only} if that is what it became, or delete the statement.`
          : 'Cite what replaced it, or delete the statement.';
      dead.set(written, { line: each.line, message: `${written} does not exist: ${reason}.`, fix });
    }
  }
  return [...dead.values()];
}

export const staleReference: LintRule = {
  id: 'stale-reference',
  severity: 'warning',
  summary: 'A hand-written file cites a file or folder that is gone.',
  kinds: EVERY_KIND,
  handWrittenOnly: true,
  // A plugin's agents speak of their users' projects.
  find: (file, { repo }) => (file.plugin ? [] : deadPaths(repo, file)),
};
