import { folderOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { fileAbove, fileIn, textIn } from './find-files.js';

const NODE_LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  bun: ['bun.lock', 'bun.lockb'],
  yarn: ['yarn.lock', '.yarnrc.yml'],
  npm: ['package-lock.json'],
};

export const PYTHON_MANAGERS: Record<string, string> = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  Pipfile: 'pipenv',
};

function findNodeManager(repo: Repo, folder: string): string {
  const declared = /"packageManager"\s*:\s*"(npm|pnpm|yarn|bun)@/.exec(textIn(repo, folder, 'package.json'))?.[1];
  const locked = Object.entries(NODE_LOCK_FILES).find(([, names]) => fileIn(repo, folder, names))?.[0];
  return declared ?? locked ?? (folder === '.' ? 'npm' : nodeManagerOf(repo, folderOf(folder)));
}

/** The package manager that the nearest `packageManager` field or lock file names. By default, npm. */
export const nodeManagerOf = (repo: Repo, folder: string): string => repo.once(findNodeManager, folder);

export const hasLockfileOf = (repo: Repo, folder: string, manager: string): boolean =>
  fileAbove(repo, folder, NODE_LOCK_FILES[manager as keyof typeof NODE_LOCK_FILES]) !== undefined;

/** The words, such as `uv run `, that start a program in a Python project's environment. */
export function pythonLauncher(repo: Repo, folder: string): string {
  const manager = Object.entries(PYTHON_MANAGERS).find(([lock]) => fileAbove(repo, folder, [lock]))?.[1];
  return manager ? `${manager} run ` : '';
}
