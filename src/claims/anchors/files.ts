import { isUnder, nameOf, normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { fails, unknown } from '../../scan/commands/verdicts.js';
import { textOf } from '../../scan/miners/mined-files.js';
import { regionsOf } from '../../syntax/occurrences.js';
import type { Span } from '../../syntax/outline.js';
import { isSecretFile } from '../../text/secrets.js';
import { applyRename, isOfPath, type Rename } from '../renames.js';

// What the kinds of anchor that have a path share.

/** The most files whose contents one anchor may ask about. */
export const MAX_ANCHOR_FILES = 3000;

interface InFiles {
  path: string;
  mention?: string;
}

/** The parts of a kind that follow from its anchors having a path. `codeKeys` are the keys that hold names from the code. */
export function aboutFiles<Own extends InFiles>(...codeKeys: Array<keyof Own>) {
  return {
    toStored: (anchor: Own) => [{ ...anchor, path: normalisePath(anchor.path) ?? anchor.path }],
    paths: ({ path }: Own) => [path],
    hint: (repo: Repo, { path }: Own) => fileOfSameName(repo, path),
    renamed(anchor: Own, rename: Rename): Own {
      const keys: Array<keyof Own> = isOfPath(rename) ? ['path'] : rename.kind === 'symbol' ? codeKeys : [];
      const next = { ...anchor };
      for (const key of [...keys, 'mention'] as const) {
        const value = anchor[key];
        if (typeof value === 'string') Object.assign(next, { [key]: applyRename(value, rename) });
      }
      return next;
    },
  };
}

export function fileOfSameName(repo: Repo, path: string): string | undefined {
  if (repo.hasFile(path) || isSecretFile(path)) return undefined;
  const namesakes = repo.files.filter((other) => nameOf(other) === nameOf(path));
  return namesakes.length === 1 ? `there is ${namesakes[0]}` : undefined;
}

/** Gives `checkFound` the anchor's path, once it is known to stand for at least one file. */
export function checkAt(repo: Repo, anchor: InFiles, checkFound: (path: string) => Verdict): Verdict {
  const path = normalisePath(anchor.path);
  if (path === undefined) return fails(`${anchor.path} is not a path inside the project`);
  if (repo.filesAt(path).length > 0) return checkFound(path);
  const otherCase = repo.files.find((file) => isUnder(file.toLowerCase(), path.toLowerCase()))?.slice(0, path.length);
  return failsIfSeen(repo, path, `${path} does not exist${otherCase ? `; it is spelt ${otherCase}` : ''}`);
}

/** Something that was not found may be in a part of the project that is hidden here, such as a submodule. */
export function failsIfSeen(repo: Repo, path: string, reason: string): Verdict {
  const unseen = repo.whyUnseen(path);
  return unseen ? unknown(`${path} cannot be seen: ${unseen}`) : fails(reason);
}

export const readableFiles = (repo: Repo, path: string) => repo.filesAt(path).filter((file) => !isSecretFile(file));

export const tooManyFiles = (repo: Repo, path: string): Verdict | undefined =>
  repo.filesAt(path).length > MAX_ANCHOR_FILES ? unknown(`${path} has more than ${MAX_ANCHOR_FILES} files`) : undefined;

const whyUnread = (repo: Repo, path: string) => repo.filesAt(path).length === 1 && repo.skipped.get(path);

export function notRead(repo: Repo, path: string): Verdict | undefined {
  const reason = whyUnread(repo, path);
  return reason ? unknown(`${path} was not read: ${reason}`) : undefined;
}

export const isDeclaredAt = (repo: Repo, path: string, symbol: string): boolean =>
  readableFiles(repo, path).some((file) => regionsOf(file, textOf(repo, file), symbol).length > 0);

/** Why a new claim may not rest on what these files hold: it fails, or it could never raise an alarm. */
export function whyContentsRefused(repo: Repo, { path }: InFiles, check: () => Verdict): string | undefined {
  if (isSecretFile(path)) return `${path} may hold secrets, so it is never cited`;
  const verdict = check();
  if (verdict.status === 'fails') return verdict.reason;
  if (tooManyFiles(repo, path)) return `${path} has more than ${MAX_ANCHOR_FILES} files; name a smaller folder`;
  const unread = whyUnread(repo, path);
  return unread ? `${path} cannot be checked: ${unread}` : undefined;
}

export const isInAny = (span: Span, regions: Span[]) =>
  regions.some(({ from, to }) => from <= span.from && span.to <= to);

/** The spans that lie inside a symbol's declaration, or all of them when no symbol is given. */
export function keepWithin(path: string, text: string, spans: Span[], symbol: string | undefined): Span[] {
  if (symbol === undefined || spans.length === 0) return spans;
  const regions = regionsOf(path, text, symbol);
  return spans.filter((span) => isInAny(span, regions));
}
