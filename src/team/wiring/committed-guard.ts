import { createHash } from 'node:crypto';
import { CannotRun } from '../../errors.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { readBundled } from '../../repo/bundled.js';
import { GENERATOR, GUARD_FILE, SETTINGS_FILE } from '../../repo/layout.js';
import type { Settings } from '../../repo/settings-schema.js';

// The first line holds a digest of the rest. That shows whether the file was edited, with no record that two branches could disagree on.
const firstLine = (rest: string): string =>
  `// ${GENERATOR} guard ${createHash('sha256').update(rest).digest('hex').slice(0, 16)}\n`;

function guardText(): string {
  const notice = `// Keeps this project's agents from editing generated files, and its reviewers to reading. See commitGuard in ${SETTINGS_FILE}.`;
  try {
    const rest = `${notice}\n/* eslint-disable */\n${readBundled('guard.cjs')}`;
    return firstLine(rest) + rest;
  } catch {
    throw new CannotRun('guard.cjs is missing from the folder of agent-team.mjs.', 'Install the plugin again.');
  }
}

export function guardState(files: PlannedFiles): 'absent' | 'untouched' | 'edited' | 'foreign' {
  const stored = files.read(GUARD_FILE);
  if (stored === null) return 'absent';
  const text = stored?.replaceAll('\r\n', '\n') ?? '';
  if (!text.includes(`// ${GENERATOR} guard `)) return 'foreign';
  return text.startsWith(firstLine(text.slice(text.indexOf('\n') + 1))) ? 'untouched' : 'edited';
}

/** Plans the guard of this release, unless the user has changed the one that is there. */
export function installGuard(files: PlannedFiles): void {
  if (['absent', 'untouched'].includes(guardState(files))) files.replace(GUARD_FILE, guardText());
}

/** No agent is made to run a file that is someone else's. */
export const isGuardWanted = (files: PlannedFiles, settings: Settings): boolean =>
  settings.commitGuard === true && guardState(files) !== 'foreign';
