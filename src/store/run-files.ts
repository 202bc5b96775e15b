import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WORK_FOLDER } from '../repo/layout.js';
import { folderOf, nameOf } from '../repo/paths.js';
import { readStored } from '../repo/stored.js';
import { rename, writing } from './disk.js';
import { workFolder, writeWorkFile } from './work-folder.js';

// The files of runs. Every path starts with the work folder, and no folder on the way may be a link.

const MAX_RUN_FILE_BYTES = 64 * 1024 * 1024;
const DAY_MS = 24 * 60 * 60 * 1000;

const within = (path: string): string => path.slice(WORK_FOLDER.length + 1);

const realPath = (root: string, path: string): string => join(workFolder(root, folderOf(within(path))), nameOf(path));

export function readRunFile(root: string, path: string): string | undefined {
  if (!lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return undefined;
  return readStored(root, path, MAX_RUN_FILE_BYTES) ?? undefined;
}

export function writeRunFile(root: string, path: string, text: string): void {
  writeWorkFile(root, within(path), text);
}

export function removeRunFile(root: string, path: string): void {
  writing(path, () => rmSync(realPath(root, path), { force: true, recursive: true }));
}

export function moveRunFile(root: string, from: string, to: string): void {
  if (existsSync(join(root, from))) writing(to, () => rename(realPath(root, from), realPath(root, to)));
}

function entriesOf(root: string, folder: string) {
  const real = workFolder(root, within(folder));
  return readdirSync(real).flatMap((name) => {
    const stats = lstatSync(join(real, name), { throwIfNoEntry: false });
    return stats ? [{ name, stats }] : [];
  });
}

/** The folders of runs, the most recently used first. */
export function listRuns(root: string, folder: string): string[] {
  return entriesOf(root, folder)
    .filter(({ stats }) => stats.isDirectory())
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
    .map(({ name }) => name);
}

export function pruneRuns(root: string, folder: string, days: number): void {
  for (const { name, stats } of entriesOf(root, folder)) {
    if (Date.now() - stats.mtimeMs > days * DAY_MS) removeRunFile(root, `${folder}/${name}`);
  }
}
