import { parse } from 'yaml';
import { CannotRun, messageOf } from '../../errors.js';
import { readArgumentFile } from '../../repo/argument-file.js';

export function readDraftFile(root: string, given: string): unknown {
  // A draft saved from a chat keeps its code fence. Blank lines take its place, so that an error's line is still right.
  const text = readArgumentFile(root, given).replace(/^(\s*)```\w*[ \t\r]*(\n.*\n)```\s*$/s, '$1$2');
  try {
    // JSON is YAML, so one parser reads both, and refuses a repeated key in either.
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new CannotRun(`${given} is not valid JSON or YAML: ${cause}.`, 'Mend it there.');
  }
}
