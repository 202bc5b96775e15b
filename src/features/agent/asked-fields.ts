import { agentPath } from '../../repo/layout.js';
import { mergeFrontMatter } from '../../team/merge/merge-front-matter.js';
import type { TeamPlan } from '../../team/team-plan.js';
import { FIELD_FLAGS } from './flags.js';

export type AskedFields = Record<string, string | boolean>;

/** The host's optional fields that these flags set. */
export function askedFields(flags: string[], canEdit: boolean): { fields: AskedFields; notes: string[] } {
  const pairs = flags.filter((flag) => FIELD_FLAGS.includes(flag)).map((flag) => flag.split(': '));
  const fields: AskedFields = Object.fromEntries(pairs.map(([key, value]) => [key, value === 'true' ? true : value]));
  if (canEdit || fields.memory === undefined) return { fields, notes: [] };
  const { memory: _, ...rest } = fields;
  return { fields: rest, notes: ['`memory` is not set: it would give this read-only agent the tools to write.'] };
}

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
