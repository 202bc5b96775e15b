import * as z from 'zod';
import type { Run } from '../../../run/run.js';
import { shortLine } from '../ticket.js';
import { queryTracker, trackerText } from './calls.js';
import { MAX_LISTED, MAX_OFFERED, MAX_TRIES, type Tracker } from './tracker.js';

const MAX_FIELDS = 6;

/** The fields that the ticket or Jira itself sets. A tracker's answer must not replace them. */
const SET_ALREADY = /^(project|issuetype|summary|description|labels|reporter)$/;

const fieldSchema = z.object({
  id: z.string().regex(/^\w{1,60}$/),
  name: trackerText,
  type: z.string(),
  allowed: z.array(z.object({ id: trackerText, name: trackerText })).default([]),
});

type Field = z.infer<typeof fieldSchema>;

/** A field as the user sees it, and as Jira takes it. */
export interface FieldValue {
  id: string;
  name: string;
  shown: string;
  value: unknown;
}

/** Asks the user for each field that the project requires. A text says why that could not be done. */
export function askForFields(run: Run, tracker: Tracker, type: string, id: string): FieldValue[] | string {
  const call = tracker.describeFields?.(type);
  const form = `{"fields": [{"id": "its key, such as customfield_10010", "name": "...", "type": "its schema.type", "allowed": [{"id": "...", "name": "its name or value"}]}]}, for the fields that are required and have no default, each with at most ${MAX_LISTED} allowed values`;
  const listed =
    call && queryTracker(run, id, { calls: [call], form, schema: z.object({ fields: z.array(fieldSchema) }) });
  const fields = listed?.value?.fields.filter((field) => !SET_ALREADY.test(field.id)) ?? [];
  const BY_HAND = 'Give it a default in the tracker, or file the draft by hand.';
  if (fields.length === 0) return `The required field could not be looked up. ${BY_HAND}`;
  if (fields.length > MAX_FIELDS) return `The project requires more than ${MAX_FIELDS} fields. File the draft by hand.`;
  const unsupported = fields.find(({ type, allowed }) => allowed.length === 0 && !/^(string|number|date)$/.test(type));
  if (unsupported)
    return `The required field "${unsupported.name}" is of a kind that this command cannot fill in. ${BY_HAND}`;
  const values: FieldValue[] = [];
  for (const field of fields) {
    const value = askForField(run, field, `${id}-${field.id}`);
    if (!value) return `No value was given for the required field "${field.name}".`;
    values.push({ id: field.id, name: field.name, ...value });
  }
  return values;
}

function askForField(run: Run, field: Field, id: string): Pick<FieldValue, 'shown' | 'value'> | undefined {
  const allowed = field.allowed.slice(0, MAX_LISTED);
  const offered = Object.fromEntries(
    allowed.slice(0, MAX_OFFERED).map(({ name }, index) => [`value-${index + 1}`, JSON.stringify(name)]),
  );
  const kind = { number: 'a number', date: 'a date, as YYYY-MM-DD' }[field.type] ?? 'some text';
  const takes = allowed.length > 0 ? `one of: ${allowed.map(({ name }) => name).join(', ')}` : kind;
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    const answer = run.choose({
      id: `${id}-${attempt}`,
      show: `${attempt > 1 ? 'That does not fit. ' : ''}The project requires the field "${field.name}", which takes ${takes}.`,
      question: 'What should that field hold?',
      options: { ...offered, stop: 'file nothing, and keep the draft' },
      ownWords: 'giving the value',
    });
    if (answer === 'stop') return undefined;
    const words = typeof answer === 'string' ? '' : shortLine(answer.words, 255, run.repo.root);
    const picked =
      allowed[Object.keys(offered).indexOf(String(answer))] ??
      allowed.find(({ name }) => name.toLowerCase() === words.toLowerCase());
    if (picked) return { shown: picked.name, value: field.type === 'array' ? [{ id: picked.id }] : { id: picked.id } };
    const fits = { number: /^-?\d+(\.\d+)?$/, date: /^\d{4}-\d\d-\d\d$/ }[field.type] ?? /./;
    if (allowed.length === 0 && fits.test(words))
      return { shown: words, value: field.type === 'number' ? Number(words) : words };
  }
  return undefined;
}
