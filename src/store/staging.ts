import { existsSync, mkdirSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CannotRun } from '../errors.js';
import { byCodeUnit, folderOf, nameOf } from '../repo/paths.js';
import { locate, readStored } from '../repo/stored.js';
import { createFile, rename, writing } from './disk.js';

/** The temporary file for a write. It is in the same folder, for the rename, and is not a `.md`, which the host would load. */
const stagedFor = (real: string): string => join(dirname(real), `.${basename(real)}.agent-team-tmp`);

/** A file's permissions and, if it is a link, its target. */
export interface FileAttributes {
  mode?: number;
  link?: string;
}

/** Writes the new text to a temporary file, so that a full disk shows before any file has changed. */
export function stage(root: string, path: string, text: string | null, { mode, link }: FileAttributes): void {
  if (text === null) return;
  const real = locate(root, path);
  writing(path, () => {
    mkdirSync(dirname(real), { recursive: true });
    if (link !== undefined && !existsSync(real)) {
      rmSync(stagedFor(real), { force: true });
      symlinkSync(link, stagedFor(real));
      // A deleted link comes back as a link only while its target still has the text.
      if (hasText(root, stagedFor(path).replaceAll('\\', '/'), text)) return;
    }
    createFile(stagedFor(real), text, mode);
  });
}

/** Puts the staged text in place. A link within the project is written through, but deleting it spares its target. */
export function publish(root: string, path: string, text: string | null): void {
  const real = locate(root, path);
  const folder = folderOf(path) === '.' ? root : locate(root, folderOf(path));
  writing(path, () => (text === null ? rmSync(join(folder, nameOf(path))) : rename(stagedFor(real), real)));
}

export function discardStaged(root: string, path: string): void {
  const staged = stagedFor(locate(root, path));
  if (existsSync(staged)) writing(path, () => rmSync(staged));
}

export function hasText(root: string, path: string, text: string | null): boolean {
  try {
    return readStored(root, path) === text;
  } catch (error) {
    // The file cannot be read, so it is not one that we wrote.
    if (error instanceof CannotRun) return false;
    throw error;
  }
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
