import { literal } from '../text/literal.js';
import { commitLog } from './commit-log.js';
import { fieldsOf, LIST_UNTRACKED, NO_PROGRAMS } from './git.js';
import type { Repo } from './repo.js';

export interface CommitSummary {
  hash: string;
  subject: string;
  /** Its first parent. The oldest commit of a shallow clone has none. */
  parent: string | undefined;
}

/** Files that share this much of their lines are one file, as they are for git. */
const SAME_FILE = 0.5;
const MAX_UNTRACKED_FILES = 2000;

/** The newest commits that changed these paths. With `words`, only those that changed a line holding one of them. */
export function commitsTouching(
  repo: Repo,
  paths: readonly string[],
  { words, skip, most }: { words: readonly string[]; skip: number; most: number },
): CommitSummary[] {
  const pattern = words.map(literal).join('|');
  const log = repo.git([
    ...['--literal-pathspecs', '-c', 'log.follow=false', 'log', '--no-renames', '--no-patch', ...NO_PROGRAMS],
    ...['--encoding=UTF-8', '--format=%H %P%x00%s', `--max-count=${skip + most}`],
    ...(pattern ? [`-G${pattern}`] : []),
    ...[repo.head, '--', ...paths],
  ]);
  return (log.ok ? log.output.split('\n').slice(skip, -1) : []).map((line) => {
    const [ids = '', subject = ''] = line.split('\0');
    const [hash = '', parent] = ids.split(' ');
    return { hash, subject, parent: parent || undefined };
  });
}

export interface Difference {
  /** From the old path to the new. */
  renames: Map<string, string>;
  /** The files that were added or changed, by their new paths. */
  written: string[];
}

/** What a commit changed or, with no commit, what the work tree has changed. */
export const differenceOf = (repo: Repo, hash: string | undefined): Difference => repo.once(readDifference, hash);

function readDifference(repo: Repo, hash: string | undefined): Difference {
  const difference: Difference = { renames: new Map(), written: [] };
  const deleted: string[] = [];
  for (const { path, renamedFrom, after } of commitLog(repo).changesOf(hash)) {
    if (renamedFrom !== undefined) difference.renames.set(renamedFrom, path);
    if (after) difference.written.push(path);
    else deleted.push(path);
  }
  if (hash !== undefined) return difference;
  const untracked = fieldsOf(repo.git(LIST_UNTRACKED)).filter((path) => repo.hasFile(path));
  if (untracked.length > MAX_UNTRACKED_FILES) return difference;
  difference.written.push(...untracked);
  const before = deleted.length > 0 && deleted.length <= MAX_UNTRACKED_FILES ? repo.at('HEAD', deleted) : undefined;
  for (const [old, now] of before ? pairByContent(before, repo, untracked) : []) difference.renames.set(old, now);
  return difference;
}

const linesOf = (text = '') => new Set(text.split('\n').flatMap((line) => line.trim() || []));

/** From 0 to 1: how much of their lines two texts have in common. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const line of a) if (b.has(line)) shared += 1;
  return shared === 0 ? 0 : shared / Math.max(a.size, b.size);
}

/** Finds the renames that git cannot see because the new file is not staged. Paths that end alike are preferred. */
function pairByContent(before: Repo, now: Repo, untracked: string[]): Array<[string, string]> {
  const added = untracked.map((path) => ({ path, lines: linesOf(now.read(path)) }));
  return before.files.flatMap((old): Array<[string, string]> => {
    const lines = linesOf(before.read(old));
    const [best, next] = added
      .map(({ path, lines: other }) => ({ path, share: overlap(lines, other) }))
      .filter(({ share }) => share >= SAME_FILE)
      .map(({ path, share }) => ({ path, score: share + sharedEnding(old, path) }))
      .sort((a, b) => b.score - a.score);
    return best && best.score !== next?.score ? [[old, best.path]] : [];
  });
}

/** How many names two paths share, counted from their ends. */
function sharedEnding(a: string, b: string): number {
  const names = `/${a}`.split('/').reverse();
  const others = b.split('/').reverse();
  return names.findIndex((name, index) => name !== others[index]);
}
