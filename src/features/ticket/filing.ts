import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { PLUGIN } from '../../run/protocol.js';
import type { Run } from '../../run/run.js';
import { bullets } from './compose.js';
import { readDraft } from './draft-file.js';
import type { LoadedReport } from './load-report.js';
import { fitTicket, pickType, type Ticket, ticketSchema } from './ticket.js';
import type { Intent } from './trackers/duplicates.js';
import { asksForField, refusesLabels } from './trackers/errors.js';
import type { Filing } from './trackers/filings.js';
import { askForFields, type FieldValue } from './trackers/required-fields.js';
import { send } from './trackers/send.js';
import type { Tracker } from './trackers/tracker.js';

/** The host cuts what a command prints at 30,000 characters, and JSON's escapes can double a text. */
const MAX_RETYPED_CHARACTERS = 12_000;

export const STILL_UNKNOWN = `It is not known whether the tracker took it. /${PLUGIN}:ticket checks that before it sends anything again.`;

export function describeFiling({ on, issue, tracker, summary }: Filing): string {
  if (on) return `Commented on ${on.key}: ${on.url}`;
  return issue ? `Filed ${issue.key}, "${summary}": ${issue.url}` : `Filed "${summary}" in ${tracker}.`;
}

/** Files the draft, as phase 6. Each round shows the ticket, and sends it only if the user agrees in that round. `--yes` does not count. */
export async function fileDraft(
  run: Run,
  tracker: Tracker,
  intent: Intent,
  report: LoadedReport,
  draft: string,
): Promise<string> {
  const { root } = run.repo;
  const kept = `The draft is ${draft}, and the next /${PLUGIN}:ticket on this report starts from it.`;
  let fields: FieldValue[] = [];
  let takesLabels = true;
  const current = (): Ticket => {
    const ticket = fitTicket(readDraft(root, draft), root, MAX_RETYPED_CHARACTERS);
    return {
      ...ticket,
      type: pickType(ticket.type, tracker.types) ?? ticket.type,
      labels: takesLabels ? ticket.labels : [],
    };
  };
  for (let round = 1; ; round++) {
    const ticket = await run.once(`shown-${round}`, ticketSchema, current);
    const answer = run.choose({
      id: `file-${round}`,
      show: preview(tracker, intent, ticket, fields, report.warnings),
      question: intent.on ? `Add this comment to ${intent.on.key}?` : `File this ticket in ${tracker.name}?`,
      options: {
        yes: 'send it as shown',
        edited: `I have edited ${draft}; show it again`,
        no: 'send nothing, and keep the draft',
      },
    });
    if (answer === 'no') return `Nothing was filed. ${kept}`;
    if (answer === 'edited') continue;
    if (!(await run.once(`unedited-${round}`, z.boolean(), () => isDeepStrictEqual(current(), ticket)))) {
      run.tell('The draft has changed since it was shown, so here it is again.');
      continue;
    }
    const { on, known } = intent;
    const call =
      (on && tracker.comment?.(on, commentOf(ticket))) ??
      tracker.create(ticket, Object.fromEntries(fields.map(({ id, value }) => [id, value])));
    const filing = {
      report: { id: report.id, file: report.file },
      tracker: tracker.name,
      summary: ticket.summary,
      known,
      on,
    };
    const result = await send(run, tracker, `send-${round}`, call, filing);
    if (result.kind === 'done') return describeFiling(result.filing);
    if (result.kind === 'unknown') return `${STILL_UNKNOWN} ${kept}`;
    if (result.kind === 'taken')
      return 'Another conversation has sent this report meanwhile, so this one sent nothing.';
    if (result.kind !== 'refused') continue;
    const refused = `Nothing was filed, as the call was refused: ${result.error}`;
    if (!on && takesLabels && refusesLabels(result.error)) {
      run.tell('The project does not take these labels, so here is the ticket without them.');
      takesLabels = false;
      continue;
    }
    if (on || !tracker.describeFields || fields.length > 0 || !asksForField(result.error))
      return `${refused}\n\n${kept}`;
    const asked = askForFields(run, tracker, ticket.type, `fields-${round}`);
    if (typeof asked === 'string') return `${refused}\n\n${asked} ${kept}`;
    fields = asked;
  }
}

const commentOf = ({ summary, description }: Ticket): string => `**${summary}**\n\n${description}`;

function preview(
  tracker: Tracker,
  { on, unsearched }: Intent,
  ticket: Ticket,
  fields: FieldValue[],
  warnings: string[],
): string {
  const facts = [
    ...(tracker.types.length > 0 ? [`Type: ${ticket.type}`] : []),
    `Labels: ${ticket.labels.join(', ') || 'none'}`,
    ...fields.map(({ name, shown }) => `${name}: ${shown}`),
  ];
  const cautions = warnings.map((warning) => `About the report: ${warning}`);
  if (!on && ticket.labels.length > 0 && tracker.aboutLabels) cautions.push(tracker.aboutLabels);
  if (unsearched) cautions.unshift(`The search for duplicates failed (${unsearched}).`);
  const parts = [on ? `A comment on ${on.url}` : `A ticket for ${tracker.name}\n${bullets(facts)}`, commentOf(ticket)];
  if (cautions.length > 0) parts.push(`Not part of the text:\n${bullets(cautions)}`);
  return parts.join('\n\n---\n\n');
}
