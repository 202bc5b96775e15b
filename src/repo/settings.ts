import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun, codeOf } from '../errors.js';
import { SETTINGS_FILE } from './layout.js';
import type { Settings } from './settings-schema.js';
import { decodeText } from './text.js';

/** The settings files that the project has, under either extension. Only the first is read. */
export const settingsFiles = (root: string): string[] =>
  [SETTINGS_FILE, SETTINGS_FILE.replace(/yaml$/, 'yml')].filter((file) => existsSync(join(root, file)));

export async function readSettings(root: string): Promise<Settings> {
  const [file] = settingsFiles(root);
  if (file === undefined) return {};
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, file));
  } catch (error) {
    throw new CannotRun(`${file} cannot be read (${codeOf(error)}).`, 'Make it a readable file, or delete it.');
  }
  // Most projects have no settings, and should not wait for the parser and the schema to load.
  const { parseSettings } = await import('./settings-schema.js');
  return parseSettings(file, decodeText(bytes));
}
