import { MAX_DESCRIPTION_CHARACTERS } from '../../claims/draft.js';
import { nameOf } from '../../repo/paths.js';
import type { Fact } from '../../scan/facts.js';
import { slug } from '../../text/slug.js';
import { listed } from '../../text/wording.js';

/** The kinds of fact that a change can break, and what a reviewer finds when it has. */
export const BREACHES = new Map([
  ['generated', 'hand edits to generated code'],
  ['mirror', 'a mirrored folder left behind'],
  ['recipe', 'additions not wired in'],
  ['wrapper', 'bypassed wrappers'],
  ['ban', 'banned imports'],
  ['translation', 'edits to delivered translations'],
  ['pin', 'versions half updated'],
]);

/** Words that people use for the work in folders of these names, and that the names themselves would not match. */
const SYNONYMS: Array<[names: RegExp, words: string[]]> = [
  [/^(db|database|migrat\w+|sqlite|mysql|postgres)$/, ['database', 'schema', 'migration', 'sql', 'table', 'column']],
  [/^(components|views|templates|frontend)$/, ['ui', 'frontend']],
  [/^(proto|controllers|handlers|routers?)$/, ['api', 'endpoint']],
];
const MAX_NAME_CHARACTERS = 40;
const MAX_DOMAINS = 12;

/** A folder's name as a domain: `UserProfile` becomes `user-profile`. */
export const domainName = (name: string): string =>
  slug(name.replace(/([a-z])([A-Z][a-z])/g, '$1-$2'), MAX_NAME_CHARACTERS);

/** What an agent is picked by: the names of its folders and of those in its rules, and the words that people use for them. */
export function domainsOf(names: string[], rules: Fact[]): string[] {
  const mirrored = rules.filter(({ kind }) => kind === 'mirror').flatMap(({ paths }) => paths.slice(0, 3).map(nameOf));
  const own = [...names, ...mirrored]
    .filter((name) => name.length <= MAX_NAME_CHARACTERS)
    .map(domainName)
    .filter((name) => !/^(src|lib|core|)$/.test(name));
  const words = SYNONYMS.flatMap(([folders, asked]) => (own.some((name) => folders.test(name)) ? asked : []));
  const folders = [...new Set(own)].slice(0, Math.max(4, MAX_DOMAINS - words.length));
  return [...new Set([...folders, ...words])].slice(0, MAX_DOMAINS);
}

/** The fullest wording that fits, where `most` limits each list in it. */
const fit = (describe: (most: number) => string): string =>
  [4, 3, 2, 1, 0].map(describe).find((text) => text.length <= MAX_DESCRIPTION_CHARACTERS) ??
  describe(0).slice(0, MAX_DESCRIPTION_CHARACTERS);

const either = (items: string[]): string => listed(items, items.length, 'or');

function tasksIn(rules: Fact[], most: number): string {
  const tasks = [...new Set(rules.flatMap(({ task }) => task ?? []))].slice(0, Math.min(most, 3));
  return tasks.length === 0 ? '' : `, for example to ${either(tasks)}`;
}

interface AreaFacts {
  places: string[];
  subjects: string[];
  rules: Fact[];
  /** The places of the team's other specialists. */
  others: string[];
}

export const specialistDescription = ({ places, subjects, rules, others }: AreaFacts): string =>
  fit((most) => {
    const inside = subjects.length > 1 && most > 1 ? ` (${subjects.slice(0, most).join(', ')})` : '';
    const not = others.length > 0 && most > 0 ? ` Not for ${either(others.slice(0, most))}.` : '';
    return `Use to change or fix code in ${listed(places, Math.max(most, 1))}${inside}${tasksIn(rules, most)}.${not}`;
  });

export function breachesOf(rules: Fact[], most?: number): string {
  const present = [...BREACHES].filter(([kind]) => rules.some((rule) => rule.kind === kind));
  return listed(present.slice(0, most).map(([, breach]) => breach));
}

export const reviewerDescription = (place: string, rules: Fact[]): string =>
  fit(
    (most) =>
      `Use to review a change to ${place} for ${breachesOf(rules, Math.max(most, 1))}. Read-only: give it the diff or the changed files.`,
  );

export const checksDescription = (place: string): string =>
  fit(() => `Use to run the tests and checks of ${place} and to fix what fails. Not for building features.`);
