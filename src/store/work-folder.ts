import { existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun } from '../errors.js';
import { WORK_FOLDER } from '../repo/layout.js';
import { folderOf, nameOf, normalisePath } from '../repo/paths.js';
import { createFile, rename, writing } from './disk.js';

/** Makes `.agent-team/`, which git ignores, and any folder within it. Gives the absolute path of the innermost. */
export function workFolder(root: string, within = '.'): string {
  let shown = WORK_FOLDER;
  makeRealFolder(root, shown);
  if (!existsSync(join(root, shown, '.gitignore'))) writeWhole(join(root, shown), '.gitignore', '*\n', shown);
  for (const name of within === '.' ? [] : checked(within).split('/')) {
    shown = `${shown}/${name}`;
    makeRealFolder(root, shown);
  }
  return join(root, shown);
}

/** Writes a file in one step. `path` is relative to `.agent-team/`. */
export function writeWorkFile(root: string, path: string, text: string): void {
  const shownFolder = folderOf(`${WORK_FOLDER}/${checked(path)}`);
  writeWhole(workFolder(root, folderOf(path)), nameOf(path), text, shownFolder);
}

function checked(path: string): string {
  if (normalisePath(path) === path && path !== '.') return path;
  throw new CannotRun(`${path} is not a plain path inside ${WORK_FOLDER}.`, 'Give a relative path with no "..".');
}

function makeRealFolder(root: string, path: string): void {
  const folder = join(root, path);
  writing(path, () => {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { recursive: true });
    if (lstatSync(folder).isDirectory()) return;
    throw new CannotRun(`${path} is a link or a file, and must be a real folder.`, 'Delete it or move it away.');
  });
}

/** A reader sees the old text or the new, and never a part. */
function writeWhole(folder: string, name: string, text: string, shownFolder: string): void {
  const temporary = join(folder, `.${name}.${process.pid}.tmp`);
  writing(`${shownFolder}/${name}`, () => {
    try {
      createFile(temporary, text);
      rename(temporary, join(folder, name));
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}
