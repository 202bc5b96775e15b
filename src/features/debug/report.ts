import * as z from 'zod';
import { citationSchema } from '../../claims/citation.js';
import { oneLine } from '../../claims/draft.js';
import { REPORTS_FOLDER } from '../../repo/layout.js';
import { optionalSentence } from '../../run/lessons.js';
import { fenceFor } from '../../text/wording.js';
import template from './report.hbs';

export const notedCitationSchema = citationSchema.extend({ note: oneLine(400) });

const prose = oneLine(2000);

export const diagnosisSchema = z.object({
  title: oneLine(120),
  summary: prose,
  cause: prose,
  confidence: z.enum(['high', 'medium', 'low']),
  evidence: z.array(notedCitationSchema).max(12),
  impact: prose,
  fixes: z.object({ quick: prose, proper: prose, comprehensive: prose }),
  lesson: optionalSentence,
});

export type Diagnosis = z.infer<typeof diagnosisSchema>;

export interface Investigation {
  symptom: string;
  consulted: Array<{ name: string; reason: string; found: string; evidence: Diagnosis['evidence'] }>;
  /** Why nobody was consulted, if so. */
  alone: string;
  diagnosis: Diagnosis;
}

export function describeCitation({ file, line, quote, note }: Diagnosis['evidence'][number]): string {
  const ticks = fenceFor(quote, 1);
  const gap = ticks.length > 1 ? ' ' : '';
  return `\`${file}:${line}\` ${ticks}${gap}${quote}${gap}${ticks}: ${note}`;
}

/** Escapes a start that would open a heading, a fence or a comment, and swallow the sections after it. */
const asParagraph = (text: string): string => text.replace(/^(#|```|~~~|<)/, '\\$1');

export function renderReport({ symptom, consulted, alone, diagnosis }: Investigation): string {
  const fence = fenceFor(symptom, 3);

  return template({
    ...diagnosis,
    summary: asParagraph(diagnosis.summary),
    cause: asParagraph(diagnosis.cause),
    impact: asParagraph(diagnosis.impact),
    symptom: `${fence}text\n${symptom}\n${fence}`,
    consulted: consulted.map((each) => ({ ...each, evidence: each.evidence.map(describeCitation) })),
    alone,
    evidence: diagnosis.evidence.map(describeCitation),
  });
}

/** The path of a new report, named for the local time. A later report of the same minute gets a number. */
export function reportPath(now: Date, isTaken: (path: string) => boolean): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stem = `${REPORTS_FOLDER}/report-${local.slice(0, 10)}-${local.slice(11, 13)}${local.slice(14, 16)}`;
  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `-${count}` : ''}.md`;
    if (!isTaken(path)) return path;
  }
}
