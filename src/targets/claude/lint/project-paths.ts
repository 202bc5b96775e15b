import { isOnDisk } from '../../../repo/asset-files.js';
import { deletedPaths } from '../../../repo/deleted.js';
import { matchesIgnoreRule } from '../../../repo/git-queries.js';
import { folderOf, nameOf } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { groupBy } from '../../../scan/miners/tally.js';
import { shortHash } from '../../../text/wording.js';

// What the project has and once had, for the rules on references.

/** Each missing path may cost a call of git, so a rule looks at no more than this many in one file. */
export const MAX_MISSING_PATHS = 200;

/** One name can be spelt with composed or with separate accents, and macOS takes either. */
const composed = (path: string): string => (/[^ -~]/.test(path) ? path.normalize('NFC') : path);
const keyOf = (path: string): string => composed(nameOf(path));

function presentByName(repo: Repo): Map<string, string[]> {
  const paths = new Set<string>();
  for (const file of repo.files) {
    for (let path = file; path !== '.' && !paths.has(path); path = folderOf(path)) paths.add(path);
  }
  return groupBy(paths, keyOf);
}

const walked = new WeakSet<Repo>();

/** History is walked at most once, since that can take longer than all the rest of a check. */
export function deletions(repo: Repo): Map<string, string> {
  walked.add(repo);
  return repo.once(deletedPaths);
}

export const hasWalkedHistory = (repo: Repo): boolean => walked.has(repo);

const deletedByName = (repo: Repo): Map<string, string[]> => groupBy(deletions(repo).keys(), keyOf);
const endsIn = (tail: string) => (path: string) => composed(`/${path}`).endsWith(composed(`/${tail}`));

/** The project's files and folders that have the last name of this path. */
export const pathsOfSameName = (repo: Repo, path: string): string[] => repo.once(presentByName).get(keyOf(path)) ?? [];

/** The files and folders that a path could mean when read from any folder. */
export const pathsEndingIn = (repo: Repo, tail: string): string[] => pathsOfSameName(repo, tail).filter(endsIn(tail));

/** The same among those that were deleted, newest first. */
export const deletedEndingIn = (repo: Repo, tail: string): string[] =>
  (repo.once(deletedByName).get(keyOf(tail)) ?? []).filter(endsIn(tail));

const isIgnored = (repo: Repo, path: string): boolean => matchesIgnoreRule(repo, [path, `${path}/`]);

/** Whether a path is missing for good: it is no build output, and lies in no submodule or part left out of the checkout. */
export const isAbsent = (repo: Repo, path: string): boolean =>
  !isOnDisk(repo.root, path) && !repo.whyUnseen(path) && !repo.once(isIgnored, path);

export const describeDeletion = (commit: string): string =>
  `${commit ? `commit ${shortHash(commit)}` : 'an uncommitted change'} deleted or moved it`;

/** What took a path away. Undefined when history does not show it. */
export function whatDeleted(repo: Repo, path: string): string | undefined {
  const commit = deletions(repo).get(path);
  return commit === undefined ? undefined : describeDeletion(commit);
}

const extensions = (repo: Repo): Set<string> => new Set(repo.files.map((file) => file.slice(file.lastIndexOf('.'))));

/** Tells a file's name from code such as `console.log`. */
export const hasKnownExtension = (repo: Repo, name: string): boolean =>
  repo.once(extensions).has(name.slice(name.lastIndexOf('.')));
