import * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { fails, HOLDS, unknown } from '../../scan/commands/verdicts.js';
import { textOf } from '../../scan/miners/mined-files.js';
import { changeOfSetting, placeIn } from '../../syntax/setting.js';
import { readableFiles } from './files.js';

// Finding an anchor's text is not enough: it must stand as it did when it was cited. Quotes and symbols share that question.

export const MAX_SETTINGS = 8;

/** Set by the program: the settings in which the text stood when the anchor was stored. See `settingOf`. */
export const seenSchema = z.optional(
  z.array(z.string().check(z.maxLength(500))).check(z.minLength(1), z.maxLength(MAX_SETTINGS)),
);

/** One place where an anchor's text stands. */
export interface Sighting {
  line: number;
  setting: string;
}

export interface Cited {
  /** The text as a message shows it. */
  shown: string;
  seen: string[] | undefined;
  /** The sightings in one file's text. They are worked out one by one, as the first usually settles the question. */
  sightingsIn(file: string, text: string): Iterable<Sighting>;
  /** For an anchor that has no `seen`: the file as it was when it was cited. */
  earlierText(file: string): string | undefined;
  /** Whether the text itself shows that it was cited from a comment or a string. It is asked where history does not say. */
  isWording(): boolean;
}

/** The distinct settings of some sightings. Where there is code among them, that is what was meant. */
export function settingsOf(sightings: Iterable<Sighting>): string[] {
  const settings = [...new Set([...sightings].map(({ setting }) => setting))];
  const [best] = ['code', 'string']
    .map((place) => settings.filter((each) => placeIn(each) === place))
    .filter(({ length }) => length > 0);
  return (best ?? settings).slice(0, MAX_SETTINGS);
}

export const standsAsIn = (earlier: string[], { setting }: Sighting): boolean =>
  earlier.some((each) => changeOfSetting(each, setting) === undefined);

function whatChanged({ shown }: Cited, file: string, earlier: string, { line, setting }: Sighting): string {
  const change = changeOfSetting(earlier, setting);
  if (change === 'place') return `${shown} stands only in a ${placeIn(setting)}, at ${file}:${line}`;
  if (change === 'negated') return `${shown} has gained or lost a negation, at ${file}:${line}`;
  return `${shown} is now part of a longer ${placeIn(setting) === 'code' ? 'expression' : 'text'}, at ${file}:${line}`;
}

/**
 * An anchor with no `seen`, such as one that release 0.1.0 stored, holds if it is code with no operator around it. A negation that
 * it has lost is therefore missed. Otherwise it is compared with the file as it was when it was cited. Where history lacks that
 * file, a quote of prose holds and any other is unknown.
 */
function verdictIn(file: string, text: string, cited: Cited): Verdict | undefined {
  const sightings: Sighting[] = [];
  for (const sighting of cited.sightingsIn(file, text)) {
    // With no mark, code that stands alone needs no history to vouch for it.
    if (standsAsIn(cited.seen ?? ['code'], sighting)) return HOLDS;
    sightings.push(sighting);
  }
  const nearest = sightings.find(({ setting }) => placeIn(setting) === 'code') ?? sightings[0];
  if (!nearest) return undefined;
  const earlierText = cited.seen ? undefined : cited.earlierText(file);
  if (earlierText === text) return HOLDS;
  const earlier = cited.seen ?? settingsOf(cited.sightingsIn(file, earlierText ?? ''));
  if (sightings.some((sighting) => standsAsIn(earlier, sighting))) return HOLDS;
  if (earlier.length === 0 && cited.isWording() && placeIn(nearest.setting) !== 'code') return HOLDS;
  if (sightings.some(({ setting }) => setting === 'unsure'))
    return unknown(`${cited.shown} may be in a comment of ${file}, whose language is not known`);
  const [first] = earlier;
  if (first === undefined)
    return unknown(`history does not show how ${cited.shown} stood in ${file} when it was cited`);
  return fails(whatChanged(cited, file, first, nearest));
}

/** The best verdict among the files at a path. Undefined when the text is in none of them. */
export function verdictOnSightings(repo: Repo, path: string, cited: Cited): Verdict | undefined {
  let best: Verdict | undefined;
  for (const file of readableFiles(repo, path)) {
    const verdict = verdictIn(file, textOf(repo, file), cited);
    if (verdict?.status === 'holds') return verdict;
    if (!best || verdict?.status === 'unknown') best = verdict;
  }
  return best;
}

/** The settings in which a text stands in the files at a path. */
export const settingsAt = (repo: Repo, path: string, sightingsIn: Cited['sightingsIn']): string[] =>
  settingsOf(readableFiles(repo, path).flatMap((file) => [...sightingsIn(file, textOf(repo, file))]));
