import { CannotRun } from '../errors.js';
import { fieldsOf, LIST_UNTRACKED, PLAIN_DIFF } from './git.js';
import { forkPoint } from './git-queries.js';
import { type FileChange, STATUSES } from './history.js';
import type { Repo } from './repo.js';
import { resolveCommit } from './revision.js';

/** All that differs from a base: commits, staged and unstaged edits, and new files. */
export interface WorkingDiff {
  /** As the user would say it. */
  base: string;
  commit: string;
  changes: FileChange[];
}

const DIFF = ['--literal-pathspecs', 'diff', ...PLAIN_DIFF, '--ignore-submodules'];
const TRUNKS = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** The changes since the current branch left `given`, or by default the trunk. Later commits on the base are left out. */
export function workingDiff(repo: Repo, given?: string): WorkingDiff {
  if (repo.whyNoGit)
    throw new CannotRun(
      `There is no commit to compare with, as ${repo.whyNoGit}.`,
      'Run this again once git works here.',
    );
  if (!resolveCommit(repo.root, 'HEAD')) {
    throw new CannotRun('There is no commit to compare with.', 'Run this in a git repository that has one.');
  }
  const base = given ?? TRUNKS.find((name) => resolveCommit(repo.root, name)) ?? 'HEAD';
  const tip = resolveCommit(repo.root, base);
  if (!tip) {
    const cause = `${JSON.stringify(base.slice(0, 100))} is not a branch, tag or commit in this clone.`;
    throw new CannotRun(cause, 'Check the name, fetch it, or give none to compare with the main branch.');
  }
  const commit = forkPoint(repo, tip);
  if (!commit) {
    throw new CannotRun(
      `${base} and HEAD share no commit in this clone.`,
      'Name another base, or run `git fetch --unshallow`.',
    );
  }
  const tracked = repo.git([...DIFF, '-z', '--name-status', commit, '--']);
  const untracked = repo.git(LIST_UNTRACKED);
  if (!tracked.ok || !untracked.ok) {
    throw new CannotRun(`git cannot compare with ${base}.`, 'Run `git status` to see why.');
  }
  const changes: FileChange[] = [];
  for (const [, status = '', path = ''] of tracked.output.matchAll(/([A-Z])\0([^\0]+)\0/g)) {
    changes.push({ path, status: STATUSES[status] ?? 'modified' });
  }
  for (const path of fieldsOf(untracked)) changes.push({ path, status: 'added' });
  const isSeen = ({ path, status }: FileChange) => (status === 'deleted' ? !repo.whyUnseen(path) : repo.hasFile(path));
  return { base, commit, changes: changes.filter(isSeen) };
}

/** One file's hunks. Empty for a new file that git does not track yet. */
export function hunksOf(repo: Repo, commit: string, path: string): string {
  const patch = repo.git([...DIFF, '-U4', commit, '--', path]).output ?? '';
  const start = patch.indexOf('\n@@');
  return start < 0 ? '' : patch.slice(start + 1).replaceAll('\r\n', '\n');
}
