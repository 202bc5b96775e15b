import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { codeOf } from '../errors.js';
import { excludeMatcher, unmatchedPatterns } from './exclude.js';
import { type GitResult, git } from './git.js';
import { WORK_FOLDER } from './layout.js';
import { type Listing, listFiles } from './listing.js';
import { GitObjects } from './objects.js';
import { baseOf, firstNotBefore, folderOf, isGlob, isUnder, pathMatcher } from './paths.js';
import { type Revision, readRevision } from './revision.js';
import { readSettings } from './settings.js';
import type { Settings } from './settings-schema.js';
import { MAX_STORED_BYTES } from './stored.js';
import { decodeText } from './text.js';

/** A view of the project's unignored files. Paths are relative, with `/`, in exact letter case; the root is `.`. */
export class Repo {
  readonly isGit: boolean;
  /** Sorted by code unit. */
  readonly files: readonly string[];
  /** What could not be read, and why. */
  readonly skipped = new Map<string, string>();
  /** The paths that belong to the project but cannot be read here, with the reason. */
  readonly unseenPaths: ReadonlyMap<string, string>;
  readonly isExcluded: (path: string) => boolean;
  /** The patterns of the `exclude` setting that match nothing. */
  readonly unmatchedExcludes: () => string[];
  /** Why git cannot be used here. Undefined when it can. */
  readonly whyNoGit: string | undefined;
  private readonly sizes = new Map<string, number>();

  private listed: Set<string> | undefined;
  private readonly memos = new Map<unknown, Map<unknown, unknown>>();

  static async open(root: string): Promise<Repo> {
    const real = realpathSync.native(root);
    const [listing, settings] = await Promise.all([listFiles(real), readSettings(real)]);
    return new Repo(real, settings, listing, new GitObjects(real));
  }

  private constructor(
    readonly root: string,
    readonly settings: Settings,
    listing: Listing,
    readonly objects: GitObjects,
    private readonly revision?: Revision,
  ) {
    this.isGit = listing.isGit;
    this.unseenPaths = listing.unseen;
    if (listing.fault) this.skip('git listing', listing.fault);
    this.whyNoGit = listing.isGit ? undefined : (listing.refusal ?? 'the project is not in a git repository');
    this.isExcluded = excludeMatcher(root, settings.exclude ?? []);
    this.unmatchedExcludes = () =>
      unmatchedPatterns(root, settings.exclude ?? [], [...listing.files, ...listing.unseen.keys()]);
    const included = settings.exclude ? listing.files.filter((path) => !this.isExcluded(path)) : listing.files;
    this.files = included.filter((path) => !(path[0] === '.' && isUnder(path, WORK_FOLDER))).sort();
  }

  /** The project as a commit holds it, or only these paths of it. Undefined when this clone lacks the commit. */
  at(hash: string, within: readonly string[] = []): Repo | undefined {
    return this.isGit ? this.once(Repo.viewAt, [hash, ...within].join('\0')) : undefined;
  }

  private static viewAt({ root, settings, objects }: Repo, key: string): Repo | undefined {
    const [hash = '', ...within] = key.split('\0');
    const revision = readRevision(objects, hash, within);
    return revision && new Repo(root, settings, revision.listing, objects, revision);
  }

  /** The newest commit of this view's history. */
  get head(): string {
    return this.revision?.hash ?? 'HEAD';
  }

  hasFile(path: string): boolean {
    this.listed ??= new Set(this.files);
    return this.listed.has(path);
  }

  hasFolder(path: string): boolean {
    return path === '.' || (this.files[this.firstFrom(`${path}/`)]?.startsWith(`${path}/`) ?? false);
  }

  filesUnder(folder: string): readonly string[] {
    // `0` is the character after `/`.
    return folder === '.' ? this.files : this.files.slice(this.firstFrom(`${folder}/`), this.firstFrom(`${folder}0`));
  }

  /** The files that a file, folder or glob stands for. */
  filesAt(pattern: string): readonly string[] {
    if (this.hasFile(pattern)) return [pattern];
    if (!isGlob(pattern)) return this.filesUnder(pattern);
    return this.filesUnder(baseOf(pattern)).filter(pathMatcher([pattern]));
  }

  /** Why a path cannot be read here, such as a submodule, a sparse checkout or the settings. Undefined when it can. */
  whyUnseen(path: string): string | undefined {
    if (this.isExcluded(path)) return 'the settings exclude it';
    const covers = pathMatcher([path]);
    for (const [other, reason] of this.unseenPaths) if (isUnder(path, other) || covers(other)) return reason;
    return undefined;
  }

  /** The text of a listed file, with `\n` line ends and no BOM. Where there is none, `skipped` says why. */
  read(path: string): string | undefined {
    if (!this.hasFile(path)) return undefined;
    const committed = this.revision?.read(path);
    if (typeof committed === 'string') return this.skip(path, committed);
    if (committed) return decodeText(committed) ?? this.skip(path, 'it is binary');
    try {
      let real = `${this.root}/${path}`;
      let stats = lstatSync(real);
      this.sizes.set(path, stats.isFile() ? stats.size : 0);
      if (stats.isSymbolicLink() || this.once(isBehindLink, folderOf(path))) {
        real = realpathSync.native(real);
        if (!this.hasFile(relative(this.root, real).split(sep).join('/'))) {
          return this.skip(path, 'it links to something that is ignored or outside the project');
        }
        stats = statSync(real);
      }
      if (!stats.isFile()) return this.skip(path, 'it is not a regular file');
      if (stats.size > MAX_STORED_BYTES) return this.skip(path, 'it is larger than 4 MiB');
      return decodeText(readFileSync(real)) ?? this.skip(path, 'it is binary');
    } catch (error) {
      return this.skip(path, `it cannot be read (${codeOf(error)})`);
    }
  }

  /** The bytes in a listed file. A link counts as none, so that its target is not counted twice. */
  size(path: string): number {
    const known = this.sizes.get(path);
    if (known !== undefined || !this.hasFile(path)) return known ?? 0;
    try {
      const stats = lstatSync(`${this.root}/${path}`);
      return stats.isFile() ? stats.size : 0;
    } catch (error) {
      return this.skip(path, `it cannot be read (${codeOf(error)})`) ?? 0;
    }
  }

  skip(path: string, reason: string): undefined {
    this.skipped.set(path, reason);
    return undefined;
  }

  git(args: string[]): GitResult {
    return this.whyNoGit ? { ok: false, reason: this.whyNoGit } : git(this.root, args);
  }

  /** Calls `compute` once for this view, or once for each key, and remembers the result. */
  once<T>(compute: (repo: Repo) => T): T;
  once<Key, T>(compute: (repo: Repo, key: Key) => T, key: Key): T;
  once(compute: (repo: Repo, key?: unknown) => unknown, key?: unknown): unknown {
    const results = this.memos.get(compute) ?? new Map();
    this.memos.set(compute, results);
    if (!results.has(key)) results.set(key, compute(this, key));
    return results.get(key);
  }

  private firstFrom(path: string): number {
    return firstNotBefore(this.files, path);
  }
}

/** Whether a folder is a link or lies under one. git goes on listing a tracked file whose folder became a link. */
function isBehindLink(repo: Repo, folder: string): boolean {
  if (folder === '.') return false;
  return repo.once(isBehindLink, folderOf(folder)) || lstatSync(`${repo.root}/${folder}`).isSymbolicLink();
}
