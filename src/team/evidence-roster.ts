import { MAX_DESCRIPTION_CHARACTERS, type Profile } from '../claims/draft.js';
import type { Area, Evidence, Fact } from '../evidence/facts.js';
import { counted, listed } from '../evidence/miners/wording.js';
import { isUnder, nameOf } from '../repo/paths.js';
import { baseOf, bearsOn, liesIn } from './fact-scope.js';

export type Proposal = Profile & { reason: string };

/** The kinds of fact that a change can break, so that a reviewer can look for the breach, and what to call them. */
const RULES = new Map([
  ['generated', 'generated code'],
  ['mirror', 'mirrored folders'],
  ['recipe', 'what an addition needs'],
  ['co-change', 'files that change together'],
  ['wrapper', 'house wrappers'],
  ['ban', 'banned imports'],
  ['pin', 'repeated versions'],
]);
const MIN_RULE_WEIGHT = 0.5;
/** About two strong facts. */
const WEIGHT_FOR_AN_AREA = 1.4;
const RULES_FOR_A_REVIEWER = 6;
const MAX_SCOPE = 12;

/** The agents that the facts alone justify: one for each area with rules of its own, else one for all, else none. */
export function evidenceRoster(
  evidence: Evidence,
  { most, folder = '.' }: { most: number; folder?: string },
): Proposal[] {
  const whole = [folder === '.' ? '**' : `${folder}/**`];
  const facts = evidence.facts.filter((fact) => fact.anchors.length > 0 && bearsOn(fact, whole));
  const rules = facts.filter(({ kind, weight }) => RULES.has(kind) && weight >= MIN_RULE_WEIGHT);
  const areas = evidence.areas.flatMap((area) => within(area, folder) ?? []);
  const owners = assignRules(areas, rules).slice(0, most);
  const prefix = folder === '.' ? '' : `${slug(nameOf(folder))}-`;
  const isDivided = owners.length >= 2;
  const specialists = isDivided
    ? owners.map(({ area, own }) => specialist(area, own))
    : generalist(evidence, folder, whole, facts, rules);
  const hasReviewer = specialists.length > 0 && specialists.length < most && rules.length >= RULES_FOR_A_REVIEWER;
  return [...specialists, ...(hasReviewer ? [reviewer(`${prefix}reviewer`, whole, rules)] : [])].slice(0, most);
}

function within(area: Area, folder: string): Area | undefined {
  const scope = area.scope.filter((pattern) => isUnder(baseOf(pattern), folder)).slice(0, MAX_SCOPE);
  return scope.length > 0 ? { ...area, scope } : undefined;
}

/** The areas that have enough rules, one at least that no busier area has, busiest first. */
function assignRules(areas: Area[], rules: Fact[]): Array<{ area: Area; own: Fact[] }> {
  const taken = new Set<Fact>();
  return areas.flatMap((area) => {
    const own = rules.filter((rule) => liesIn(rule, area.scope));
    const fresh = own.filter((rule) => !taken.has(rule));
    if (fresh.length === 0 || own.reduce((sum, rule) => sum + rule.weight, 0) < WEIGHT_FOR_AN_AREA) return [];
    for (const rule of own) taken.add(rule);
    return [{ area, own }];
  });
}

function specialist({ name, scope, commits, files }: Area, rules: Fact[]): Proposal {
  const folders = [...new Set(scope.map((pattern) => pattern.replace(/\*\*$/, '')))];
  const size = commits > 0 ? `${counted(commits, 'recent commit')}` : counted(files, 'source file');
  return {
    name,
    description: fit(
      (most) =>
        `Use to change code in ${listed(folders, most)}. Knows ${topics(rules, most)} there, and how to check the change.`,
    ),
    role: 'specialist',
    domains: [...new Set(scope.map((pattern) => slug(nameOf(baseOf(pattern)))))].filter(Boolean),
    scope,
    reason: `${size}, and ${counted(rules.length, 'mined rule')}: ${topics(rules)}.`,
  };
}

function generalist(evidence: Evidence, folder: string, scope: string[], facts: Fact[], rules: Fact[]): Proposal[] {
  const commands = facts.filter(({ kind }) => /^(command|one-test)/.test(kind));
  const hasTests = evidence.commands.some(({ kind }) => kind === 'test');
  // One command alone is found as fast as an agent is started.
  if (rules.length === 0 && !(hasTests && commands.length >= 2 && evidence.areas.length > 0)) return [];
  const place = folder === '.' ? 'this project' : `${folder}/`;
  const knowledge = (most?: number) =>
    [rules.length > 0 && topics(rules, most), commands.length > 0 && 'the commands that check a change']
      .filter(Boolean)
      .join(', and ');
  return [
    {
      name: (folder !== '.' && slug(nameOf(folder))) || 'developer',
      description: fit((most) => `Use to add, fix or test code in ${place}. Knows ${knowledge(most)}.`),
      role: 'specialist',
      domains: evidence.areas.flatMap((area) => within(area, folder)?.name.slice(0, 40) ?? []).slice(0, 6),
      scope,
      reason: `No two areas have enough rules of their own, so one agent holds ${knowledge()}.`,
    },
  ];
}

const reviewer = (name: string, scope: string[], rules: Fact[]): Proposal => ({
  name,
  description: fit(
    (most) =>
      `Use after a change, to review it for missed steps: ${topics(rules, most)}. Read-only; give it the changed files.`,
  ),
  role: 'reviewer',
  domains: ['review'],
  scope,
  reason: `${counted(rules.length, 'mined rule')} that a change can break.`,
});

const topics = (rules: Fact[], most?: number): string =>
  listed(
    [...RULES].flatMap(([kind, topic]) => (rules.some((rule) => rule.kind === kind) ? [topic] : [])).slice(0, most),
  );

const slug = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 32)
    .replace(/^-|-$/g, '');

/** The fullest wording that fits, where `most` limits each list in it. */
const fit = (describe: (most: number) => string): string =>
  [4, 3, 2, 1].map(describe).find((text) => text.length <= MAX_DESCRIPTION_CHARACTERS) ??
  describe(1).slice(0, MAX_DESCRIPTION_CHARACTERS);
