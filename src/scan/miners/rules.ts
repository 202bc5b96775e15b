import type { Commit, History } from '../../repo/history.js';
import { byCodeUnit } from '../../repo/paths.js';
import { countsOf, tally } from './tally.js';

/** Of the `triggerCommits`, which all did one thing, `together` also changed the file `follower`. */
export interface AssociationRule {
  trigger: string;
  follower: string;
  together: number;
  /** Newest first. */
  triggerCommits: Commit[];
}

export const MIN_SUPPORT = 5;
const MIN_CONFIDENCE = 0.8;
const MIN_WILSON_BOUND = 0.55;
const MIN_LIFT = 3;
/** A shorter history needs no lift. One habit fills most of its commits, and so could never stand out. */
const COMMITS_FOR_LIFT = 40;
const RECENT = 3;
const FORTNIGHT = 14 * 86_400;
const FORTNIGHTS_FOR_A_HABIT = 3;
/** A younger project has had no time to tell a habit from a burst. */
const FORTNIGHTS_TO_TELL = 12;

const LOCALE =
  /^(.*(?:^|\/)(?:locales?|i18n|l10n|lang|translations)\/)[a-z]{2,3}(?:[-_][A-Za-z\d]{2,8}){0,2}((?:\/.*)?\.\w+)$/;
const RELEASE = /^(\w+(\(.*\))?!?: )?(v?\d+\.\d+|(bump|prepare|publish|upgrade)\b)|^release|\brelease\b|^\w+\(deps/i;
/** The subject of a commit that a tool made, or that only tidies: "Auto commit", "style: quotes", "Run the formatter". */
const TIDYING =
  /\bauto(mat(ed|ic))?[- ]?(commit|fix|format)|^(style|format|lint)(\(.*\))?(:|$)|\b(reformat\w*|formatt(ing|er)|\w*fmt|prettier|code (style|clean-?up))\b/i;

/** Follows a count of commits, which would otherwise not match a plain `git log`. */
export const NOT_COUNTED = '(sweeps, releases and bots aside)';

/** Replaces the language in a path with `*`, so that the translations of one file count as one. */
const withLocaleAsGlob = (path: string): string => path.replace(LOCALE, '$1*$2');

const unitsByCommit = new WeakMap<Commit, string[]>();

export function changedPathsOf(commit: Commit): string[] {
  const units = unitsByCommit.get(commit) ?? [...new Set(commit.changes.map(({ path }) => withLocaleAsGlob(path)))];
  unitsByCommit.set(commit, units);
  return units;
}

const commitsChanging = (commits: Commit[], path: string): Commit[] =>
  commits.filter((commit) => changedPathsOf(commit).includes(path));

/** A release, a dependency update or a reformatting is a routine of its own, and no guide to other changes. */
export const isRoutine = ({ subject }: Commit): boolean => RELEASE.test(subject) || TIDYING.test(subject);

/** The least that the true share is likely to be, at 95% confidence. */
function wilsonBound(hits: number, tries: number): number {
  const z = 1.96;
  const share = hits / tries;
  const margin = z * Math.sqrt((share * (1 - share)) / tries + (z * z) / (4 * tries * tries));
  return (share + (z * z) / (2 * tries) - margin) / (1 + (z * z) / tries);
}

interface RuleOptions {
  /** How many of a trigger's newest commits count. */
  newest?: number;
  /** A commit from before a file was added says nothing about that file. */
  existedAt?: (path: string, commit: Commit) => boolean;
}

/** What reliably changes when a trigger occurs, the strongest rule first. `triggersOf` names what a commit did. */
export function findRules(
  commits: Commit[],
  triggersOf: (commit: Commit) => string[],
  { newest = Infinity, existedAt }: RuleOptions = {},
): AssociationRule[] {
  const edits = commits.filter((commit) => !isRoutine(commit));
  const changeCounts = countsOf(edits.flatMap(changedPathsOf));
  const byTrigger = new Map<string, Commit[]>();
  for (const commit of edits) {
    for (const trigger of new Set(triggersOf(commit))) {
      const earlier = byTrigger.get(trigger) ?? [];
      if (earlier.length < newest) earlier.push(commit);
      byTrigger.set(trigger, earlier);
    }
  }
  const isReliable = ({ trigger, follower, together, triggerCommits }: AssociationRule): boolean => {
    const confidence = together / triggerCommits.length;
    if (follower === trigger || together < MIN_SUPPORT || confidence < MIN_CONFIDENCE) return false;
    const lift = confidence / ((changeCounts.get(follower) ?? 0) / edits.length);
    const holdsLately = commitsChanging(triggerCommits.slice(0, RECENT), follower).length >= RECENT - 1;
    const standsOut = lift >= MIN_LIFT || edits.length < COMMITS_FOR_LIFT;
    return holdsLately && standsOut && wilsonBound(together, triggerCommits.length) >= MIN_WILSON_BOUND;
  };
  const ruleFor = (trigger: string, follower: string, all: Commit[]): AssociationRule => {
    const triggerCommits = existedAt ? all.filter((commit) => existedAt(follower, commit)) : all;
    return { trigger, follower, triggerCommits, together: commitsChanging(triggerCommits, follower).length };
  };
  return [...byTrigger]
    .filter(([, triggerCommits]) => triggerCommits.length >= MIN_SUPPORT)
    .flatMap(([trigger, triggerCommits]) =>
      tally(triggerCommits.flatMap(changedPathsOf), MIN_SUPPORT)
        .map(([follower]) => ruleFor(trigger, follower, triggerCommits))
        .filter(isReliable),
    )
    .sort(
      (a, b) => confidenceBound(b) - confidenceBound(a) || byCodeUnit(a.trigger + a.follower, b.trigger + b.follower),
    );
}

export const confidenceBound = ({ together, triggerCommits }: AssociationRule): number =>
  wilsonBound(together, triggerCommits.length);

/** Whether the commits behind a rule were one piece of work, such as a move or a new feature, and so no habit. */
export function isBurst(rule: AssociationRule, { commits }: History): boolean {
  const age = (commits[0]?.time ?? 0) - (commits.at(-1)?.time ?? 0);
  if (age < FORTNIGHTS_TO_TELL * FORTNIGHT) return false;
  const times = commitsFollowingAll([rule]).map(({ time }) => time);
  let fortnights = 0;
  let start = -Infinity;
  for (const time of times.sort((a, b) => a - b)) {
    if (time - start < FORTNIGHT) continue;
    fortnights += 1;
    start = time;
  }
  return fortnights < FORTNIGHTS_FOR_A_HABIT;
}

const monthOf = ({ time }: Commit): string => new Date(time * 1000).toISOString().slice(0, 7);

/** The months that some commits span, such as "from 2024-03 to 2025-11". A count of commits means little without them. */
export function periodOf(commits: Commit[]): string {
  const months = commits.map(monthOf).sort();
  return months[0] === months.at(-1) ? `in ${months[0]}` : `from ${months[0]} to ${months.at(-1)}`;
}

/** The commits that followed every one of these rules, which share a trigger. */
export const commitsFollowingAll = (rules: AssociationRule[]): Commit[] =>
  (rules[0]?.triggerCommits ?? []).filter((commit) =>
    rules.every(({ follower }) => changedPathsOf(commit).includes(follower)),
  );

/** The first of these rules, which share a trigger, and the others that were reliably followed in the same commits. */
export function rulesThatHoldTogether(rules: AssociationRule[], most: number): AssociationRule[] {
  const chosen = rules.slice(0, 1);
  const fewest = (rules[0]?.triggerCommits.length ?? 0) * MIN_CONFIDENCE;
  for (const rule of rules.slice(1)) {
    if (chosen.length < most && commitsFollowingAll([...chosen, rule]).length >= fewest) chosen.push(rule);
  }
  return chosen;
}
