import { agentPath } from '../../repo/layout.js';
import { mergeFrontMatter } from '../../team/merge/merge-front-matter.js';
import type { TeamPlan } from '../../team/team-plan.js';

// The host's optional fields change what an agent may do, so they are read from the user's own words, by code, and never from a reply.

export type AskedFields = Record<string, string | boolean>;

/** Each field, with the ways to ask for it. They are narrow, as an agent may well be about memory or background jobs. */
const ASKING: Array<[key: string, pattern: RegExp, value: (found: string) => string | boolean]> = [
  [
    'effort',
    /\beffort\s*[:=]\s*(low|medium|high|xhigh|max)\b|\b(?:with|at|use|on) (low|medium|high|xhigh|max) effort\b/i,
    (found) => found.toLowerCase(),
  ],
  [
    'memory',
    /\bmemory\s*[:=]\s*(user|project|local)\b|\b(?:with|give it|and) (?:a )?(user|project|local|persistent) memory\b/i,
    (found) => found.toLowerCase().replace('persistent', 'project'),
  ],
  [
    'isolation',
    /\bisolation\s*[:=]\s*(worktree)\b|\bin (?:its own|an isolated|a separate) (?:git )?(worktree)\b/i,
    () => 'worktree',
  ],
  [
    'permissionMode',
    /\bpermissionMode\s*[:=]\s*(default|acceptEdits|auto|dontAsk|bypassPermissions|plan)\b|\bin (plan) mode\b/,
    (found) => found,
  ],
  [
    'background',
    /\bbackground\s*[:=]\s*(true)\b|\b(?:run it|it (?:should |must )?(?:always )?runs?) in the (background)\b/i,
    () => true,
  ],
];
const NEGATION = /\b(no|not|never|without|don't)\b[^.,;]*$/i;

export function askedFields(words: string, canEdit: boolean): { fields: AskedFields; notes: string[] } {
  const fields: AskedFields = {};
  for (const [key, pattern, value] of ASKING) {
    const match = pattern.exec(words);
    if (match && !NEGATION.test(words.slice(0, match.index))) fields[key] = value(match[1] ?? match[2] ?? '');
  }
  if (canEdit || fields.memory === undefined) return { fields, notes: [] };
  const { memory: _, ...rest } = fields;
  return { fields: rest, notes: ['`memory` is not set: it would give this read-only agent the tools to write.'] };
}

export const describeFields = (fields: AskedFields): string =>
  Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ');

/** Sets the fields in a file's front matter, over any value that it has, and changes no other byte. */
export function withFields(text: string, present: Record<string, unknown>, fields: AskedFields): string {
  const base = Object.fromEntries(Object.keys(fields).flatMap((key) => (key in present ? [[key, present[key]]] : [])));
  return mergeFrontMatter(base, fields, text).text;
}

/** Sets the fields in a new agent's file and in its record's copy, so that they do not count as a hand edit. */
export function addFields(plan: TeamPlan, name: string, fields: AskedFields): void {
  const record = plan.plannedRecord(name);
  if (!record) return;
  const text = withFields(record.lines.join('\n'), {}, fields);
  plan.write(agentPath(name), text);
  plan.saveRecord({ ...record, lines: text.split('\n') });
}
