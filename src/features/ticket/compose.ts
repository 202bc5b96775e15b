import * as z from 'zod';
import { oneLine } from '../../claims/draft.js';
import { code } from '../../text/wording.js';

import { closeBlock, topLevelBlocks } from './markdown.js';
import type { BugReport } from './report.js';
import { fitTicket, type Ticket } from './ticket.js';

const sentences = (most: number) => z.array(oneLine(500)).max(most);

export const fixPlanSchema = z.object({
  fix: oneLine(1000),
  steps: z
    .array(
      z.object({
        text: oneLine(600),
        files: z.array(oneLine(300)).max(8).default([]),
        newFiles: z.array(oneLine(300)).max(8).default([]),
      }),
    )
    .min(1)
    .max(10),
  tests: sentences(6).min(1),
  risks: sentences(5).default([]),
});

export const wordingSchema = z.object({
  summary: oneLine(120),
  description: z.string().trim().min(1).max(4000),
  acceptance: sentences(8).min(1),
  type: oneLine(60).optional(),
  labels: z.array(z.string()).max(10).default([]),
});

export type FixPlan = z.infer<typeof fixPlanSchema>;
export type Wording = z.infer<typeof wordingSchema>;

// Jira shows `- [ ]` as it is typed, so criteria are plain items.
export const bullets = (items: string[] = []): string => items.map((item) => `- ${item}`).join('\n');

export function describeSteps({ steps }: FixPlan): string[] {
  return steps.map(({ text, files, newFiles }, index) => {
    const names = [...files.map(code), ...newFiles.map((file) => `new: ${code(file)}`)];
    return `${index + 1}. ${text}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
  });
}

/** Makes a ticket of a report. Without a plan or a wording, the report's own words are used. The root cause is never reworded. */
export function composeTicket(
  report: BugReport,
  root?: string,
  plan?: FixPlan | null,
  wording?: Wording | null,
): Ticket {
  const traces = topLevelBlocks(report.summary)
    .filter(({ type }) => type === 'code')
    .map(({ raw }) => raw.trimEnd());
  const sections = [
    { name: 'Summary', text: wording ? closeBlock(wording.description) : report.summary },
    { name: 'As reported', text: wording ? traces.join('\n\n') : '' },
    { name: 'Root cause', text: report.cause },
    { name: 'Impact', text: report.impact },
    plan
      ? { name: 'Proposed fix', text: [plan.fix, '', ...describeSteps(plan)].join('\n') }
      : { name: 'Solutions', text: report.solutions },
    { name: 'Tests', text: bullets(plan?.tests) },
    { name: 'Risks', text: bullets(plan?.risks) },
    { name: 'Acceptance criteria', text: bullets(wording?.acceptance) },
    ...(wording ? [] : report.others),
  ];
  const type = report.type ?? wording?.type ?? 'Bug';
  const labels = [...report.labels, ...(wording?.labels ?? [])];
  const description = sections.flatMap(({ name, text }) => (text === '' ? [] : `## ${name}\n\n${text}`)).join('\n\n');
  const summary = wording?.summary ?? report.title;
  return fitTicket({ summary, description, type, labels: labels.length > 0 ? labels : [type] }, root);
}
