import { existsSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CannotRun } from '../errors.js';
import { type Change, changesSomething } from '../plan/change.js';
import { foldersAbove } from '../repo/paths.js';
import { locate, MAX_STORED_BYTES, readStored } from '../repo/stored.js';
import { beginEntry, type JournalEntry } from './journal.js';
import { withLock } from './lock.js';
import { complete, rollBack, settlePending, WRITE_LOCK } from './recover.js';
import { type FileAttributes, publish, stage } from './staging.js';
import { lastWrite, UNDO_LABEL, undoChanges } from './undo.js';
import { refuseSandboxedWrite } from './writable.js';

// A write takes the lock, checks that each file still has the text that the plan saw, and saves the plan as the journal's pending
// entry. It then stages each new text beside its file, and renames them into place. Giving the entry a number ends the write, so a
// pending entry shows the next command that it must recover. Folders are not flushed, so a power cut is left to the file system.

const RUN_AGAIN = 'Nothing was written. Run the command again.';

/** Writes all of a plan or none of it, and gives the paths that changed. `label` names the write in the journal. */
export async function applyChanges(root: string, planned: readonly Change[], label: string): Promise<string[]> {
  refuseSandboxedWrite(root, planned);
  const changes = checkPlan(root, planned);
  if (changes.length === 0) return [];
  const paths = changes.map((change) => change.path);
  await withLock(root, WRITE_LOCK, () => {
    if (settlePending(root).some((path) => !paths.includes(path))) {
      throw new CannotRun('An interrupted write has now been rolled back, so this plan is out of date.', RUN_AGAIN);
    }
    refuseChangedFiles(root, changes);
    const entry = entryFor(root, changes, label);
    if (label === UNDO_LABEL) writeUndo(root, changes, entry);
    else write(root, entry);
  });
  return paths;
}

/** Gives the changes that alter a file, with their text as it will be stored. Throws if the plan could never be written. */
export function checkPlan(root: string, planned: readonly Change[]): Change[] {
  // UTF-8 cannot hold half of a surrogate pair, and the journal must match the file.
  const asStored = (text: string | null) => (text === null ? null : Buffer.from(text).toString());
  const changes = planned
    .map(({ path, before, after }) => ({ path, before, after: asStored(after) }))
    .filter(changesSomething);
  const byRealPath = new Map<string, string>();
  for (const { path, after } of changes) {
    const real = locate(root, path).toLowerCase();
    const other = byRealPath.get(real);
    if (other !== undefined) {
      throw new CannotRun(
        `${other} and ${path} are one file, here or where letter case is ignored.`,
        'Rename one of them.',
      );
    }
    byRealPath.set(real, path);
    if (Buffer.byteLength(after ?? '') > MAX_STORED_BYTES) {
      throw new CannotRun(`${path} would be larger than 4 MiB.`, 'Shorten its text.');
    }
  }
  return changes;
}

function refuseChangedFiles(root: string, changes: Change[]): void {
  const changed = changes.find(({ path, before }) => readStored(root, path) !== before);
  if (changed) throw new CannotRun(`${changed.path} changed after the plan was made.`, RUN_AGAIN);
}

const foldersOf = (changes: Change[]): string[] => [...new Set(changes.flatMap(({ path }) => foldersAbove(path)))];

function writeUndo(root: string, changes: Change[], entry: JournalEntry): void {
  const undone = lastWrite(root);
  if (!undone || !isDeepStrictEqual(changes, undoChanges(root))) {
    throw new CannotRun('Another write came after this undo was planned.', RUN_AGAIN);
  }
  write(root, { ...entry, undoes: undone.number, vacated: undone.entry.folders }, undone.entry.changes);
}

function entryFor(root: string, changes: Change[], label: string): JournalEntry {
  return {
    version: 1,
    label,
    changes: changes.map((change) => ({ ...change, ...attributesOf(root, change) })),
    folders: foldersOf(changes).filter((folder) => !existsSync(join(root, folder))),
    vacated: foldersOf(changes.filter(({ after }) => after === null)),
  };
}

function attributesOf(root: string, { path, before }: Change): FileAttributes {
  if (before === null) return {};
  const file = join(root, path);
  return { mode: statSync(file).mode & 0o777, link: lstatSync(file).isSymbolicLink() ? readlinkSync(file) : undefined };
}

/** In an undo, `undone` is the write that is taken back. A file that it deleted gets its old attributes again. */
function write(root: string, entry: JournalEntry, undone: JournalEntry['changes'] = []): void {
  beginEntry(root, entry);
  try {
    for (const { path, before, after, ...attributes } of entry.changes) {
      const restored = before === null ? undone.find((change) => change.path === path) : undefined;
      stage(root, path, after, restored ?? attributes);
    }
    // Staging waits for the disk, so an editor may have saved one of the files meanwhile.
    refuseChangedFiles(root, entry.changes);
    for (const change of entry.changes) {
      // No system call replaces a file only if it is unchanged, so look again as late as can be.
      refuseChangedFiles(root, [change]);
      publish(root, change.path, change.after);
    }
  } catch (error) {
    rollBack(root, entry);
    throw error;
  }
  complete(root, entry);
}
