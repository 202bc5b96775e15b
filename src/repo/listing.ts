import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from './git.js';
import { folderOf, isUnder, nameOf } from './paths.js';

export interface Listing {
  isGit: boolean;
  files: string[];
  /** Paths that belong to the project but cannot be read here, with the reason. */
  unseen: Map<string, string>;
}

export async function listFiles(root: string): Promise<Listing> {
  return listWithGit(root) ?? { isGit: false, files: await listWithoutGit(root), unseen: new Map() };
}

function listWithGit(root: string): Listing | undefined {
  const listed = git(root, [
    'ls-files',
    '-z',
    '-t',
    '--stage',
    '--cached',
    '--deleted',
    '--others',
    '--exclude-standard',
  ]);
  if (!listed.ok) return undefined;
  // A folder that an enclosing repository ignores is a project of its own, with no history.
  if (listed.output === '' && git(root, ['check-ignore', '-q', '.']).ok) return undefined;
  const files = new Set<string>();
  const deleted: string[] = [];
  const unseen = new Map<string, string>();
  for (const entry of listed.output.split('\0')) {
    if (entry === '') continue;
    const tag = entry[0];
    const path = entry.slice(tag === '?' ? 2 : entry.indexOf('\t') + 1);
    if (tag === 'R') deleted.push(path);
    else if (tag === '?' && path.endsWith('/')) unseen.set(path.slice(0, -1), 'it is a nested repository');
    else if (tag !== '?' && entry.startsWith('160000', 2)) unseen.set(path, 'it is a submodule');
    else if (tag === 'S') unseen.set(path, 'it is outside the sparse checkout');
    else files.add(path);
  }
  for (const path of deleted) files.delete(path);
  return { isGit: true, files: [...files], unseen };
}

async function listWithoutGit(root: string): Promise<string[]> {
  const [{ default: glob }, { default: ignore }] = await Promise.all([import('fast-glob'), import('ignore')]);
  const files = glob.sync('**', {
    cwd: root,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/{.git,.hg,.svn,node_modules,.venv,__pycache__}/**'],
  });
  const rules = files
    .filter((path) => nameOf(path) === '.gitignore')
    .map((path) => ({ folder: folderOf(path), patterns: ignore().add(readFileSync(join(root, path), 'utf8')) }));
  const isIgnored = (path: string) =>
    rules.some(
      ({ folder, patterns }) =>
        isUnder(path, folder) && patterns.ignores(folder === '.' ? path : path.slice(folder.length + 1)),
    );
  return files.filter((path) => !isIgnored(path));
}
