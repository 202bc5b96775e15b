import { type CommitSummary, commitsTouching } from '../repo/changes.js';
import { baseOf, normalisePath } from '../repo/paths.js';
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

const MAX_SUSPECTS = 24;
const MAX_PATHS = 400;

/** Undefined when history does not show it, as in a shallow clone. */
export function findBreakage(repo: Repo, anchor: Anchor): Breakage | undefined {
  const search = kindOf(anchor).historySearch(repo, anchor);
  if (search === undefined) return undefined;
  const paths = search.paths.flatMap((path) => normalisePath(baseOf(path)) ?? []).slice(0, MAX_PATHS);
  // An anchor that is about files needs only those of each commit, which is much quicker to read.
  const within = pathOf(anchor) === undefined ? [] : paths;
  if (pathOf(anchor) !== undefined && paths.length === 0) return undefined;
  const holding = (hash: string | undefined) => {
    const view = hash === undefined ? undefined : viewAt(repo, hash, within);
    return view && checkAnchor(view, anchor).status === 'holds' ? view : undefined;
  };
  const head = holding('HEAD');
  if (head) return { commit: undefined, before: head, after: repo };
  // The newest suspect is nearly always the one, and git finds it without walking all of history.
  for (const page of [
    { skip: 0, most: 1 },
    { skip: 1, most: MAX_SUSPECTS },
  ]) {
    const suspects = commitsTouching(repo, paths, { words: search.words, ...page });
    if (suspects.length === 0) break;
    for (const commit of suspects) {
      const before = holding(commit.parent);
      const after = before && viewAt(repo, commit.hash, within);
      if (before && after && checkAnchor(after, anchor).status === 'fails') return { commit, before, after };
    }
  }
  return undefined;
}

const newViews = () => new Map<string, Repo | undefined>();

function viewAt(repo: Repo, hash: string, within: string[]): Repo | undefined {
  const views = repo.once(newViews);
  const key = [hash, ...within].join('\0');
  if (!views.has(key)) views.set(key, repo.at(hash, within));
  return views.get(key);
}
