import { at, entriesAt, listAt, textsAt } from '../../data-files.js';

/** Jobs and workflows that are not about checking a change. */
export const SPECIAL_JOB =
  /release|publish|deploy|nightly|bench|fuzz|codeql|docs|pages|stale|label|cron|smoke|upgrade|compat|integration|windows/i;

const OCCASION = /schedule|cron|manual|workflow_dispatch|\blabels?\b|\btags?\b/i;
const EVERY_CHANGE =
  /\bpush|(pull|merge)_requests?\b(?!\.)|\bbranches\b|(!=|\bne\()[^&|]*(schedule|dispatch)|!contains|never|on_success/i;

/** Whether a job's conditions keep it for a schedule, a tag, a label or a start by hand. */
export function isOccasional(conditions: unknown): boolean {
  const text = textsWithin(conditions).join(' | ');
  return OCCASION.test(text) && !EVERY_CHANGE.test(text);
}

/** The texts in a value and in its lists and tables, as deep as the conditions of any CI service go. */
const textsWithin = (value: unknown, depth = 4): string[] =>
  typeof value === 'object' && value !== null && depth > 0
    ? Object.values(value).flatMap((inner) => textsWithin(inner, depth - 1))
    : textsAt(value);

export const variablesOf = (table: unknown): Record<string, string> =>
  Object.fromEntries(entriesAt(table).flatMap(([name, value]) => textsAt(value).map((text) => [name, text])));

/** `postgres` for `docker.io/library/postgres:16`. */
export const serviceNames = (services: unknown[]): string[] =>
  services
    .flatMap((service) => textsAt(at(service, 'image') ?? at(service, 'name') ?? service))
    .map((image) =>
      image
        .replace(/\$\{\{.*?\}\}/g, '$')
        .replace(/.*\//, '')
        .replace(/[:@].*/, ''),
    )
    .filter((name) => /^[\w.-]+$/.test(name));

export const scriptText = (script: unknown): string => textsAt(listAt(script).flat(3)).join('\n');
