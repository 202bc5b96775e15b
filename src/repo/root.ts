import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../errors.js';
import { RECORDS_FOLDER } from './layout.js';
import { orUndefined } from './or-undefined.js';

export function hasRecords(folder: string): boolean {
  const names = orUndefined(() => readdirSync(join(folder, RECORDS_FOLDER))) ?? [];
  return names.some((name) => name.endsWith('.json'));
}

/** The nearest folder upward with team records; else the top of the git work tree; else `start`. */
export function findRoot(start: string): string {
  const first = realpathSync.native(start);
  let top: string | undefined;
  for (let folder = first; ; folder = dirname(folder)) {
    if (hasRecords(folder)) return folder;
    if (existsSync(join(folder, '.git'))) top ??= folder;
    // A worktree is often kept inside the main checkout, whose records are those of another branch.
    if (isLinkedWorktree(folder) || dirname(folder) === folder) return top ?? first;
  }
}

function isLinkedWorktree(folder: string): boolean {
  const pointer = orUndefined(() => readFileSync(join(folder, '.git'), 'utf8')) ?? '';
  return /[\\/]worktrees[\\/][^\\/]+$/.test(pointer.trim());
}

export function givenRoot(folder: string): string {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new CannotRun(`${folder} is not a folder.`, 'Give -C the folder of a project.');
  }
  return realpathSync.native(folder);
}

/** With links followed, as the project's root is. */
export const currentFolder = (): string => realpathSync.native('.');
