import type { Profile } from '../../claims/draft.js';
import { baseOf, isUnder, nameOf, pathMatcher } from '../../repo/paths.js';
import type { Area, Fact, Scan } from '../../scan/facts.js';
import { counted } from '../../text/wording.js';
import { bearsOn, commandFactsFor, liesIn } from './fact-scope.js';
import {
  BREACHES,
  breachesOf,
  checksDescription,
  domainName,
  domainsOf,
  reviewerDescription,
  specialistDescription,
} from './profile.js';

export type MinedAgent = Profile & { reason: string };

const MIN_RULE_WEIGHT = 0.5;
/** The weight of rules that earns an area its own agent: about two strong facts. */
const WEIGHT_FOR_AN_AREA = 1.4;
/** In a smaller project most changes cross the areas, and one agent can hold every rule. */
const FILES_TO_DIVIDE = 100;
const RULES_TO_DIVIDE = 4;
const FILES_IN_AN_AREA = 10;
/** A reviewer must know this many rules that no specialist does. Otherwise it would only repeat them. */
const RULES_FOR_A_REVIEWER = 3;
/** With fewer commands, finding them takes no longer than starting an agent. */
const COMMANDS_FOR_AN_AGENT = 3;
const FILES_FOR_PLAIN_COMMANDS = 5;
const MAX_SCOPE = 12;

/** The folder that a team is for, which may be the root. `place` is its name in a description. */
interface TeamFolder {
  folder: string;
  place: string;
  scope: string[];
  areas: Area[];
  rules: Fact[];
}

interface AreaWithRules {
  area: Area;
  rules: Fact[];
}

/** The agents that the facts alone justify: one for each area with rules of its own, else one for all, else none. */
export function minedRoster(scan: Scan, { most, folder = '.' }: { most: number; folder?: string }): MinedAgent[] {
  const target = teamFolderOf(scan, folder);
  if (target.rules.length === 0) return checker(scan, target).slice(0, most);
  const owners = areasWithOwnRules(target).slice(0, most);
  const specialists = owners.length >= 2 ? owners.map((owner) => specialist(owner, owners)) : [generalist(target)];
  const unheld = target.rules.filter((rule) => !specialists.some(({ scope }) => bearsOn(rule, scope)));
  return [...specialists, ...(unheld.length >= RULES_FOR_A_REVIEWER ? [reviewer(target)] : [])].slice(0, most);
}

function teamFolderOf(scan: Scan, folder: string): TeamFolder {
  const scope = [folder === '.' ? '**' : `${folder}/**`];
  const isRule = ({ kind, weight, anchors }: Fact) =>
    BREACHES.has(kind) && weight >= MIN_RULE_WEIGHT && anchors.length > 0;
  const areas = scan.areas
    .map((area) => ({
      ...area,
      // Tests outside the folder are not this team's.
      tests: folder === '.' ? area.tests : [],
      scope: area.scope.filter((pattern) => isUnder(baseOf(pattern), folder)).slice(0, MAX_SCOPE),
    }))
    .filter((area) => area.scope.length > 0);
  const rules = scan.facts.filter((fact) => isRule(fact) && bearsOn(fact, scope));
  return { folder, place: folder === '.' ? scan.name : `${folder}/`, scope, areas, rules };
}

const countFiles = (areas: Area[]): number => areas.reduce((sum, { files }) => sum + files, 0);

/** The areas that have rules enough of their own, busiest first. */
function areasWithOwnRules({ areas, rules }: TeamFolder): AreaWithRules[] {
  if (countFiles(areas) < FILES_TO_DIVIDE && rules.length < RULES_TO_DIVIDE) return [];
  const taken = new Set<Fact>();
  return areas.flatMap((area) => {
    const own = rules.filter((rule) => liesIn(rule, area.scope));
    const weight = own.reduce((sum, rule) => sum + rule.weight, 0);
    // One strong rule is enough if it describes a task that starts in this area.
    const hasEnough =
      weight >= WEIGHT_FOR_AN_AREA || own.some((rule) => rule.task && rule.weight >= 0.9 && startsIn(rule, area.scope));
    if (area.files < FILES_IN_AN_AREA || !hasEnough || own.every((rule) => taken.has(rule))) return [];
    for (const rule of own) taken.add(rule);
    return [{ area, rules: own }];
  });
}

/** Whether a rule's task starts in a scope. It starts at a generator's source, or else at the rule's first path. */
const startsIn = (rule: Fact, scope: string[]): boolean =>
  liesIn({ ...rule, paths: rule.kind === 'generated' ? rule.paths.slice(-1) : rule.paths.slice(0, 1) }, scope);

const placesOf = ({ scope }: Area): string[] => scope.map((pattern) => pattern.replace(/\*\*$/, ''));

function specialist({ area, rules }: AreaWithRules, owners: AreaWithRules[]): MinedAgent {
  const { name, scope, commits, files, subjects = [], tests = [] } = area;
  const rest = owners.filter((owner) => owner.area !== area);
  const ownRules = rules.filter((rule) => startsIn(rule, area.scope));
  const followers = ownRules
    .filter(({ kind }) => kind === 'recipe')
    .flatMap(({ paths }) => paths.filter((path) => !pathMatcher([...scope, ...tests])(path)));
  const others = rest.flatMap((owner) => placesOf(owner.area).slice(0, 1));
  const size = commits > 0 ? counted(commits, 'recent commit') : counted(files, 'source file');
  return {
    name,
    description: specialistDescription({ places: placesOf(area), subjects, rules: ownRules, others }),
    role: 'specialist',
    domains: domainsOf([name, ...scope.map((pattern) => nameOf(baseOf(pattern))), ...subjects], rules),
    scope: [...new Set([...scope, ...followers.slice(0, MAX_SCOPE), ...tests])],
    reason: `${size}, and ${counted(rules.length, 'mined rule')} against ${breachesOf(rules)}.`,
  };
}

function generalist({ folder, place, scope, areas, rules }: TeamFolder): MinedAgent {
  const [only] = areas.length === 1 ? areas : [];
  const subjects =
    only?.subjects ??
    areas.map(({ name }) => name).filter((name) => !/^core(-\d+)?$/.test(name) && name !== domainName(place));
  const ownRules = rules.filter((rule) => startsIn(rule, scope));
  const names = [nameOf(folder), ...subjects.slice(0, 6), ...areas.flatMap((area) => area.subjects ?? [])];
  return {
    name: (folder !== '.' && domainName(nameOf(folder))) || 'developer',
    description: specialistDescription({ places: [place], subjects, rules: ownRules, others: [] }),
    role: 'specialist',
    domains: domainsOf(names, rules),
    scope,
    reason: `One agent holds ${counted(rules.length, 'mined rule')} against ${breachesOf(rules)}.`,
  };
}

/** With no rule to hold, an agent can still know how the project is checked. */
function checker(scan: Scan, { folder, place, scope, areas }: TeamFolder): MinedAgent[] {
  const facts = commandFactsFor(scan, scope);
  const hasCatch = facts.some(({ kind, weight }) => kind === 'command-trap' || weight > 0.6);
  const hasMany = countFiles(areas) >= FILES_FOR_PLAIN_COMMANDS && facts.length >= COMMANDS_FOR_AN_AGENT;
  // Whoever names a folder wants an agent for it, so one command is enough.
  if (folder === '.' ? !hasCatch && !hasMany : facts.length === 0) return [];
  const reason = 'No rule was mined, so this agent only knows how to check a change.';
  const description = checksDescription(place);
  return [{ name: 'checks', description, role: 'specialist', domains: ['tests', 'lint'], scope, reason }];
}

const reviewer = ({ place, scope, rules }: TeamFolder): MinedAgent => ({
  name: 'reviewer',
  description: reviewerDescription(place, rules),
  role: 'reviewer',
  domains: ['review'],
  scope,
  reason: `${counted(rules.length, 'mined rule')} that a change can break.`,
});
