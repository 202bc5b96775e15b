import type { CommitSummary } from '../repo/changes.js';
import { commitLog, type LoggedCommit } from '../repo/commit-log.js';
import { baseOf, isUnder, normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { type Anchor, checkAnchor, kindOf, pathOf } from './anchors/index.js';

/** The commit, or the uncommitted change, that made an anchor fail. */
export interface Breakage {
  /** Undefined when the change is not committed. */
  commit: CommitSummary | undefined;
  /** The project just before and just after it, or at least the part that the anchor is about. */
  before: Repo;
  after: Repo;
}

/** The most commits at which an anchor is checked. Looking at one file needs no tree, so it can be done more often. */
const MAX_SUSPECTS = { ofOneFile: 100, ofOthers: 25 };
const MAX_PATHS = 400;

/** Undefined when history does not show it, as in a shallow clone. */
export function findBreakage(repo: Repo, anchor: Anchor): Breakage | undefined {
  const search = kindOf(anchor).historySearch(repo, anchor);
  if (search === undefined) return undefined;
  const paths = search.paths.flatMap((path) => normalisePath(baseOf(path)) ?? []).slice(0, MAX_PATHS);
  // An anchor that is about files needs only those of each commit, which is much quicker to read.
  const within = pathOf(anchor) === undefined ? [] : paths;
  if (pathOf(anchor) !== undefined && paths.length === 0) return undefined;
  const log = commitLog(repo);
  const viewWhere = (status: 'holds' | 'fails', hash: string | undefined) => {
    const view = hash === undefined ? undefined : repo.at(hash, within);
    return view && checkAnchor(view, anchor).status === status ? view : undefined;
  };
  const brokenBy = (commit: LoggedCommit): Breakage | undefined => {
    const before = viewWhere('holds', commit.parent);
    const after = before && viewWhere('fails', commit.hash);
    return before && after && { commit, before, after };
  };
  const head = viewWhere('holds', 'HEAD');
  if (head) return { commit: undefined, before: head, after: repo };

  // A merge is blamed only when none of the commits that it brought in is at fault.
  const merges: LoggedCommit[] = [];
  let tried = 0;
  for (const commit of log.touching(paths.length > 0 ? paths : ['.'])) {
    const isOneFile = within.length === 1 && commit.files.some(({ path }) => path === within[0]);
    if (!isOneFile && !changesAnyWord(repo, commit, paths, search.words)) continue;
    if (commit.isMerge) merges.push(commit);
    const breakage = commit.isMerge ? undefined : brokenBy(commit);
    if (breakage) return breakage;
    tried += 1;
    if (tried >= (isOneFile ? MAX_SUSPECTS.ofOneFile : MAX_SUSPECTS.ofOthers)) break;
  }
  for (const merge of merges) {
    const breakage = brokenBy(merge);
    if (breakage) return breakage;
  }
  return undefined;
}

/** Whether the commit changed, under these paths, a line that holds one of the words. With no words, any change counts. */
function changesAnyWord(repo: Repo, commit: LoggedCommit, paths: string[], words: string[]): boolean {
  if (words.length === 0) return true;
  const linesWithWords = (hash: string | undefined, path: string) => {
    const text = hash === undefined ? '' : (repo.at(hash, [path])?.read(path) ?? '');
    return text
      .split('\n')
      .filter((line) => words.some((word) => line.includes(word)))
      .join('\n');
  };
  return commit.files
    .filter(({ path }) => paths.length === 0 || paths.some((each) => isUnder(path, each)))
    .some(({ path }) => linesWithWords(commit.parent, path) !== linesWithWords(commit.hash, path));
}
