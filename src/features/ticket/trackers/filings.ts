import * as z from 'zod';
import { CannotRun } from '../../../errors.js';
import { WORK_FOLDER } from '../../../repo/layout.js';
import { listStored } from '../../../repo/stored.js';
import { withLock } from '../../../store/lock.js';
import { readRunFile, removeRunFile, writeRunFile } from '../../../store/run-files.js';
import { issueSchema } from './tracker.js';

// A filing records what was sent to a tracker. It is kept outside runs, which expire, and the journal, since `undo` cannot take it back.

const FILINGS_FOLDER = `${WORK_FOLDER}/filings`;

export const filingSchema = z.object({
  report: z.object({ id: z.string().regex(/^\w+$/), file: z.string() }),
  tracker: z.string(),
  summary: z.string(),
  sentAt: z.number(),
  known: z.array(z.string()),
  /** Set for a comment. */
  on: issueSchema.optional(),
  /** The call is known to have succeeded. Until then it may have. */
  isDone: z.boolean(),
  issue: issueSchema.optional(),
});

export type Filing = z.infer<typeof filingSchema>;

export const filingFile = (reportId: string): string => `${FILINGS_FOLDER}/${reportId}.json`;

function readFiling(root: string, file: string): Filing | undefined {
  const text = readRunFile(root, file);
  try {
    return text === undefined ? undefined : filingSchema.parse(JSON.parse(text));
  } catch {
    throw new CannotRun(
      `${file} is damaged, so it is not known whether its ticket was filed.`,
      'Look in the tracker, and then delete that file.',
    );
  }
}

/** What was sent from this report, or from another version of its file. */
export function filingsOf(root: string, { id, file }: Filing['report']): Filing[] {
  return listStored(root, FILINGS_FOLDER)
    .filter((path) => path.endsWith('.json'))
    .flatMap((path) => readFiling(root, path) ?? [])
    .filter(({ report }) => report.id === id || report.file === file);
}

export const saveFiling = (root: string, filing: Filing): void =>
  writeRunFile(root, filingFile(filing.report.id), JSON.stringify(filing));

/** Notes a call before it is made. False when another conversation has sent the same report. */
export function claimFiling(root: string, filing: Filing): Promise<boolean> {
  return withLock(root, 'filing', () => {
    if (readFiling(root, filingFile(filing.report.id))) return false;
    saveFiling(root, filing);
    return true;
  });
}

/** Deletes the filing of a call that made nothing. The filing of a later call stays. */
export function dropFiling(root: string, { report, sentAt }: Filing): Promise<void> {
  return withLock(root, 'filing', () => {
    const noted = readFiling(root, filingFile(report.id));
    if (noted?.sentAt === sentAt && !noted.isDone) removeRunFile(root, filingFile(report.id));
  });
}
