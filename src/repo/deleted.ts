import { folderOf } from './paths.js';
import type { Repo } from './repo.js';

/** Keeps the walk to about a second in the largest repositories. */
const MAX_COMMITS = 5000;

/** Each file that a recent commit deleted or moved, and each folder above one, with the last commit to do so; that is empty for the work tree. */
export function deletedPaths(repo: Repo): Map<string, string> {
  const commits = repo.git(['rev-list', '--first-parent', `--skip=${MAX_COMMITS}`, '--max-count=1', repo.head, '--']);
  const oldest = commits.ok && commits.output ? [`^${commits.output.trim()}`] : [];
  const deletions = [
    '-z',
    '--name-only',
    '--relative',
    '--no-renames',
    '--diff-filter=D',
    '--no-ext-diff',
    '--no-textconv',
  ];
  const log = repo.git(['log', '--first-parent', '-m', '--format=%x01%H', ...deletions, repo.head, ...oldest, '--']);
  const uncommitted = repo.git(['diff', ...deletions, repo.head, '--']);
  const deleted = new Map<string, string>();
  let commit = '';
  for (const field of [uncommitted, log].flatMap((result) => (result.ok ? result.output.split('\0') : []))) {
    if (field.startsWith('\x01')) commit = field.slice(1);
    else if (field !== '')
      for (let path = field.replace(/^\n/, ''); path !== '.' && !deleted.has(path); path = folderOf(path))
        deleted.set(path, commit);
  }
  return deleted;
}
