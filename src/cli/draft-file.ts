import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { CannotRun, codeOf, messageOf } from '../errors.js';
import { decodeText } from '../repo/text.js';

const MAX_ARGUMENT_FILE_BYTES = 1024 * 1024;

/** The text of a file named on the command line, looked for from the current folder and then from the project's root. */
export function readArgumentFile(root: string, given: string): string {
  try {
    const file = [resolve(given), resolve(root, given)].find((path) => statSync(path, { throwIfNoEntry: false }));
    if (file === undefined) throw new CannotRun(`${given} does not exist.`, 'Check the path.');
    const stats = statSync(file);
    if (stats.isDirectory()) throw new CannotRun(`${given} is a folder.`, 'Name one file.');
    if (stats.size > MAX_ARGUMENT_FILE_BYTES) throw new CannotRun(`${given} is larger than 1 MiB.`, 'Shorten it.');
    const text = decodeText(readFileSync(file));
    if (text === undefined) throw new CannotRun(`${given} is not a text file.`, 'Save it as UTF-8.');
    return text;
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(`${given} cannot be read (${codeOf(error)}).`, 'Check the path and its permissions.');
  }
}

export function readDraftFile(root: string, given: string): unknown {
  const text = readArgumentFile(root, given);
  try {
    // JSON is YAML, so one parser reads both, and refuses a repeated key in either.
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new CannotRun(`${given} is not valid JSON or YAML: ${cause}.`, 'Mend it there.');
  }
}
