import { readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { orUndefined } from './or-undefined.js';
import { byCodeUnit, inFolder, normalisePath } from './paths.js';

export interface FolderEntry {
  path: string;
  type: 'file' | 'folder' | 'link';
}

/** A link's target, which git writes as a file's text where it cannot make links, is never longer. */
const MAX_TARGET_BYTES = 500;

/** What a folder of the project holds directly, whether or not git ignores it. A folder outside the project holds nothing. */
export function folderEntries(root: string, folder: string): FolderEntry[] {
  if (realProjectPath(root, folder) === undefined) return [];
  const dirents = orUndefined(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
  return dirents
    .map((dirent): FolderEntry => {
      const type = dirent.isSymbolicLink() ? 'link' : dirent.isDirectory() ? 'folder' : 'file';
      return { path: inFolder(folder, dirent.name), type };
    })
    .sort((a, b) => byCodeUnit(a.path, b.path));
}

/** Where a path leads once its links are followed. Undefined when that is nowhere, or outside the project. */
export function realProjectPath(root: string, path: string): string | undefined {
  const real = orUndefined(() => realpathSync.native(join(root, path)));
  return real === undefined ? undefined : normalisePath(relative(root, real).split(sep).join('/'));
}

export const isEmptyFolder = (root: string, path: string): boolean =>
  orUndefined(() => readdirSync(join(root, path)))?.length === 0;

/** A link's target as it is written. Undefined for anything but a link. */
export const linkTarget = (root: string, path: string): string | undefined =>
  orUndefined(() => readlinkSync(join(root, path)));

/** The text of a file that is short enough to be a link's target. */
export function shortText(root: string, path: string): string | undefined {
  const stats = orUndefined(() => statSync(join(root, path)));
  if (!stats?.isFile() || stats.size > MAX_TARGET_BYTES) return undefined;
  return orUndefined(() => readFileSync(join(root, path), 'utf8'));
}
