import { mapClaims, type Section } from '../../claims/claim.js';
import { agentPath, GUARD_FILE, skillPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { claude } from '../../targets/claude/render/index.js';
import { wiringPath } from '../../targets/claude/render/wiring.js';
import type { WiredKeys, WiringPlace } from '../../targets/target.js';
import { carryToExports } from '../exports/plan.js';
import type { Team } from '../read-team.js';
import { type AgentRecord, FORMAT_VERSION } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { pathsFor } from './agent-keys.js';
import { installGuard, isGuardWanted } from './committed-guard.js';
import { outputsFor } from './outputs.js';
import { serversFor } from './servers.js';
import { planSharedRules } from './shared-rule.js';
import { type Sharing, shareClaims } from './sharing.js';
import { chooseRecipes, chooseRule } from './wiring-files.js';

/** How one agent is wired, for the user. */
export interface Wired {
  wiring: Array<{ file: string; purpose: string }>;
  servers: string[];
}

function withoutShared(sections: Section[], { claims }: Sharing): Section[] {
  return mapClaims(sections, (claim) => (claims.some(({ text }) => text === claim.text) ? undefined : claim));
}

/** Plans the files of new agents together with their wiring. No file that exists is changed, but for our own guard and shared rule. */
export function planWiredAgents(plan: TeamPlan, repo: Repo, team: Team, records: AgentRecord[]): Map<string, Wired> {
  const sharing = shareClaims(
    plan,
    repo,
    team,
    records.filter(({ added }) => !added),
  );
  const skills = sharing?.created ? [sharing.created] : [];
  const isGuarded = records.length > 0 && isGuardWanted(plan, repo.settings);
  const skillNames = new Set(skills.map(({ name }) => name));
  const agents = records.map((record) => {
    const shared = sharing?.agents.includes(record) ? sharing : undefined;
    const own = { ...record, sections: shared ? withoutShared(record.sections, shared) : record.sections };
    const servers = own.added ? [] : serversFor(repo, own);
    const keys = { skills: shared ? [shared.skill] : [], servers, isGuarded, paths: pathsFor(own) };
    if (own.role !== 'specialist') return { ...own, keys, wiring: [] };
    const recipes = own.added ? [] : chooseRecipes(plan, team, own, skillNames);
    return { ...own, keys, wiring: [chooseRule(plan, team, own.name) ?? [], recipes].flat() };
  });

  const files = claude.render({ agents, skills });
  const linesOf = (path: string) => files.get(path)?.split('\n') ?? [];
  const create = (path: string) => plan.add({ path, before: null, after: files.get(path) ?? null });
  for (const { keys: _, wiring, ...record } of agents) {
    create(agentPath(record.name));
    plan.createRecord({
      ...record,
      lines: linesOf(agentPath(record.name)),
      wiring: wiring.map((place) => ({ ...place, lines: linesOf(wiringPath(place)) })),
      outputs: outputsFor(repo, record, [...team.records, ...records]),
    });
  }
  for (const skill of skills) {
    const lines = linesOf(skillPath(skill.name));
    create(skillPath(skill.name));
    plan.createRecord({ ...skill, formatVersion: FORMAT_VERSION, kind: 'skill', tombstones: [], lines });
  }
  if (isGuarded) installGuard(plan);
  for (const place of agents.flatMap(({ wiring }) => wiring)) create(wiringPath(place));
  if (agents.some(({ keys }) => keys.skills.length > 0)) planSharedRules(plan, team);
  if (agents.length > 0) carryToExports(plan, team);
  return new Map(agents.map(({ name, keys, wiring }) => [name, describeWiring(keys, wiring)]));
}

function describeWiring({ skills, servers, isGuarded }: WiredKeys, places: WiringPlace[]): Wired {
  const purposeOf = ({ kind, name }: WiringPlace) =>
    kind === 'rule'
      ? 'brings its claims to any conversation that reads a file in its scope'
      : `/${name} runs its recipe`;
  const wiring = [
    ...places.map((place) => ({ file: wiringPath(place), purpose: purposeOf(place) })),
    ...skills.map((skill) => ({ file: skillPath(skill), purpose: 'preloads the claims that it shares' })),
    ...(isGuarded ? [{ file: GUARD_FILE, purpose: 'guards it without the plugin' }] : []),
  ];
  return { wiring, servers };
}
