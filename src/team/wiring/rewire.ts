import { isDeepStrictEqual } from 'node:util';
import { claimsOf } from '../../claims/claim.js';
import { PlannedFiles } from '../../plan/planned-files.js';
import type { Repo } from '../../repo/repo.js';
import type { LocatedAgent } from '../merge/locate.js';
import { type OpenAgent, openAgents } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { recordPath, serialiseRecord } from '../record.js';
import type { RevisionPlan } from '../update/revision.js';
import { mergeWiredKeys, wiredKeysOf } from './agent-keys.js';
import { installGuard, isGuardWanted } from './committed-guard.js';
import { followAgent } from './entrances.js';
import { obstacles } from './obstacles.js';
import { outputsFor } from './outputs.js';
import { projectServers, serversFor } from './servers.js';
import { openSharedSkills } from './shared-skills.js';
import { skillPath } from './skill-names.js';
import { removeIdleGuard, unwire } from './unwire.js';

/** Adds to a refresh's plan all that follows from it for the wiring. With `only`, no file of another agent is touched. */
export function withWiring(repo: Repo, team: Team, plan: RevisionPlan, only?: string): RevisionPlan {
  if (team.records.length === 0) return plan;
  const files = new PlannedFiles(repo.root, plan.changes);
  const notes = [...plan.notes, ...unwire(files, team).map(({ file, reason }) => `Kept ${file}: ${reason}`)];
  if (only === undefined) notes.push(...removeEmptySkills(files, team));
  const agents = openAgents(repo.root, team).flatMap((agent) => asPlanned(files, agent) ?? []);
  const records = agents.map(({ record }) => record);
  for (const agent of agents) {
    const { name, adopted, wiring } = agent.record;
    if ((only ?? name) !== name || adopted || agent.state === 'unreadable') continue;
    const followed = followAgent(files, agent);
    const { record, conflicts } =
      agent.state === 'present' ? rewireAgent(files, repo, agent) : { ...agent, conflicts: [] };
    const outputs = outputsFor(repo, record, records);
    const next = serialiseRecord({ ...record, outputs, wiring: wiring && followed.entrances });
    if (next !== serialiseRecord(agent.record)) files.replace(recordPath(name), next);
    notes.push(...conflicts, ...followed.notes);
    if (!isDeepStrictEqual(outputs, record.outputs))
      notes.push(`${recordPath(name)}: The guard's list of generated files is brought up to date.`);
  }
  if (!repo.settings.commitGuard) removeIdleGuard(files, team);
  return { changes: files.changes, notes: [...notes, ...obstacles(files, repo)] };
}

/** Undefined when the plan retires the agent. */
function asPlanned(files: PlannedFiles, agent: LocatedAgent): LocatedAgent | undefined {
  const change = files.changes.find(({ path }) => path === recordPath(agent.record.name));
  if (!change) return agent;
  if (change.after === null) return undefined;
  const record = JSON.parse(change.after);
  return agent.state === 'present'
    ? { ...agent, record, text: files.read(agent.file) ?? agent.text }
    : { ...agent, record };
}

function rewireAgent(files: PlannedFiles, repo: Repo, agent: OpenAgent) {
  const earlier = wiredKeysOf(agent.record);
  // An agent from `add` is as its author drafted it, and gets no server.
  const choosesServers = agent.record.wiring !== undefined && repo.once(projectServers) !== undefined;
  const keys = {
    skills: earlier.skills.filter((skill) => files.read(skillPath(skill)) !== null),
    servers: choosesServers ? serversFor(repo, agent.record) : earlier.servers,
    isGuarded: isGuardWanted(files, repo.settings),
  };
  if (keys.isGuarded) installGuard(files);
  const { record, text, conflicts } = mergeWiredKeys(agent.record, agent.text, keys);
  files.write(agent.file, text);
  return { record, conflicts: conflicts.map((conflict) => `${agent.file}: ${conflict}`) };
}

function removeEmptySkills(files: PlannedFiles, team: Team): string[] {
  return openSharedSkills(files.root, team, files.changes).flatMap(({ record }) => {
    const file = skillPath(record.name);
    if (claimsOf(record.sections).length > 0 || !files.holds(file, record.lines)) return [];
    for (const path of [file, recordPath(record.name)]) files.write(path, null);
    return `${file}: No claim is left in it, so it is deleted.`;
  });
}
