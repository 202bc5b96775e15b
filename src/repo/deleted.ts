import { fieldsOf, PLAIN_DIFF } from './git.js';
import { folderOf } from './paths.js';
import type { Repo } from './repo.js';

/** Keeps the walk to about a second in the largest repositories. */
const MAX_COMMITS = 5000;

function oldestWalked(repo: Repo): string[] {
  const { output } = repo.git([
    'rev-list',
    '--first-parent',
    `--skip=${MAX_COMMITS}`,
    '--max-count=1',
    repo.head,
    '--',
  ]);
  return output ? [`^${output.trim()}`] : [];
}

/**
 * Maps each file that was recently deleted or moved, and each folder above one, to the last commit that did so. The
 * commit is empty for a change in the work tree. Naming the folders to look `within` makes the walk several times faster.
 */
export function deletedPaths(repo: Repo, within: readonly string[] = []): Map<string, string> {
  const oldest = repo.once(oldestWalked);
  const deletions = ['-z', '--name-only', '--diff-filter=D', ...PLAIN_DIFF];
  const paths = ['--', ...within.map((folder) => `:(literal)${folder}`)];
  const log = repo.git([
    'log',
    '--first-parent',
    '-m',
    '--format=%x01%H',
    ...deletions,
    repo.head,
    ...oldest,
    ...paths,
  ]);
  // A diff of the work tree would read every file of a fresh clone, which can take a second.
  const staged = repo.git(['diff', '--cached', ...deletions, repo.head, ...paths]);
  const unstaged = repo.git(['ls-files', '-z', '--deleted', ...paths]);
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
