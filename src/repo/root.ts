import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../errors.js';
import { RECORDS_FOLDER } from './layout.js';

export function hasRecords(folder: string): boolean {
  try {
    return readdirSync(join(folder, RECORDS_FOLDER)).some((name) => name.endsWith('.json'));
  } catch {
    return false;
  }
}

/** The nearest folder upward with team records; else the top of the git work tree; else `start`. */
export function findRoot(start: string): string {
  const first = realpathSync.native(start);
  for (let folder = first; ; folder = dirname(folder)) {
    // Records above a work tree's top belong to another checkout, as with a worktree kept inside the main one.
    if (hasRecords(folder) || existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return first;
  }
}

export function givenRoot(folder: string): string {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new CannotRun(`${folder} is not a folder.`, 'Give -C the folder of a project.');
  }
  return realpathSync.native(folder);
}
