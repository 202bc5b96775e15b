import { abandonEntry, finishEntry, hasPending, type JournalEntry, readPending } from './journal.js';
import { withLock } from './lock.js';
import { discardStaged, hasText, publish, removeEmptyFolders, stage } from './staging.js';

export const WRITE_LOCK = 'write';

/** Completes or rolls back an interrupted write, and gives the paths that it put back. Call it before planning a write. */
export async function recover(root: string): Promise<string[]> {
  return hasPending(root) ? withLock(root, WRITE_LOCK, () => settlePending(root)) : [];
}

/** The caller holds the write lock. */
export function settlePending(root: string): string[] {
  const entry = readPending(root);
  if (!entry) return [];
  // A write whose files are all in place is kept, since the user may already be using them.
  if (!entry.changes.every(({ path, after }) => hasText(root, path, after))) return rollBack(root, entry);
  complete(root, entry);
  return [];
}

/** Ends a write whose files are all in place. */
export function complete(root: string, entry: JournalEntry): void {
  removeEmptyFolders(root, entry.vacated ?? []);
  finishEntry(root, entry);
}

/** Puts back each file that still holds what the write gave it. Any other text there is a later hand edit, and stays. */
export function rollBack(root: string, entry: JournalEntry): string[] {
  // First, as this frees the space that putting back needs.
  for (const { path } of entry.changes) discardStaged(root, path);
  const reached = entry.changes.filter(({ path, after }) => hasText(root, path, after));
  for (const { path, before, after, ...attributes } of reached) {
    stage(root, path, before, attributes);
    if (hasText(root, path, after)) publish(root, path, before);
    else discardStaged(root, path);
  }
  removeEmptyFolders(root, entry.folders);
  abandonEntry(root);
  return reached.map((change) => change.path);
}
