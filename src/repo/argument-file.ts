import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotRun, codeOf } from '../errors.js';
import { orUndefined } from './or-undefined.js';
import { decodeText } from './text.js';

const MAX_ARGUMENT_FILE_BYTES = 1024 * 1024;

/** A file that the user named, looked for from the current folder and then from the project's root. */
export const findArgumentFile = (root: string, given: string): string | undefined =>
  [resolve(given), resolve(root, given)].find((path) => statSync(path, { throwIfNoEntry: false }));

export function readArgumentFile(root: string, given: string, shown = given): string {
  try {
    const file = findArgumentFile(root, given);
    if (file === undefined) throw new CannotRun(`${shown} does not exist.`, 'Check the path.');
    const stats = statSync(file);
    if (stats.isDirectory()) throw new CannotRun(`${shown} is a folder.`, 'Name one file.');
    if (stats.size > MAX_ARGUMENT_FILE_BYTES) throw new CannotRun(`${shown} is larger than 1 MiB.`, 'Shorten it.');
    const text = decodeText(readFileSync(file));
    if (text === undefined) throw new CannotRun(`${shown} is not a text file.`, 'Save it as UTF-8.');
    return text;
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(`${shown} cannot be read (${codeOf(error)}).`, 'Check the path and its permissions.');
  }
}

/** In milliseconds. Zero for a file that cannot be looked at. */
export const modifiedAt = (file: string): number => orUndefined(() => statSync(file).mtimeMs) ?? 0;
