import { CannotRun } from '../errors.js';
import type { Change } from '../plan/change.js';
import { readStored } from '../repo/stored.js';
import { entryPath, finishedEntries, type JournalEntry, readPending } from './journal.js';
import { recover } from './recover.js';
import { hasText } from './staging.js';

/** With this label `applyChanges` takes the last write out of the journal, rather than adding one. */
export const UNDO_LABEL = 'undo';

const showsInFiles = (root: string, { changes }: JournalEntry): boolean =>
  changes.some(({ path, before }) => readStored(root, path) !== before);

/** The write that undo would take back. Undefined when no write shows in the files. */
export function lastWrite(root: string): { number: number; entry: JournalEntry } | undefined {
  const writes = finishedEntries(root);
  const last = writes.next().value;
  if (!last || showsInFiles(root, last.entry)) return last;
  for (const { entry } of writes) {
    // The last write may stand on another branch or in a stash, and the user does not mean an earlier one.
    if (showsInFiles(root, entry))
      throw new CannotRun(
        `The last write (${last.entry.label}) is not in these files. It is on another branch, or you have reverted it.`,
        `Undo it where it stands. Or delete ${entryPath(last.number)}, and undo takes back the write before it.`,
      );
  }
  return undefined;
}

/** Rolls back an interrupted write, and gives the restored paths. An interrupted undo gives none, so that it is planned again. */
export async function undoInterrupted(root: string): Promise<string[]> {
  const wasUndoing = readPending(root)?.undoes !== undefined;
  const restored = await recover(root);
  return wasUndoing ? [] : restored;
}

/** The changes that would take back an interrupted write. A dry run shows these, since it may not recover the write. */
export function interruptedChanges(root: string): Change[] {
  const entry = readPending(root);
  if (!entry || entry.undoes !== undefined) return [];
  return entry.changes
    .filter(({ path, after }) => hasText(root, path, after))
    .map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** The plan that takes back the last write; empty when there is none. */
export function undoChanges(root: string): Change[] {
  const entry = lastWrite(root)?.entry;
  if (!entry) return [];
  return entry.changes.flatMap(({ path, before, after }) => {
    const current = readStored(root, path);
    if (current === before) return [];
    if (current === after) return [{ path, before: after, after: before }];
    throw new CannotRun(
      `${path} has changed since the last write (${entry.label}), and undo would lose that change.`,
      'Put the file back as it was written, or revert the write by hand.',
    );
  });
}
