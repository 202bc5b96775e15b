import { at, entriesAt, listAt, textsAt } from '../../data-files.js';

/** Jobs and workflows that are not about checking a change. */
export const SPECIAL_JOB =
  /release|publish|deploy|nightly|bench|fuzz|codeql|docs|pages|stale|label|cron|smoke|upgrade|compat|integration|windows/i;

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
