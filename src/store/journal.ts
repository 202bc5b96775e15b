import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { CannotRun } from '../errors.js';
import { isTracked } from '../repo/git.js';
import { WORK_FOLDER } from '../repo/layout.js';
import { isUnder, normalisePath } from '../repo/paths.js';
import { locate, readStored } from '../repo/stored.js';
import { rename, writing } from './disk.js';
import { workFolder, writeWorkFile } from './work-folder.js';

const JOURNAL = `${WORK_FOLDER}/journal`;
const PENDING = 'pending.json';
const KEPT_WRITES = 20;
const MAX_ENTRY_BYTES = 256 * 1024 * 1024;

const projectPath = z.string().check(z.refine((path) => normalisePath(path) === path && !isUnder(path, JOURNAL)));

const entrySchema = z.object({
  version: z.literal(1),
  label: z.string(),
  changes: z.array(
    z.object({
      path: projectPath,
      before: z.nullable(z.string()),
      after: z.nullable(z.string()),
      /** The permissions of the file as it was. */
      mode: z.optional(z.int().check(z.gte(0), z.lte(0o777))),
      /** Where the file pointed, if it was a link. */
      link: z.optional(z.string()),
    }),
  ),
  /** The folders that this write makes. */
  folders: z.array(projectPath),
  /** The folders that go if this write leaves them empty. */
  vacated: z.optional(z.array(projectPath)),
  /** The number of the entry that this write takes back. */
  undoes: z.optional(z.int().check(z.gte(1))),
});

export type JournalEntry = z.infer<typeof entrySchema>;

export const entryPath = (number: number): string => `${JOURNAL}/${number}.json`;

export const hasPending = (root: string): boolean => existsSync(join(root, JOURNAL, PENDING));

/** The write that was begun and has not ended. */
export function readPending(root: string): JournalEntry | undefined {
  if (!hasPending(root)) return undefined;
  // Recovery asks no question, so it must not act on a journal that came with a clone.
  if (isTracked(root, `${JOURNAL}/${PENDING}`)) {
    throw new CannotRun(`${JOURNAL}/${PENDING} is tracked by git.`, `Remove it: git rm -r ${WORK_FOLDER}`);
  }
  return readEntry(root, PENDING);
}

export function beginEntry(root: string, entry: JournalEntry): void {
  writeWorkFile(root, `journal/${PENDING}`, JSON.stringify(entry));
}

export function abandonEntry(root: string): void {
  writing(JOURNAL, () => rmSync(join(workFolder(root, 'journal'), PENDING), { force: true }));
}

/** One rename ends the write. An undo takes the place of the entry that it takes back, and then both are dropped. */
export function finishEntry(root: string, entry: JournalEntry): void {
  const folder = workFolder(root, 'journal');
  const number = entry.undoes ?? (entryNumbers(root)[0] ?? 0) + 1;
  writing(JOURNAL, () => {
    rename(join(folder, PENDING), join(folder, `${number}.json`));
    const numbers = entryNumbers(root);
    const obsolete = entry.undoes ? numbers.filter((other) => other >= number) : numbers.slice(KEPT_WRITES);
    for (const other of obsolete) rmSync(join(folder, `${other}.json`));
  });
}

/** The finished writes, latest first. */
export function* finishedEntries(root: string): Generator<{ number: number; entry: JournalEntry }, undefined> {
  for (const number of entryNumbers(root)) {
    const entry = readEntry(root, `${number}.json`);
    if (entry && entry.undoes === undefined) yield { number, entry };
  }
}

function entryNumbers(root: string): number[] {
  if (!existsSync(join(root, JOURNAL))) return [];
  return readdirSync(locate(root, JOURNAL))
    .filter((name) => /^[1-9]\d{0,11}\.json$/.test(name))
    .map((name) => Number.parseInt(name, 10))
    .sort((a, b) => b - a);
}

function readEntry(root: string, name: string): JournalEntry | undefined {
  const path = `${JOURNAL}/${name}`;
  const text = readStored(root, path, MAX_ENTRY_BYTES);
  if (text === null) return undefined;
  try {
    return entrySchema.parse(JSON.parse(text));
  } catch {
    throw new CannotRun(
      `${path} is damaged, is from a newer version, or names a path outside the project.`,
      'Delete it to go on; that write then cannot be taken back.',
    );
  }
}
