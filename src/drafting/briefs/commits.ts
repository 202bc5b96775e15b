import type { Commit } from '../../repo/history.js';
import { folderOf, nameOf } from '../../repo/paths.js';
import { clip } from '../../run/briefs/compose.js';

const FIX = /\b(fix(e[sd])?|bug|regression|broken|crash|revert)\b/i;
const ROUTINE = /^(chore|build|ci|docs?|style)\b|\b(bump|typo|release|translat\w+|upgrade|lint|format(ting)?)\b/i;
/** A commit that changes more files than this is a sweep, and shows no pattern of change. */
const MAX_FILES = 40;
const CANDIDATES = 300;

export const isFix = (commit: Commit): boolean => FIX.test(commit.subject);

export const isOrdinaryChange = (commit: Commit): boolean =>
  commit.changes.length <= MAX_FILES && !ROUTINE.test(commit.subject);

export const headline = ({ hash, subject }: Commit): string => `${hash.slice(0, 9)} ${clip(subject, 110)}`;

const foldersOf = (commit: Commit): Set<string> => new Set(commit.changes.map(({ path }) => folderOf(path)));

function sharedFolders(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((folder) => b.has(folder)).length;
  return shared / (a.size + b.size - shared);
}

/** Commits that are typical of the history and unlike each other, since a single example passes its quirks off as rules. */
export function contrastingCommits(commits: readonly Commit[], most: number): Commit[] {
  const candidates = commits
    .filter((commit) => isOrdinaryChange(commit) && commit.changes.length >= 2)
    .slice(0, CANDIDATES)
    .map((commit) => ({ commit, folders: foldersOf(commit), score: 0 }));
  for (const [age, candidate] of candidates.entries()) {
    const typicality = candidates.reduce((sum, other) => sum + sharedFolders(candidate.folders, other.folders), 0);
    const addsFiles = candidate.commit.changes.some(({ status }) => status === 'added');
    candidate.score =
      typicality *
      Math.sqrt(Math.min(candidate.folders.size, 6)) *
      (addsFiles ? 1.5 : 1) *
      (1 - age / (2 * CANDIDATES));
  }
  const chosen: Commit[] = [];
  while (chosen.length < most) {
    const best = candidates.sort((a, b) => b.score - a.score).shift();
    if (!best) break;
    chosen.push(best.commit);
    for (const other of candidates) other.score *= (1 - sharedFolders(best.folders, other.folders)) ** 2;
  }
  return chosen;
}

const MARKS = { added: '+', deleted: '-', modified: '' };

/** A commit with its files by folder; `+` marks one added and `-` one deleted. */
export function withFiles(commit: Commit): string {
  const lines = [...foldersOf(commit)].map((folder) => {
    const files = commit.changes.filter(({ path }) => folderOf(path) === folder);
    return `  ${folder}/: ${files.map(({ path, status }) => MARKS[status] + nameOf(path)).join(' ')}`;
  });
  return clip([`- ${headline(commit)}`, ...lines].join('\n'), 1000);
}

/** A commit with only the folders that it touched, two levels deep. */
export function withFolders(commit: Commit): string {
  const folders = new Set([...foldersOf(commit)].map((folder) => folder.split('/').slice(0, 2).join('/')));
  return clip(`- ${headline(commit)} (${[...folders].join(' ')})`, 220);
}

/** How many commits changed each file. */
export function churnOf(commits: readonly Commit[]): Map<string, number> {
  const churn = new Map<string, number>();
  for (const { changes } of commits.filter((commit) => commit.changes.length <= MAX_FILES)) {
    for (const { path } of changes) churn.set(path, (churn.get(path) ?? 0) + 1);
  }
  return churn;
}
