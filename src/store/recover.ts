import { CannotRun } from '../errors.js';
import { readStored } from '../repo/stored.js';
import { abandonEntry, type Entry, finishEntry, hasPending, readPending } from './journal.js';
import { withLock } from './lock.js';
import { discardStaged, publish, removeEmptyFolders, stage } from './staging.js';

export const WRITE_LOCK = 'write';

/** Settles a write that was cut off, and gives the paths that it put back. Call it before planning a write. */
export async function recover(root: string): Promise<string[]> {
  return hasPending(root) ? withLock(root, WRITE_LOCK, () => settlePending(root)) : [];
}

/** The caller holds the write lock. */
export function settlePending(root: string): string[] {
  const entry = readPending(root);
  if (!entry) return [];
  // With every file in place the user has seen a whole team, and may already be using it.
  if (!entry.changes.every(({ path, after }) => holds(root, path, after))) return rollBack(root, entry);
  finishEntry(root, entry);
  return [];
}

/** Puts back each file that still holds what the write gave it. Any other text there is a later hand edit, and stays. */
export function rollBack(root: string, entry: Entry): string[] {
  // First, as this frees the space that putting back needs.
  for (const { path } of entry.changes) discardStaged(root, path);
  const reached = entry.changes.filter(({ path, after }) => holds(root, path, after));
  for (const { path, before, mode } of reached) {
    stage(root, path, before, mode);
    publish(root, path, before);
  }
  removeEmptyFolders(root, entry.folders);
  abandonEntry(root);
  return reached.map((change) => change.path);
}

function holds(root: string, path: string, text: string | null): boolean {
  try {
    return readStored(root, path) === text;
  } catch (error) {
    // What we write can be read, so this file is no longer ours.
    if (error instanceof CannotRun) return false;
    throw error;
  }
}
