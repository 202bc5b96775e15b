import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { CannotRun, codeOf } from '../errors.js';

/** Makes a new file whose bytes are on the disk when this returns. It never follows a link that stands at `file`. */
export function createFile(file: string, text: string, mode?: number): void {
  rmSync(file, { force: true });
  const descriptor = openSync(file, 'wx', mode);
  try {
    // The umask narrows the mode given to open.
    if (mode !== undefined) fchmodSync(descriptor, mode);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

const RENAME_TRIES = 20;
const RENAME_WAIT_MS = 50;

/** Windows refuses a rename while a virus scanner, an indexer or an editor has either file open, which seldom lasts. */
export function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const isBusy = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '');
      if (!isBusy || tries === RENAME_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_WAIT_MS);
    }
  }
}

const NO_PERMISSION = ['permission is denied', 'Make its folder writable, then run the command again.'] as const;
const NO_SPACE = ['the disk is full', 'Free some space, then run the command again.'] as const;
const FAILURES: Record<string, readonly [cause: string, fix: string]> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: ['another program has it open', 'Close it there, then run the command again.'],
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  EFBIG: ['it exceeds the limit on file size', 'Raise the limit (ulimit -f), then run the command again.'],
  EROFS: ['the file system is read-only', 'Work in a writable copy of the project.'],
};

/** Runs a step that writes `path`, and puts a refusal by the system in the user's terms. */
export function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    const [cause, fix] = FAILURES[code] ?? [
      `the system answered ${code}`,
      'Check the path, then run the command again.',
    ];
    throw new CannotRun(`Cannot write ${path}: ${cause}.`, fix);
  }
}
