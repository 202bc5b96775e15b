import { git, gitBytes } from './git.js';
import type { Listing } from './listing.js';

/** The project as a commit holds it. */
export interface Revision {
  hash: string;
  listing: Listing;
  /** A file's bytes, or why there are none. */
  read(path: string): Buffer | string;
}

/** Starting git costs more than reading a file, so a reader that goes through a folder gets the next files with it. */
const SINGLE_READS = 4;
const READ_AHEAD = 128;

/** The full hash of the commit that a name stands for. */
export function resolveCommit(root: string, name: string): string | undefined {
  return git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]).output?.trim();
}

/** Undefined when git lacks the commit, as a shallow clone does. `within` limits the listing to these paths. */
export function readRevision(root: string, hash: string, within: readonly string[]): Revision | undefined {
  const listed = git(root, ['--literal-pathspecs', 'ls-tree', '-r', '-z', hash, '--', ...within]);
  if (!listed.ok) return undefined;
  const listing: Listing = { isGit: true, files: [], unseen: new Map() };
  const objects = new Map<string, string>();
  for (const entry of listed.output.split('\0').slice(0, -1)) {
    const tab = entry.indexOf('\t');
    const path = entry.slice(tab + 1);
    if (entry.startsWith('160000')) listing.unseen.set(path, 'it is a submodule');
    else listing.files.push(path);
    if (entry.startsWith('100')) objects.set(path, entry.slice(entry.lastIndexOf(' ', tab) + 1, tab));
  }
  const contents = new Map<string, Buffer | undefined>();
  let reads = 0;
  const read = (path: string) => {
    const object = objects.get(path);
    if (object === undefined) return 'it is a link';
    if (!contents.has(object)) {
      const start = listing.files.indexOf(path);
      reads += 1;
      const count = reads > SINGLE_READS && within.length > 0 ? READ_AHEAD : 1;
      const paths = listing.files.slice(start, start + count);
      const wanted = paths.flatMap((each) => objects.get(each) ?? []);
      for (const [name, bytes] of readObjects(root, wanted)) contents.set(name, bytes);
    }
    return contents.get(object) ?? 'this clone lacks its contents';
  };
  return { hash, listing, read };
}

function readObjects(root: string, names: string[]): Map<string, Buffer | undefined> {
  const output = gitBytes(root, ['cat-file', '--batch'], `${names.join('\n')}\n`) ?? Buffer.alloc(0);
  const objects = new Map<string, Buffer | undefined>();
  let offset = 0;
  for (const name of names) {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(/ blob (\d+)\n$/.exec(output.toString('latin1', offset, start))?.[1] ?? -1);
    objects.set(name, size < 0 ? undefined : output.subarray(start, start + size));
    if (start > 0) offset = start + size + 1;
  }
  return objects;
}
