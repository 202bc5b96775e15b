import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CannotRun, codeOf } from '../errors.js';
import { normalisePath } from './paths.js';

export const MAX_STORED_BYTES = 4 * 1024 * 1024;

/** Whether one real, absolute path is the other or lies under it. */
export function isInside(real: string, folder: string): boolean {
  const way = relative(folder, real);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Where a project path really is, or would be once made, with links followed. Refuses one that leads outside or into `.git`. */
export function locate(root: string, path: string): string {
  if (normalisePath(path) !== path || path === '.') {
    throw new CannotRun(`${path} is not a plain path inside the project.`, 'Give a relative path with no "..".');
  }
  const realRoot = realpathSync.native(root);
  const real = followLinks(join(realRoot, path), path);
  if (!isInside(real, realRoot)) {
    throw new CannotRun(
      `${path} leads outside the project through a link.`,
      'Replace the link with a real file or folder.',
    );
  }
  if (relative(realRoot, real).toLowerCase().split(sep).includes('.git')) {
    throw new CannotRun(`${path} leads into git's own folder.`, 'Use a path among the files of the project.');
  }
  return real;
}

function followLinks(absolute: string, shown: string): string {
  try {
    return realpathSync.native(absolute);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw unreadable(shown, error);
    if (lstatSync(absolute, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new CannotRun(`${shown} leads through a link to nothing.`, 'Mend or delete the link.');
    }
    return join(followLinks(dirname(absolute), shown), basename(absolute));
  }
}

/** The exact text of a file, BOM and line ends included, whether or not git ignores it; `null` when it is absent. */
export function readStored(root: string, path: string, maxBytes = MAX_STORED_BYTES): string | null {
  const real = locate(root, path);
  try {
    const stats = statSync(real);
    if (!stats.isFile()) throw new CannotRun(`${path} is not a regular file.`, 'Move it out of the way.');
    if (stats.size > maxBytes) {
      throw new CannotRun(`${path} is larger than ${maxBytes / 1024 / 1024} MiB.`, 'Shorten it or move it away.');
    }
    const bytes = readFileSync(real);
    if (!isUtf8(bytes)) throw new CannotRun(`${path} is not UTF-8 text.`, 'Save it as UTF-8.');
    return bytes.toString('utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error instanceof CannotRun ? error : unreadable(path, error);
  }
}

/** The paths directly in a folder, sorted, whether or not git ignores them. */
export function listStored(root: string, folder: string): string[] {
  try {
    return readdirSync(locate(root, folder))
      .sort()
      .map((name) => `${folder}/${name}`);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error instanceof CannotRun ? error : unreadable(folder, error);
  }
}

function unreadable(path: string, error: unknown): CannotRun {
  const code = codeOf(error);
  if (code === 'ENOTDIR') return new CannotRun(`A file stands where ${path} needs a folder.`, 'Move that file away.');
  if (code === 'ELOOP') return new CannotRun(`${path} leads through a loop of links.`, 'Mend or delete the link.');
  return new CannotRun(`${path} cannot be read (${code}).`, 'Check its name and the permissions of its folders.');
}
