import { createHash } from 'node:crypto';
import * as z from 'zod';
import { type FrontMatter, readFrontMatter } from '../../markdown/front-matter.js';
import { closeBlock, topLevelBlocks } from './markdown.js';
import { readSections, type SectionKind } from './sections.js';
import { publishable, visibleText } from './ticket.js';

/** What a report says, with no secret and no path of a machine left in it. */
export const reportSchema = z.object({
  /** A hash of the report's words, which does not depend on the file's name or white space. */
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  cause: z.string(),
  impact: z.string(),
  solutions: z.string(),
  others: z.array(z.object({ name: z.string(), text: z.string() })),
  type: z.string().optional(),
  labels: z.array(z.string()),
  date: z.string().optional(),
  warnings: z.array(z.string()),
});

export type BugReport = z.infer<typeof reportSchema>;

export interface Rejection {
  /** Follows the file's name in a sentence, and ends with the fix. */
  fault: string;
  missing: string[];
}

const REQUIRED: Array<[SectionKind, string, string]> = [
  ['summary', 'Summary', 'Issue Summary, Reported Issue'],
  ['cause', 'Root Cause', 'Root Cause Analysis'],
  ['solutions', 'Solutions', 'Recommended Fix'],
];
const MAX_SECTIONS = 200;

/** The start of a title such as "Debugging Report: 2026-01-05", which says what the file is and not what is wrong. */
const KIND_OF_FILE =
  /^[^\p{L}\p{N}]*(?:(?:debug(?:ging)?|bug|incident|investigation|root cause|analysis|report|post-?mortem|rca|issue|summary|session) ?){1,4}(?:[:–—]|- |$|(?=\(?\d{4}-\d\d))/iu;

/** A title that is only a reference, such as "Incident 42" or "report-2026-01-05-1422". */
const REFERENCE = /^(?:\p{Lu}+-|(?:[Rr]eport|[Ii]ncident|[Bb]ug|[Ii]ssue|[Tt]icket)[ #_-]*)\d[\d :_-]*$/u;

const SUMMARY_LABEL = /^\W*(reported issue|issue|problem|symptom|summary|description)\W*:/i;

export function readReport(source: string, root?: string): BugReport | Rejection {
  // Front matter is parsed before it is redacted, since `[redacted]` is not valid in every YAML value.
  const { frontMatter, body, problem } = readFrontMatter(visibleText(source).trimStart());
  const { title, sections } = readSections(publishable(body, root));
  if (sections.length > MAX_SECTIONS)
    return { fault: `has more than ${MAX_SECTIONS} sections. Keep those on one fault.`, missing: [] };
  const part = (kind: SectionKind) =>
    sections
      .filter((section) => section.kind === kind)
      .map(({ text }) => closeBlock(text))
      .join('\n\n');
  const missing = REQUIRED.filter(([kind]) => part(kind) === '');
  if (missing.length > 0) {
    const names = missing.map(([, name, others]) => `${name} (or ${others})`).join('; ');
    return {
      fault: `lacks these sections, or leaves them empty: ${names}. Add each under a heading or a bold label.`,
      missing: missing.map(([, name]) => name),
    };
  }
  const stated = (...keys: string[]) => valuesUnder(frontMatter, keys).map((value) => publishable(value, root));
  const summary = part('summary');
  return {
    // A draft that is given as a report keeps the id of the report that it came from.
    id:
      stated('report_id').find((id) => /^[0-9a-f]{12}$/.test(id)) ??
      createHash('sha256').update(source.replace(/\s+/g, '')).digest('hex').slice(0, 12),
    title:
      [...stated('title'), title, ...stated('summary')].map(withoutBoilerplate).find(Boolean) ?? firstSentence(summary),
    summary,
    cause: part('cause'),
    impact: part('impact'),
    solutions: part('solutions'),
    others: sections
      .filter(({ kind }) => !kind)
      .map(({ name, text }) => ({ name: name || 'Notes', text: closeBlock(text) })),
    type: stated('type')[0],
    labels: stated('labels', 'tags').flatMap((value) => value.split(',')),
    date: stated('date')[0],
    warnings: [
      ...(problem ? [`Its front matter is taken as text, as ${problem.cause}.`] : []),
      ...(part('impact') === '' ? ['It has no Impact section.'] : []),
    ],
  };
}

function valuesUnder(frontMatter: FrontMatter, keys: string[]): string[] {
  return Object.entries(frontMatter)
    .flatMap(([key, value]) => (keys.includes(key.toLowerCase()) ? [value].flat() : []))
    .flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? [String(value)] : []));
}

function withoutBoilerplate(title = ''): string {
  const rest = title.replaceAll('**', '').replace(KIND_OF_FILE, '').trim();
  return /\p{L}{2}/u.test(rest) && !REFERENCE.test(rest) ? rest : '';
}

function firstSentence(summary: string): string {
  const block = topLevelBlocks(summary).find(({ type }) => ['paragraph', 'list', 'blockquote'].includes(type));
  const prose = (block?.raw ?? summary.replace(/^(```|~~~).*/gm, '')).trim().slice(0, 2000);
  const items = prose.split(/\n(?=[-*+] |\d+[.)] |\*\*)/);
  const item = items.find((each) => SUMMARY_LABEL.test(each)) ?? items[0] ?? '';
  const plain = item
    .replace(/^> ?/gm, '')
    .replace(/^(?:[-*+]|\d+[.)]) +/, '')
    .replace(/^\*\*[^*]{1,40}(?::\*\*|\*\*:)/, '')
    .replaceAll('**', '')
    .replace(/\s+/g, ' ')
    .trim();
  return (plain.split(/(?<!\b(?:e\.g|i\.e|vs))\.(?: |$)|。/)[0] || plain || 'Untitled fault').trim();
}
