import { extname } from 'node:path/posix';
import type { Commit, History } from '../../repo/history.js';
import { folderOf, isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { filesIn } from '../find-files.js';
import { isTestFile } from '../own-code.js';
import { COMMITS_TO_END_A_RULE, MAX_CHANGES_TO_COUNT } from './check-fact.js';
import { editsOf } from './edits.js';
import { isBuilt, isCatalogue, noteOnBuilt } from './followers.js';
import { codeFiles, isCodeFile } from './hand-written.js';
import { mirrorFacts } from './mirrors.js';
import {
  type AssociationRule,
  changedPathsOf,
  commitsFollowingAll,
  confidenceBound,
  findRules,
  isBurst,
  MIN_SUPPORT,
  NOT_COUNTED,
  periodOf,
  rulesThatHoldTogether,
} from './rules.js';
import { groupBy, tally } from './tally.js';

/** Weaker rules were right on later commits too seldom to stand in an agent, and go only to briefs. */
const FIRM_BOUND = 0.72;
/** A history with fewer commits cannot make any rule firm, so its weaker rules are used too. */
const SHORT_HISTORY = 40;
/** A wider commit is often a pass over many files of one kind, which have no other tie. */
const MAX_FILES_IN_FOCUSED_COMMIT = 8;
const MAX_FACTS = 40;
const MAX_FOLLOWERS = 3;
const SHARED_BY_A_REPEAT = 3;
const BUSIEST_FILES = 3;
const DATA_FILE = /\.(json|ya?ml|toml|xml|arb|properties|resx|strings|ftl|csv)$/;
const MOST_KEPT_BY_HAND = 4;
/** These change with every release and update, whatever else does. */
const BOOKKEEPING =
  /(^|\/)(package\.json|Cargo\.toml|go\.mod|pyproject\.toml|pom\.xml|Gemfile|composer\.json|[^/]*\.csproj|README\.md|Directory\.\w+\.props|libs\.versions\.toml|tsconfig[\w.]*json)$|^\.github\//;

/** Such as `docs/releases/7.3.md`, which is closed once that version is out. */
const NOTES_OF_ONE_VERSION = /\d+\.\d+[^/]*\.(mdx?|rst|adoc|txt)$/;
const DOC = /\.(mdx?|rst|adoc)$|(^|\/)(CHANGE(S|LOG)|NEWS|AUTHORS)(\.txt)?$/;
const ANDROID_TRANSLATION = /\/values-[a-z]{2}(-r[A-Z]{2})?\/strings\.xml$/;

/** The rules on which files change when another does. A test is never a trigger, since it changes with the code that it tests. */
export const coChangeRules = (edits: Commit[]): AssociationRule[] =>
  findRules(edits, (commit) =>
    changedPathsOf(commit).filter((path) => !isTestFile(path) && !BOOKKEEPING.test(path)),
  ).filter(({ follower }) => !BOOKKEEPING.test(follower));

export const isFirm = (rule: AssociationRule): boolean => confidenceBound(rule) >= FIRM_BOUND;

export function coChangeFacts(repo: Repo, history: History): Fact[] {
  const mirrors = mirrorFacts(repo, history).map(({ paths }) => paths);
  const isMirrored = ({ trigger, follower }: AssociationRule) =>
    mirrors.some((folders) => [trigger, follower].every((path) => folders.some((folder) => isUnder(path, folder))));
  const edits = editsOf(repo, history);
  const pointsAtHub = hubTest(repo, edits);
  const rules = coChangeRules(edits).filter(
    (rule) =>
      !isMirrored(rule) &&
      !pointsAtHub(rule) &&
      !isBuilt(repo, rule.trigger) &&
      !onlyFollows(rule.trigger) &&
      !NOTES_OF_ONE_VERSION.test(rule.follower) &&
      !isSweep(repo, rule) &&
      !isCatalogue(repo, rule.follower),
  );
  const facts: Fact[] = [];
  for (const [leader, all] of groupBy(rules, ({ trigger }) => trigger)) {
    const isSaid = ({ follower }: AssociationRule) =>
      facts.some(
        ({ paths }) => paths.includes(follower) && (paths.includes(leader) || areNeighbours([leader, ...paths])),
      );
    const named = new Set([leader, ...all.filter(isFirm).map(({ follower }) => follower)]);
    // The files of one routine all lead to each other, and one rule is enough to name them.
    if (facts.some(({ paths }) => paths.filter((path) => named.has(path)).length >= SHARED_BY_A_REPEAT)) continue;
    const fresh = all.filter((rule) => !isSaid(rule) && holdsUnderTodaysNames(rule, history));
    const firm = fresh.filter(isFirm);
    if (fresh.length > 0)
      facts.push(describe(repo, rulesThatHoldTogether(firm.length > 0 ? firm : fresh, MAX_FOLLOWERS), history));
    if (facts.length === MAX_FACTS) break;
  }
  return facts;
}

/** Files of one folder that all change together need one rule, and not one for each. */
const areNeighbours = (paths: string[]): boolean => new Set(paths.map(folderOf)).size === 1;

/** Many data files of one type, such as dashboards or translations, are exported together. A change to one asks nothing of the rest. */
function isSweep(repo: Repo, { trigger, follower }: AssociationRule): boolean {
  const extension = extname(follower);
  if (extension !== extname(trigger) || isCodeFile(repo, follower) || !DATA_FILE.test(follower)) return false;
  const siblingsOf = (path: string) => filesIn(repo, folderOf(path)).filter((other) => other.endsWith(extension));
  return [trigger, follower].some((path) => siblingsOf(path).length > MOST_KEPT_BY_HAND);
}

/** A doc follows what it describes, and a translation its source language. Neither leads a change. */
const onlyFollows = (path: string): boolean =>
  DOC.test(path) || NOTES_OF_ONE_VERSION.test(path) || ANDROID_TRANSLATION.test(path);

/** Tells the rules that point at one of the busiest files. Such a file mostly changes for other reasons, so the rule is no help. */
function hubTest(repo: Repo, edits: Commit[]): (rule: AssociationRule) => boolean {
  const hubs = new Map<string, number>();
  for (const [path, count] of tally(edits.flatMap(changedPathsOf))) {
    if (hubs.size === BUSIEST_FILES) break;
    if (isCodeFile(repo, path) && !isTestFile(path)) hubs.set(path, count);
  }
  return ({ follower, together }) => together * 2 < (hubs.get(follower) ?? 0);
}

/** Whether the rule's anchor would hold today. The anchor reads the newest commits unfiltered, releases included. */
function holdsUnderTodaysNames({ trigger, follower }: AssociationRule, { commits }: History): boolean {
  const newest: Commit[] = [];
  for (const commit of commits) {
    if (commit.changes.length <= MAX_CHANGES_TO_COUNT && changedPathsOf(commit).includes(trigger)) newest.push(commit);
    if (newest.length === COMMITS_TO_END_A_RULE / 2) break;
  }
  return newest.some((commit) => changedPathsOf(commit).includes(follower));
}

/** Whether enough small commits followed the rules to show that one file needs the others. */
const restsOnFocusedCommits = (rules: AssociationRule[]): boolean =>
  commitsFollowingAll(rules).filter(({ changes }) => changes.length <= MAX_FILES_IN_FOCUSED_COMMIT).length >=
  MIN_SUPPORT;

function describe(repo: Repo, rules: AssociationRule[], history: History): Fact {
  const [strongest] = rules as [AssociationRule];
  const leader = strongest.trigger;
  const followers = rules.map(({ follower }) => follower);
  const paths = [leader, ...followers];
  const letters = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const stem = letters(nameOf(leader).replace(/(_controller)?\..*/, ''));
  const isOwnTest = (path: string) => isTestFile(path) && letters(nameOf(path)).includes(stem);
  const isCode = paths.some((path) => codeFiles(repo).includes(path));
  // Baselines and API dumps move together because one tool writes them all.
  const isRecord = paths.every((path) => /\.(txt|api)$/.test(path));
  const isStrong =
    (isFirm(strongest) || history.commits.length < SHORT_HISTORY) &&
    !isBurst(strongest, history) &&
    restsOnFocusedCommits(rules);
  const worthByType = isCode ? 0.9 : isRecord ? 0.3 : 0.7;
  const worth = isStrong && !followers.every(isOwnTest) ? worthByType : 0.25;
  const parameters = { kind: 'co-change', paths };
  return {
    id: `co-change:${leader}`,
    kind: 'co-change',
    paths,
    text: `When you change ${code(leader)}, check ${listed(followers.map(code))}: ${commitsFollowingAll(rules).length} of ${strongest.triggerCommits.length} commits to it ${periodOf(strongest.triggerCommits)} changed ${followers.length === 1 ? 'that' : 'those'} too ${NOT_COUNTED}.${noteOnBuilt(repo, followers)}`,
    // Commits show that files changed together and not why, so this is a lead for a drafter and no claim.
    anchors: [],
    parameters,
    weight: Math.round(worth * confidenceBound(strongest) * 100) / 100,
  };
}
