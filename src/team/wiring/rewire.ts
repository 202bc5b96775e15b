import { isDeepStrictEqual } from 'node:util';
import { claimsOf } from '../../claims/claim.js';
import { recordPath, skillPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { agentAfter, type OpenAgent, openAgents, openSharedSkills } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { serialiseRecord } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { mergeWiredKeys, wiredKeysOf } from './agent-keys.js';
import { installGuard, isGuardWanted } from './committed-guard.js';
import { obstacles } from './obstacles.js';
import { outputsFor } from './outputs.js';
import { projectServers, serversFor } from './servers.js';
import { removeIdleGuard, unwire } from './unwire.js';
import { followAgent } from './wiring-files.js';

/** Adds to a refresh's plan all that follows from it for the wiring. With `only`, no file of another agent is touched. */
export function planRewiring(plan: TeamPlan, repo: Repo, team: Team, only?: string): void {
  if (team.records.length === 0) return;
  plan.notes.push(...unwire(plan, team).map(({ file, reason }) => `Kept ${file}: ${reason}`));
  if (only === undefined) removeEmptySkills(plan, team);
  const agents = openAgents(repo.root, team).flatMap((agent) => agentAfter(plan, agent) ?? []);
  const records = agents.map(({ record }) => record);
  for (const agent of agents) {
    const { name, adopted, wiring } = agent.record;
    if ((only ?? name) !== name || adopted || agent.state === 'unreadable') continue;
    const followed = followAgent(plan, agent);
    const record = agent.state === 'present' ? rewireAgent(plan, repo, agent) : agent.record;
    const outputs = outputsFor(repo, record, records);
    const next = { ...record, outputs, wiring: wiring && followed.wiringFiles };
    if (serialiseRecord(next) !== serialiseRecord(agent.record)) plan.saveRecord(next);
    plan.notes.push(...followed.notes);
    if (!isDeepStrictEqual(outputs, record.outputs))
      plan.notes.push(`${recordPath(name)}: The guard's list of generated files is brought up to date.`);
  }
  if (!repo.settings.commitGuard) removeIdleGuard(plan, team);
  plan.notes.push(...obstacles(plan, repo));
}

function rewireAgent(plan: TeamPlan, repo: Repo, agent: OpenAgent) {
  const earlier = wiredKeysOf(agent.record);
  // An agent from `add` is as its author drafted it, and gets no server.
  const choosesServers = agent.record.wiring !== undefined && repo.once(projectServers) !== undefined;
  const keys = {
    skills: earlier.skills.filter((skill) => plan.read(skillPath(skill)) !== null),
    servers: choosesServers ? serversFor(repo, agent.record) : earlier.servers,
    isGuarded: isGuardWanted(plan, repo.settings),
  };
  if (keys.isGuarded) installGuard(plan);
  const { record, text, conflicts } = mergeWiredKeys(agent.record, agent.text, keys);
  plan.add({ path: agent.file, before: agent.text, after: text });
  plan.notes.push(...conflicts.map((conflict) => `${agent.file}: ${conflict}`));
  return record;
}

function removeEmptySkills(plan: TeamPlan, team: Team): void {
  for (const { record } of openSharedSkills(plan, team)) {
    const file = skillPath(record.name);
    if (claimsOf(record.sections).length > 0 || !plan.holds(file, record.lines)) continue;
    plan.write(file, null);
    plan.deleteRecord(record.name);
    plan.notes.push(`${file}: No claim is left in it, so it is deleted.`);
  }
}
