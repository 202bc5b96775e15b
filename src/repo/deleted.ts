import { fieldsOf, PLAIN_DIFF } from './git.js';
import { folderOf } from './paths.js';
import type { Repo } from './repo.js';

/** Keeps the walk to about a second in the largest repositories. */
const MAX_COMMITS = 5000;

/**
 * Maps each file that was recently deleted or moved, and each folder above one, to the last commit that did so. The
 * commit is empty for a change in the work tree.
 */
export function deletedPaths(repo: Repo): Map<string, string> {
  const deletions = ['-z', '--name-only', '--diff-filter=D', ...PLAIN_DIFF];
  // A shorter history lacks the oldest commit, and is then walked whole.
  const recent = ['--first-parent', '--ignore-missing', repo.head, `^${repo.head}~${MAX_COMMITS}`];
  const log = repo.git(['log', '-m', '--format=%x01%H', ...deletions, ...recent, '--']);
  // A diff of the work tree would read every file of a fresh clone, which can take a second.
  const staged = repo.git(['diff', '--cached', ...deletions, repo.head, '--']);
  const unstaged = repo.git(['ls-files', '-z', '--deleted']);
  const deleted = new Map<string, string>();
  let commit = '';
  for (const field of [unstaged, staged, log].flatMap(fieldsOf)) {
    if (field.startsWith('\x01')) commit = field.slice(1);
    else if (field !== '')
      for (let path = field.replace(/^\n/, ''); path !== '.' && !deleted.has(path); path = folderOf(path))
        deleted.set(path, commit);
  }
  return deleted;
}
