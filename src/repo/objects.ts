import { git, gitBytes } from './git.js';
import { byCodeUnit, firstNotBefore } from './paths.js';
import { countAhead, itemsAfter } from './read-ahead.js';

/** A file as a commit holds it. The mode tells a plain file from a link or a submodule. */
export interface TreeEntry {
  mode: string;
  object: string;
}

/** Some or all of a commit's files. */
export interface Tree {
  entries: ReadonlyMap<string, TreeEntry>;
  /** The objects that a reader of these files may well want next. */
  neighbours: readonly string[];
}

interface SortedTree extends Tree {
  paths: string[];
}

const MAX_AHEAD = 4096;
const MAX_AHEAD_FILE_BYTES = 256 * 1024;
const MAX_AHEAD_BYTES = 128 * 1024 * 1024;

/** Reads trees and file contents from git, each once. All views of a project share one. */
export class GitObjects {
  private readonly contents = new Map<string, Buffer | undefined>();
  private readonly wholeTrees = new Map<string, SortedTree | undefined>();
  private readonly listedInPart = new Set<string>();
  /** What a log has told of single files, by commit and path. Undefined stands for a file that the commit lacks. */
  private readonly changed = new Map<string, TreeEntry | undefined>();
  private readonly changedObjects: string[] = [];
  private readonly asked = new Set<string>();
  private readonly considered = new Set<string>();
  private bytesAhead = 0;

  constructor(private readonly root: string) {}

  /** Keeps what a log or diff said of a file, so that no tree has to be listed for it. */
  noteFile(hash: string, path: string, entry: TreeEntry | undefined): void {
    this.changed.set(`${hash}:${path}`, entry);
    if (entry?.mode.startsWith('100')) this.changedObjects.push(entry.object);
  }

  /** A commit's files at these paths, or all of them when none is given. Undefined when git lacks the commit. */
  tree(hash: string, within: readonly string[]): Tree | undefined {
    const isWhole = within.length === 0 || within.includes('.');
    const entries = new Map<string, TreeEntry>();
    if (!isWhole && within.every((path) => this.changed.has(`${hash}:${path}`))) {
      for (const path of within) {
        const entry = this.changed.get(`${hash}:${path}`);
        if (entry) entries.set(path, entry);
      }
      return { entries, neighbours: [] };
    }
    // One question is answered fastest by listing only its paths. After a second, more are likely to follow.
    if (!isWhole && !this.listedInPart.has(hash) && !this.wholeTrees.has(hash)) {
      this.listedInPart.add(hash);
      return this.list(hash, within);
    }
    if (!this.wholeTrees.has(hash)) this.wholeTrees.set(hash, this.list(hash, []));
    const whole = this.wholeTrees.get(hash);
    if (isWhole || !whole) return whole;
    const { paths, neighbours } = whole;
    for (const path of within) {
      // `0` is the character after `/`.
      const under = paths.slice(firstNotBefore(paths, `${path}/`), firstNotBefore(paths, `${path}0`));
      for (const each of [path, ...under]) {
        const entry = whole.entries.get(each);
        if (entry) entries.set(each, entry);
      }
    }
    return { entries, neighbours };
  }

  /** A file's bytes. Undefined when this clone lacks them. */
  read(object: string, neighbours: readonly string[]): Buffer | undefined {
    this.asked.add(object);
    if (!this.contents.has(object)) {
      const ahead = this.smallOnes(this.likelyAfter(object, neighbours));
      if (!this.load([object, ...ahead]) && ahead.length > 0) this.load([object]);
    }
    return this.contents.get(object);
  }

  private list(hash: string, within: readonly string[]): SortedTree | undefined {
    const listed = git(this.root, ['--literal-pathspecs', 'ls-tree', '-r', '-z', hash, '--', ...within]);
    if (!listed.ok) return undefined;
    const entries = new Map<string, TreeEntry>();
    for (const line of listed.output.split('\0').slice(0, -1)) {
      const tab = line.indexOf('\t');
      const object = line.slice(line.lastIndexOf(' ', tab) + 1, tab);
      entries.set(line.slice(tab + 1), { mode: line.slice(0, 6), object });
    }
    const neighbours = [...entries.values()].map(({ object }) => object);
    return { entries, neighbours, paths: [...entries.keys()].sort(byCodeUnit) };
  }

  private likelyAfter(object: string, neighbours: readonly string[]): string[] {
    const count = this.bytesAhead < MAX_AHEAD_BYTES ? countAhead(this.asked.size, MAX_AHEAD) : 0;
    const list = this.changedObjects.includes(object) ? this.changedObjects : neighbours;
    return itemsAfter(list, object, count, (each) => this.contents.has(each) || this.considered.has(each));
  }

  /** Nobody has asked for these objects yet, so large ones are left out. */
  private smallOnes(objects: string[]): string[] {
    if (objects.length === 0) return [];
    for (const object of objects) this.considered.add(object);
    const sizes = gitBytes(this.root, ['cat-file', '--batch-check'], `${objects.join('\n')}\n`)?.toString() ?? '';
    const small: string[] = [];
    for (const [, object = '', size] of sizes.matchAll(/^(\w+) blob (\d+)$/gm)) {
      if (Number(size) > MAX_AHEAD_FILE_BYTES || this.bytesAhead >= MAX_AHEAD_BYTES) continue;
      this.bytesAhead += Number(size);
      small.push(object);
    }
    return small;
  }

  /** False when git fails, as it may for one object that a partial clone lacks. The first object then counts as missing. */
  private load(objects: [string, ...string[]]): boolean {
    const output = gitBytes(this.root, ['cat-file', '--batch'], `${objects.join('\n')}\n`);
    this.contents.set(objects[0], undefined);
    if (!output) return false;
    let offset = 0;
    for (const object of objects) {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(/ blob (\d+)\n$/.exec(output.toString('latin1', offset, start))?.[1] ?? -1);
      this.contents.set(object, size < 0 ? undefined : output.subarray(start, start + size));
      if (start > 0) offset = start + size + 1;
    }
    return true;
  }
}
