import { fieldsOf, NO_PROGRAMS, PLAIN_DIFF } from './git.js';
import type { TreeEntry } from './objects.js';
import { foldersAbove } from './paths.js';
import { countAhead, itemsAfter } from './read-ahead.js';
import type { Repo } from './repo.js';

// One log answers the questions of all anchors, so the number of git processes does not grow with the number of claims.

/** One file's change. `before` is missing for a new file, and `after` for a deleted one. */
export interface ChangedFile {
  path: string;
  /** The old path, where renames were looked for. */
  renamedFrom?: string;
  before?: TreeEntry;
  after?: TreeEntry;
}

export interface LoggedCommit {
  hash: string;
  subject: string;
  /** Its first parent. The oldest commit of a shallow clone has none. */
  parent: string | undefined;
  isMerge: boolean;
  /** For a merge, only the files that differ from every parent. */
  files: ChangedFile[];
}

/** The log is read a page at a time, since the commit that is looked for is nearly always a recent one. */
const PAGES = [64, 512, 4424];
const MAX_OLDER_COMMITS = 100;
/** Their hashes must fit on a command line. */
const MAX_COMMITS_AHEAD = 400;

const RAW = ['-z', '--raw', '--no-abbrev'];
const LOG = [
  ...['--literal-pathspecs', '-c', 'log.follow=false', '-c', 'log.showRoot=false'],
  ...['log', ...RAW, '--encoding=UTF-8', '--format=/%H %P%n%s'],
];
const FIND_RENAMES = [...NO_PROGRAMS, '--relative', '-M', '-l4000'];

/** Reads `:mode mode object object status` and the paths that follow it. A merge has a colon, mode and object for each parent. */
function parseFile(header: string, fields: Iterator<string>): ChangedFile {
  const words = header.replace(/^\s*:+/, '').split(' ');
  const sides = (words.length - 1) / 2;
  const entry = (side: number) => {
    const [mode = '', object = ''] = [words[side], words[sides + side]];
    return Number(mode) === 0 ? undefined : { mode, object };
  };
  const renamedFrom = sides === 2 && words.at(-1)?.startsWith('R') ? fields.next().value : undefined;
  return { renamedFrom, path: fields.next().value, before: entry(0), after: entry(sides - 1) };
}

function readLog(repo: Repo, args: string[]): LoggedCommit[] {
  const commits: LoggedCommit[] = [];
  const fields = fieldsOf(repo.git([...LOG, ...args])).values();
  for (const field of fields) {
    if (/^\s*:/.test(field)) commits.at(-1)?.files.push(parseFile(field, fields));
    else if (field.startsWith('/')) {
      const [ids = '', subject = ''] = field.slice(1).split('\n');
      const [hash = '', parent, another] = ids.split(' ');
      commits.push({ hash, subject, parent: parent || undefined, isMerge: another !== undefined, files: [] });
    }
  }
  for (const { hash, parent, files } of commits) {
    for (const { path, renamedFrom, before, after } of files) {
      repo.objects.noteFile(hash, path, after);
      if (parent) repo.objects.noteFile(parent, renamedFrom ?? path, before);
    }
  }
  return commits;
}

/** The tracked files in which the work tree differs from HEAD. */
function readUncommitted(repo: Repo, options: string[]): ChangedFile[] {
  const files: ChangedFile[] = [];
  const fields = fieldsOf(repo.git(['diff', ...RAW, ...options, 'HEAD', '--'])).values();
  for (const field of fields) if (field.startsWith(':')) files.push(parseFile(field, fields));
  for (const { path, renamedFrom, before } of files) repo.objects.noteFile('HEAD', renamedFrom ?? path, before);
  return files;
}

const uncommittedWithRenames = (repo: Repo) => readUncommitted(repo, FIND_RENAMES);

/** The project's history, as far as it has been asked for. */
class CommitLog {
  private readonly hashes: string[] = [];
  /** The commits that changed each file and folder, newest first. */
  private readonly byPath = new Map<string, Array<{ commit: LoggedCommit; position: number }>>();
  private readonly withRenames = new Map<string, ChangedFile[]>();
  private readonly askedForRenames = new Set<string>();
  private pagesRead = 0;
  private isComplete = false;

  constructor(private readonly repo: Repo) {
    // This tells the reader of objects which contents of HEAD are likely to be asked for.
    readUncommitted(repo, PLAIN_DIFF);
    this.readPage();
  }

  /** The commits that changed any of these files or folders, newest first. More of the log is read as they run out. */
  *touching(paths: readonly string[]): Generator<LoggedCommit> {
    const seen = new Set<string>();
    do {
      const found = paths.flatMap((path) => this.byPath.get(path) ?? []).sort((a, b) => a.position - b.position);
      for (const { commit } of found) {
        if (seen.has(commit.hash)) continue;
        seen.add(commit.hash);
        yield commit;
      }
    } while (this.readPage());
    if (this.isComplete) return;
    const older = [...PLAIN_DIFF, '-c', `--max-count=${MAX_OLDER_COMMITS}`, this.repo.head, '--', ...paths];
    yield* readLog(this.repo, older).filter(({ hash }) => !seen.has(hash));
  }

  /** All that a commit changed from its first parent, with renames. Without a commit, what the work tree has changed. */
  changesOf(hash: string | undefined): ChangedFile[] {
    if (hash === undefined) return this.repo.once(uncommittedWithRenames);
    this.askedForRenames.add(hash);
    if (!this.withRenames.has(hash)) {
      const count = countAhead(this.askedForRenames.size, MAX_COMMITS_AHEAD);
      const ahead = itemsAfter(this.hashes, hash, count, (each) => this.withRenames.has(each));
      this.readRenames([hash, ...ahead]);
      // A partial clone may lack contents that only the other commits need.
      if (!this.withRenames.has(hash) && ahead.length > 0) this.readRenames([hash]);
    }
    return this.withRenames.get(hash) ?? [];
  }

  private readRenames(hashes: string[]): void {
    const commits = readLog(this.repo, [
      ...FIND_RENAMES,
      '--no-walk=unsorted',
      '-m',
      '--first-parent',
      ...hashes,
      '--',
    ]);
    for (const { hash, files } of commits) this.withRenames.set(hash, files);
  }

  /** False when there is no further page. */
  private readPage(): boolean {
    const size = PAGES[this.pagesRead];
    if (this.isComplete || size === undefined) return false;
    const range = [`--skip=${this.hashes.length}`, `--max-count=${size}`, this.repo.head];
    const commits = readLog(this.repo, [...PLAIN_DIFF, '-c', ...range, '--', '.']);
    this.pagesRead += 1;
    this.isComplete = commits.length < size;
    for (const commit of commits) {
      const position = this.hashes.push(commit.hash);
      for (const path of new Set(commit.files.flatMap((file) => ['.', ...foldersAbove(file.path), file.path]))) {
        const known = this.byPath.get(path) ?? [];
        known.push({ commit, position });
        this.byPath.set(path, known);
      }
    }
    return true;
  }
}

const openLog = (repo: Repo) => new CommitLog(repo);

export const commitLog = (repo: Repo): CommitLog => repo.once(openLog);
