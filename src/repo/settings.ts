import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun, codeOf } from '../errors.js';
import { SETTINGS_FILE } from './layout.js';
import type { Settings } from './settings-schema.js';
import { decodeText } from './text.js';

export async function readSettings(root: string): Promise<Settings> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, SETTINGS_FILE));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return {};
    throw new CannotRun(
      `${SETTINGS_FILE} cannot be read (${codeOf(error)}).`,
      'Make it a readable file, or delete it.',
    );
  }
  // Most projects have no settings, and should not wait for the parser and the schema to load.
  const { parseSettings } = await import('./settings-schema.js');
  return parseSettings(decodeText(bytes));
}
