import { at, listOf, stringsOf, tableOf } from '../data.js';

/** Jobs and workflows that are not about checking a change. */
export const ASIDE =
  /release|publish|deploy|nightly|bench|fuzz|codeql|docs|pages|stale|label|cron|smoke|upgrade|compat|downstream|third.party|integration|windows/i;

export const variablesOf = (table: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(tableOf(table)).flatMap(([name, value]) => stringsOf(value).map((text) => [name, text])),
  );

/** `postgres` for `docker.io/library/postgres:16`. */
export const serviceNames = (services: unknown[]): string[] =>
  services
    .flatMap((service) => stringsOf(at(service, 'image') ?? at(service, 'name') ?? service))
    .map((image) =>
      image
        .replace(/\$\{\{.*?\}\}/g, '$')
        .replace(/.*\//, '')
        .replace(/[:@].*/, ''),
    )
    .filter((name) => /^[\w.-]+$/.test(name));

export const linesOf = (script: unknown): string => stringsOf(listOf(script).flat(3)).join('\n');
