import * as z from 'zod';
import { CannotRun } from '../../errors.js';
import { readFrontMatter } from '../../markdown/front-matter.js';
import { writeFrontMatter } from '../../markdown/write-front-matter.js';
import type { Change } from '../../plan/change.js';
import { readArgumentFile } from '../../repo/argument-file.js';
import { nameOf } from '../../repo/paths.js';
import { listStored, locate, readStored } from '../../repo/stored.js';
import type { LoadedReport } from './load-report.js';
import { fitTicket, type Ticket } from './ticket.js';

export const DRAFTS_FOLDER = '.claude/reports/jira-drafts';

const fieldsSchema = z.object({
  summary: z.string().trim().min(1),
  type: z.string().default('Bug'),
  labels: z.union([z.array(z.coerce.string()), z.string().transform((text) => text.split(','))]).nullish(),
});

type ReportIdentity = Pick<LoadedReport, 'file' | 'id'>;

function renderDraft({ summary, type, labels, description }: Ticket, { file, id }: ReportIdentity): string {
  return `${writeFrontMatter({ summary, type, labels, report: file, report_id: id }).trimEnd()}\n\n${description}\n`;
}

/** A draft is never overwritten, as the user may have edited it: another one of the same report gets a number. */
export function planDraft(root: string, ticket: Ticket, report: ReportIdentity): Change {
  const after = renderDraft(ticket, report);
  const words = nameOf(report.file)
    .replace(/\.\w+$/, '')
    .match(/[\p{L}\p{N}_]+/gu);
  const stem = words?.join('-').slice(0, 60) ?? 'ticket';
  const drafts = listStored(root, DRAFTS_FOLDER);
  for (let count = 1; ; count++) {
    const path = `${DRAFTS_FOLDER}/${stem}${count > 1 ? `-${count}` : ''}.md`;
    const taken = drafts.find((draft) => draft.toLowerCase() === path.toLowerCase());
    if (taken === undefined) return { path, before: null, after };
    if (readStored(root, taken) === after) return { path: taken, before: after, after };
  }
}

/** The draft as it now stands on disk, edits included. */
export function readDraft(root: string, path: string): Ticket {
  const { frontMatter, body, problem } = readFrontMatter(readArgumentFile(root, locate(root, path), path).trimStart());
  const fields = fieldsSchema.safeParse(frontMatter);
  const cause = problem?.cause ?? (body.trim() === '' ? 'it has no description' : undefined);
  if (cause || !fields.success) {
    throw new CannotRun(
      `${path} cannot be filed, as ${cause || `its front matter has no usable ${String(fields.error?.issues[0]?.path[0])}`}.`,
      'Mend it, or delete it to have a new draft written.',
    );
  }
  return fitTicket({ ...fields.data, labels: fields.data.labels ?? [], description: body }, root);
}

/** The latest draft of this report. One that equals `plain`, the ticket made without a model, is skipped: it holds no work to keep. */
export function findDraft(root: string, report: ReportIdentity, plain: Ticket): string | undefined {
  const mark = new RegExp(`^report_id: *["']?${report.id}`, 'm');
  return listStored(root, DRAFTS_FOLDER)
    .filter((path) => path.endsWith('.md'))
    .sort((a, b) => a.slice(0, -3).localeCompare(b.slice(0, -3), 'en', { numeric: true }))
    .findLast((path) => {
      const text = textOrNothing(root, path);
      return mark.test(text) && text !== renderDraft(plain, report);
    });
}

/** An unreadable file in the folder is no reason to refuse every other report. */
function textOrNothing(root: string, path: string): string {
  try {
    return readArgumentFile(root, locate(root, path));
  } catch {
    return '';
  }
}
