import { git, gitAsync, LIST_UNTRACKED } from './git.js';

export interface Listing {
  isGit: boolean;
  files: string[];
  /** Paths that belong to the project but cannot be read here, with the reason. */
  unseen: Map<string, string>;
  /** What went wrong with the listing as a whole. */
  fault?: string;
  /** Why git would not work here, where that is not for want of a repository. */
  refusal?: string;
}

export async function listFiles(root: string): Promise<Listing> {
  const listed = await listWithGit(root);
  if (typeof listed === 'object') return listed;
  const { walk } = await import('./walk.js');
  const walked = walk(root);
  if (listed === undefined) return { ...walked, isGit: false };
  const fault = `git could not list the files, so the folders were walked (${listed})`;
  const owned = /dubious ownership in repository at ('.*')/.exec(listed)?.[1];
  const refusal = owned
    ? `git refuses the repository, which another user owns. If you trust it, run \`git config --global --add safe.directory ${owned}\``
    : `git failed (${listed})`;
  return { ...walked, isGit: git(root, ['rev-parse', '--git-dir']).ok, fault, refusal };
}

/** The files that git lists. Undefined outside a repository, and the reason when git fails. */
async function listWithGit(root: string): Promise<Listing | string | undefined> {
  const listed = await gitAsync(root, [...LIST_UNTRACKED, '-t', '--stage', '--cached', '--deleted']);
  if (!listed.ok) return listed.reason.includes('not a git repository (or any') ? undefined : listed.reason;
  // A folder that an enclosing repository ignores is a project of its own, with no history.
  if (listed.output === '' && git(root, ['check-ignore', '-q', '.']).ok) return undefined;
  const files: string[] = [];
  const deleted = new Set<string>();
  const unseen = new Map<string, string>();
  for (const entry of listed.output.split('\0')) {
    if (entry === '') continue;
    const tag = entry[0];
    const path = entry.slice(tag === '?' ? 2 : entry.indexOf('\t') + 1);
    if (tag === 'R') deleted.add(path);
    else if (tag === '?' && path.endsWith('/')) unseen.set(path.slice(0, -1), 'it is a nested repository');
    else if (tag !== '?' && entry.startsWith('160000', 2)) unseen.set(path, 'it is a submodule');
    else if (tag === 'S') unseen.set(path, 'it is outside the sparse checkout');
    // A file in conflict is listed once for each side.
    else if (path !== files.at(-1)) files.push(path);
  }
  return { isGit: true, files: deleted.size === 0 ? files : files.filter((path) => !deleted.has(path)), unseen };
}
