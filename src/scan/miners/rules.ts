import type { Commit, History } from '../../repo/history.js';
import { byCodeUnit } from '../../repo/paths.js';
import { countsOf, tally } from './tally.js';

/** In `together` of the `occasions` commits that did one thing, `follower` changed too. */
export interface Rule {
  trigger: string;
  follower: string;
  together: number;
  /** Newest first. */
  occasions: Commit[];
}

export const MIN_SUPPORT = 5;
const MIN_CONFIDENCE = 0.8;
const MIN_WILSON_BOUND = 0.55;
const MIN_LIFT = 3;
/** In a short history one habit fills most commits, and so can never stand out from the rest. */
const COMMITS_FOR_LIFT = 40;
const RECENT = 3;
const FORTNIGHT = 14 * 86_400;
const FORTNIGHTS_FOR_A_HABIT = 3;
/** A younger project has had no time to tell a habit from a burst. */
const FORTNIGHTS_TO_TELL = 12;

const LOCALE =
  /^(.*(?:^|\/)(?:locales?|i18n|l10n|lang|translations)\/)[a-z]{2,3}(?:[-_][A-Za-z\d]{2,8}){0,2}((?:\/.*)?\.\w+)$/;
const RELEASE =
  /^(\w+(\(.*\))?!?: )?(v?\d+\.\d+|(release|bump|prepare|publish|upgrade)\b)|^release|^\w+\((deps|release)/i;

/** The translations of one file count as one. */
const unitOf = (path: string): string => path.replace(LOCALE, '$1*$2');

const unitsByCommit = new WeakMap<Commit, string[]>();

export function unitsOf(commit: Commit): string[] {
  const units = unitsByCommit.get(commit) ?? [...new Set(commit.changes.map(({ path }) => unitOf(path)))];
  unitsByCommit.set(commit, units);
  return units;
}

/** A release or a dependency update is a routine of its own, and no guide to other changes. */
const isRoutine = ({ subject }: Commit): boolean => RELEASE.test(subject);

/** The least that the true share is likely to be, at 95% confidence. */
function wilsonBound(hits: number, tries: number): number {
  const z = 1.96;
  const share = hits / tries;
  const margin = z * Math.sqrt((share * (1 - share)) / tries + (z * z) / (4 * tries * tries));
  return (share + (z * z) / (2 * tries) - margin) / (1 + (z * z) / tries);
}

interface Limits {
  /** How many of a trigger's newest occasions count. */
  newest?: number;
  /** A commit from before a file was added says nothing about that file. */
  existedAt?: (path: string, commit: Commit) => boolean;
}

/** What reliably changes when a trigger occurs, the surest first. `triggersOf` names what a commit did. */
export function findRules(
  commits: Commit[],
  triggersOf: (commit: Commit) => string[],
  { newest = Infinity, existedAt }: Limits = {},
): Rule[] {
  const edits = commits.filter((commit) => !isRoutine(commit));
  const changeCounts = countsOf(edits.flatMap(unitsOf));
  const byTrigger = new Map<string, Commit[]>();
  for (const commit of edits) {
    for (const trigger of new Set(triggersOf(commit))) {
      const occasions = byTrigger.get(trigger) ?? [];
      if (occasions.length < newest) occasions.push(commit);
      byTrigger.set(trigger, occasions);
    }
  }
  const isSure = ({ trigger, follower, together, occasions }: Rule): boolean => {
    const confidence = together / occasions.length;
    if (follower === trigger || together < MIN_SUPPORT || confidence < MIN_CONFIDENCE) return false;
    const lift = confidence / ((changeCounts.get(follower) ?? 0) / edits.length);
    const isAlive =
      occasions.slice(0, RECENT).filter((commit) => unitsOf(commit).includes(follower)).length >= RECENT - 1;
    const standsOut = lift >= MIN_LIFT || edits.length < COMMITS_FOR_LIFT;
    return isAlive && standsOut && wilsonBound(together, occasions.length) >= MIN_WILSON_BOUND;
  };
  const ruleFor = (trigger: string, follower: string, all: Commit[]): Rule => {
    const occasions = existedAt ? all.filter((commit) => existedAt(follower, commit)) : all;
    return {
      trigger,
      follower,
      occasions,
      together: occasions.filter((commit) => unitsOf(commit).includes(follower)).length,
    };
  };
  return [...byTrigger]
    .filter(([, occasions]) => occasions.length >= MIN_SUPPORT)
    .flatMap(([trigger, occasions]) =>
      tally(occasions.flatMap(unitsOf), MIN_SUPPORT)
        .map(([follower]) => ruleFor(trigger, follower, occasions))
        .filter(isSure),
    )
    .sort((a, b) => sureness(b) - sureness(a) || byCodeUnit(a.trigger + a.follower, b.trigger + b.follower));
}

export const sureness = ({ together, occasions }: Rule): number => wilsonBound(together, occasions.length);

/** Whether the commits behind a rule were one piece of work, such as a move or a new feature, and so no habit. */
export function isBurst(rule: Rule, { commits }: History): boolean {
  const age = (commits[0]?.time ?? 0) - (commits.at(-1)?.time ?? 0);
  if (age < FORTNIGHTS_TO_TELL * FORTNIGHT) return false;
  let [spells, start] = [0, -Infinity];
  for (const time of keptByAll([rule])
    .map((commit) => commit.time)
    .sort((a, b) => a - b)) {
    if (time - start >= FORTNIGHT) [spells, start] = [spells + 1, time];
  }
  return spells < FORTNIGHTS_FOR_A_HABIT;
}

/** The occasions on which every one of these rules, which share a trigger, was kept. */
export const keptByAll = (rules: Rule[]): Commit[] =>
  (rules[0]?.occasions ?? []).filter((commit) => rules.every(({ follower }) => unitsOf(commit).includes(follower)));

/** The surest of these rules, which share a trigger, and those of the rest that were reliably kept along with it. */
export function keptTogether(rules: Rule[], most: number): Rule[] {
  const chosen = rules.slice(0, 1);
  const fewest = (rules[0]?.occasions.length ?? 0) * MIN_CONFIDENCE;
  for (const rule of rules.slice(1)) {
    if (chosen.length < most && keptByAll([...chosen, rule]).length >= fewest) chosen.push(rule);
  }
  return chosen;
}
