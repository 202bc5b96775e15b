import { existsSync, mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { byCodeUnit, folderOf, nameOf } from '../repo/paths.js';
import { locate } from '../repo/stored.js';
import { createFile, writing } from './disk.js';

/** Beside the file, so that a rename can publish it, and not named `.md`, so that the host never loads it. */
const stagedFor = (real: string): string => join(dirname(real), `.${basename(real)}.agent-team-tmp`);

/** Does all of a write that needs space, without yet changing the file. */
export function stage(root: string, path: string, text: string | null, mode?: number): void {
  if (text === null) return;
  const real = locate(root, path);
  writing(path, () => {
    mkdirSync(dirname(real), { recursive: true });
    createFile(stagedFor(real), text, mode);
  });
}

/** Puts the staged text in place. A link within the project is written through, but deleting it spares its target. */
export function publish(root: string, path: string, text: string | null): void {
  const real = locate(root, path);
  const folder = folderOf(path) === '.' ? root : locate(root, folderOf(path));
  writing(path, () => (text === null ? rmSync(join(folder, nameOf(path))) : renameSync(stagedFor(real), real)));
}

export function discardStaged(root: string, path: string): void {
  const staged = stagedFor(locate(root, path));
  if (existsSync(staged)) writing(path, () => rmSync(staged));
}

/** Each folder on the way to any of these files, once. */
export function foldersAbove(paths: string[]): string[] {
  const above = (path: string): string[] => (folderOf(path) === '.' ? [] : [folderOf(path), ...above(folderOf(path))]);
  return [...new Set(paths.flatMap(above))];
}

export function removeEmptyFolders(root: string, folders: string[]): void {
  for (const folder of folders.toSorted(byCodeUnit).reverse()) {
    try {
      locate(root, folder);
      rmdirSync(join(root, folder));
    } catch {
      // It holds something of the user's, is a link, or is gone: all reasons to leave it.
    }
  }
}
