import { isDeepStrictEqual } from 'node:util';
import { claimsOf } from '../../claims/claim.js';
import { recordPath, skillPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { carryToExports } from '../exports/plan.js';
import { keepFirstDay } from '../fixes/first-day.js';
import { agentAfter, type OpenAgent, openAgents, openSharedSkills } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { serialiseRecord, wasAdded } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { mergeWiredKeys, pathsFor, wiredKeysOf } from './agent-keys.js';
import { installGuard, isGuardWanted } from './committed-guard.js';
import { obstacles } from './obstacles.js';
import { outputsFor } from './outputs.js';
import { projectServers, serversFor } from './servers.js';
import { planSharedRules } from './shared-rule.js';
import { removeIdleGuard, unwire } from './unwire.js';
import { needsUpgrade, upgradeNotes, withoutOldLimit } from './upgrade.js';
import { addMissingRule, followAgent, removeWiringFile } from './wiring-files.js';

/** Adds to a refresh's plan all that follows from it for the wiring and the exports. With `only`, no other agent or its wiring is touched. */
export function planRewiring(plan: TeamPlan, repo: Repo, team: Team, only?: string): void {
  if (team.records.length === 0) return;
  plan.notes.push(...unwire(plan, team).map(({ file, reason }) => `Kept ${file}: ${reason}`));
  if (only === undefined) removeEmptySkills(plan, team);
  const agents = openAgents(repo.root, team).flatMap((agent) => agentAfter(plan, agent) ?? []);
  const records = agents.map(({ record }) => record);
  for (const agent of agents) {
    const { name, adopted } = agent.record;
    if ((only ?? name) !== name || adopted || agent.state === 'unreadable') continue;
    const isUpgrade = team.records.some((stored) => stored.name === name && needsUpgrade(stored));
    const rewired = agent.state === 'present' ? rewireAgent(plan, repo, agent, isUpgrade) : agent;
    const { record } = rewired;
    const followed = followAgent(plan, rewired);
    const wiring = [...addMissingRule(plan, team, rewired), ...followed.wiringFiles];
    const outputs = outputsFor(repo, record, records);
    const next = { ...record, outputs, wiring: wiring.length > 0 ? wiring : record.wiring && [] };
    if (serialiseRecord(next) !== serialiseRecord(agent.record)) plan.saveRecord(next);
    plan.notes.push(...followed.notes);
    if (rewired.state === 'present' && isUpgrade) plan.notes.push(...upgradeNotes(plan, rewired, wiring));
    if (!isDeepStrictEqual(outputs, record.outputs))
      plan.notes.push(`${recordPath(name)}: The guard's list of generated files is brought up to date.`);
  }
  if (only === undefined) planSharedRules(plan, team);
  if (!repo.settings.commitGuard) removeIdleGuard(plan, team);
  plan.notes.push(...obstacles(plan, repo));
  keepFirstDay(plan, repo, team);
  carryToExports(plan, team);
}

/** Plans an agent's front matter and fixed lines, and gives the agent as they leave it. */
function rewireAgent(plan: TeamPlan, repo: Repo, agent: OpenAgent, isUpgrade: boolean): OpenAgent {
  const earlier = wiredKeysOf(agent.record);
  const isAdded = wasAdded(agent.record);
  const keys = {
    skills: earlier.skills.filter((skill) => plan.read(skillPath(skill)) !== null),
    servers: isAdded || repo.once(projectServers) === undefined ? earlier.servers : serversFor(repo, agent.record),
    isGuarded: isGuardWanted(plan, repo.settings),
    paths: pathsFor(agent.record),
  };
  if (keys.isGuarded) installGuard(plan);
  const { record, conflicts, ...merged } = mergeWiredKeys(agent.record, agent.text, keys);
  const text = isUpgrade ? withoutOldLimit(merged.text) : merged.text;
  plan.add({ path: agent.file, before: agent.text, after: text });
  plan.notes.push(...conflicts.map((note) => `${agent.file}: ${note}`));
  return { ...agent, text, record: { ...record, ...(isAdded && { added: true }) } };
}

function removeEmptySkills(plan: TeamPlan, team: Team): void {
  for (const { record } of openSharedSkills(plan, team)) {
    const file = skillPath(record.name);
    if (claimsOf(record.sections).length > 0 || !plan.holds(file, record.lines)) continue;
    plan.write(file, null);
    for (const rule of record.wiring ?? []) removeWiringFile(plan, rule);
    plan.deleteRecord(record.name);
    plan.notes.push(`${file}: No claim is left in it, so it is deleted.`);
  }
}
