import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { divideBudget, shrinkable } from '../../text/budget.js';
import { redact } from '../../text/secrets.js';
import { closeBlock, splitAtHeadings } from './markdown.js';

const MAX_SUMMARY_CHARACTERS = 255;
/** Jira takes 32,767 after it has converted the Markdown, which makes the text longer. GitHub takes 65,536. */
const MAX_BODY_CHARACTERS = 30_000;
const MAX_LABELS = 10;
const MAX_LABEL_CHARACTERS = 50;
const LABEL_WORD = /[\p{L}\p{M}\p{N}_]+(?:[.:/][\p{L}\p{M}\p{N}_]+)*/gu;
const CUT_MARK = '\n\n[cut]';
const CUT_NOTE = '\n\n_Cut to fit the length limit. The report has the full text._';
/** Below this, a share of the space would hold little but a heading. */
const LEAST_SHARE = 400;

export const ticketSchema = z.object({
  summary: z.string(),
  description: z.string(),
  type: z.string(),
  labels: z.array(z.string()),
});

export type Ticket = z.infer<typeof ticketSchema>;

const UNSEEN = /[^\P{Cc}\n\t]|\p{Cs}|[\u200B\uFEFF\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

/** Pasted text without colour codes and unseen characters, which could split a secret or hide words from the user. */
export const visibleText = (text: string): string =>
  stripVTControlCharacters(text.replace(/\r\n?/g, '\n')).replace(UNSEEN, '').replaceAll('\u00A0', ' ');

/** Text that may leave the machine. */
export const publishable = (text: string, root?: string): string => redact(visibleText(text), root);

/** The start of a text. It never ends on half of a surrogate pair. */
const firstCharacters = (text: string, most: number): string =>
  text.slice(0, Math.max(0, most)).replace(/\p{Cs}$/u, '');

/** One publishable line. */
export function shortLine(text: string, most: number, root?: string): string {
  const line = publishable(text, root).replace(/\s+/g, ' ').trim();
  return line.length > most ? `${firstCharacters(line, most - 1).trimEnd()}…` : line;
}

/** The ticket as every tracker accepts it. All that is drafted, shown or filed comes through here. */
export function fitTicket(ticket: Ticket, root?: string, limit = MAX_BODY_CHARACTERS): Ticket {
  return {
    summary: shortLine(ticket.summary, MAX_SUMMARY_CHARACTERS, root),
    description: fitDescription(publishable(ticket.description, root).trim(), limit),
    type: shortLine(ticket.type, 60, root) || 'Bug',
    labels: cleanLabels(ticket.labels, root),
  };
}

function cleanLabels(labels: string[], root?: string): string[] {
  const cleaned = labels
    .filter((label) => publishable(label, root) === label)
    .map((label) => label.toLowerCase().match(LABEL_WORD) ?? [])
    .map((words) => firstCharacters(words.join('-'), MAX_LABEL_CHARACTERS));
  return [...new Set(cleaned.filter(Boolean))].slice(0, MAX_LABELS);
}

/** Only the longest sections are cut, so that a pasted log does not push out the cause and the fix. */
function fitDescription(description: string, limit: number): string {
  if (description.length <= limit) return description;
  const budget = limit - CUT_NOTE.length;
  const sections = splitAtHeadings(description, 2).slice(0, Math.floor(budget / LEAST_SHARE));
  const texts = sections.map((text) => shrinkable(text, (room) => fitSection(text, Math.floor(room) - 2)));
  return divideBudget(budget, texts).join('\n\n') + CUT_NOTE;
}

const fitSection = (text: string, most: number): string =>
  text.length > most ? cut(text, most - CUT_MARK.length) + CUT_MARK : text;

/** The start of a text, in at most `most` characters with any open code fence closed. */
function cut(text: string, most: number, room = most): string {
  const start = firstCharacters(text, room);
  const lineEnd = start.lastIndexOf('\n');
  const closed = closeBlock(lineEnd > room * 0.8 ? start.slice(0, lineEnd) : start);
  return closed.length <= most ? closed : cut(text, most, Math.floor(room * 0.9));
}

const BUG_NAMES = /^(bug|defect|fault|error|fehler|bogue|errore|erro|バグ|缺陷|버그|ошибка|баг)$/i;

/** The wanted type as the project spells it, or else the nearest that it has. Undefined when it has none. */
export function pickType(wanted: string, types: readonly string[]): string | undefined {
  const tests = [
    (type: string) => type.toLowerCase() === wanted.toLowerCase(),
    (type: string) => BUG_NAMES.test(wanted) && BUG_NAMES.test(type),
    (type: string) => /^task$/i.test(type),
    (type: string) => !/^(epic|initiative|sub-?task)$/i.test(type),
  ];
  return tests.map((test) => types.find(test)).find(Boolean) ?? types[0];
}
