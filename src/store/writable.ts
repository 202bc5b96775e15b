import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../errors.js';
import type { Change } from '../plan/change.js';
import { previewInFull } from '../plan/preview.js';
import { WORK_FOLDER } from '../repo/layout.js';
import { folderOf, isUnder } from '../repo/paths.js';
import { locate } from '../repo/stored.js';
import { writing } from './disk.js';
import { writeRunFile } from './run-files.js';

/** The last plan that the sandbox stopped, to be read before letting it through. */
const UNWRITTEN_FILE = `${WORK_FOLDER}/unwritten.diff`;

/** Claude Code sets this for a command that it runs in its Bash sandbox. */
const isSandboxed = (): boolean => process.env.SANDBOX_RUNTIME === '1';

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** Refuses a folder that a later write would fail on, before any tokens are spent on that write. */
export function requireWritable(root: string, folder: string): void {
  // The user can still run the one step that writes outside the sandbox.
  if (isSandboxed()) return;
  const nearest = nearestExisting(locate(root, folder));
  writing(folder, () => accessSync(nearest, constants.W_OK));
}

/**
 * Refuses a write that Claude Code's sandbox would block, and says so. The system's own error would not name the sandbox,
 * which shows a protected folder as read-only, and an absent one as a device.
 */
export function refuseSandboxedWrite(root: string, changes: readonly Change[]): void {
  if (!isSandboxed()) return;
  const folders = changes
    .filter(({ path, before, after }) => before !== after && isUnder(path, '.claude'))
    .map(({ path }) => folderOf(path));
  const closed = folders.find((folder) => !isOpenFolder(nearestExisting(join(root, folder))));
  if (closed === undefined) return;
  writeRunFile(root, UNWRITTEN_FILE, `${previewInFull(changes)}\n`);
  throw new CannotRun(
    `Claude Code's Bash sandbox does not let commands write to ${closed}, so nothing was written.`,
    `No work is lost: ${UNWRITTEN_FILE} shows the changes. The user can run this same command in their own terminal, or approve running it outside the sandbox.`,
  );
}

function isOpenFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
