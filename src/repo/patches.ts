import { fieldsOf, PLAIN_DIFF } from './git.js';
import type { Repo } from './repo.js';

// What commits and the work tree changed, as text. Nothing here removes secrets; a caller that shows the text must.

const SHOW = ['--literal-pathspecs', 'show', ...PLAIN_DIFF, '--first-parent'];
const UNCOMMITTED = ['--literal-pathspecs', 'diff', ...PLAIN_DIFF, 'HEAD'];

/** A commit's message and the files that it changed. Undefined when this clone lacks the commit. */
export function readCommit(repo: Repo, hash: string): { message: string; files: string[] } | undefined {
  const shown = repo.git([...SHOW, '-z', '--name-only', '--format=%B', `${hash}^{commit}`, '--']);
  if (!shown.ok) return undefined;
  const [message = '', ...names] = shown.output.split('\0');
  return { message, files: names.map((name) => name.replace(/^\n/, '')) };
}

export const uncommittedFiles = (repo: Repo, under: string): string[] =>
  fieldsOf(repo.git([...UNCOMMITTED, '-z', '--name-only', '--', under]));

/** What a commit changed in a file, or with no hash what the work tree has changed. Undefined when this clone lacks the contents. */
export function fileHunks(repo: Repo, path: string, hash?: string): string | undefined {
  const command = hash === undefined ? [...UNCOMMITTED, '-U2'] : [...SHOW, '--format=', '-U2', hash];
  const patch = repo.git([...command, '--', path]);
  return patch.ok ? patch.output.slice(patch.output.indexOf('\n@@') + 1) : undefined;
}

/** The changed lines of several commits in these files, by hash. It takes one git call. */
export function changedLines(repo: Repo, hashes: string[], paths: string[]): Map<string, string> {
  const log = repo.git([
    ...['--literal-pathspecs', '-c', 'log.follow=false', 'log', '--no-walk=unsorted', '--format=%x00%H'],
    ...['-p', '-U0', '--no-prefix', ...PLAIN_DIFF, ...hashes, '--', ...paths],
  ]);
  if (!log.ok) repo.skip('the diffs of git history', `git could not read them (${log.reason})`);
  const patches = fieldsOf(log).slice(1);
  return new Map(patches.map((patch) => [patch.slice(0, patch.indexOf('\n')), patch]));
}

/** The latest commits to a path, a line each with its hash, date and subject. */
export function shortLog(repo: Repo, path: string, most: number): string {
  const format = ['--no-merges', `-${most}`, '--format=%h %cs %s', '--abbrev=9'];
  return repo.git(['--literal-pathspecs', 'log', ...format, 'HEAD', '--', path]).output ?? '';
}
