import { git } from './git.js';
import type { Listing } from './listing.js';
import type { GitObjects } from './objects.js';

/** The project as a commit holds it. */
export interface Revision {
  hash: string;
  listing: Listing;
  /** A file's bytes, or why there are none. */
  read(path: string): Buffer | string;
}

/** The full hash of the commit that a name stands for. */
export function resolveCommit(root: string, name: string): string | undefined {
  return git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]).output?.trim();
}

/** Undefined when git lacks the commit, as a shallow clone does. `within` limits the listing to these paths. */
export function readRevision(objects: GitObjects, hash: string, within: readonly string[]): Revision | undefined {
  const tree = objects.tree(hash, within);
  if (!tree) return undefined;
  const listing: Listing = { isGit: true, files: [], unseen: new Map() };
  for (const [path, { mode }] of tree.entries) {
    if (mode === '160000') listing.unseen.set(path, 'it is a submodule');
    else listing.files.push(path);
  }
  const read = (path: string) => {
    const entry = tree.entries.get(path);
    if (!entry?.mode.startsWith('100')) return 'it is a link';
    return objects.read(entry.object, tree.neighbours) ?? 'this clone lacks its contents';
  };
  return { hash, listing, read };
}
