import { CannotRun } from '../errors.js';
import { recordPath, skillPath } from '../repo/layout.js';
import { readStored } from '../repo/stored.js';
import { type Located, type LocatedAgent, locateAgents, locateClaims } from './merge/locate.js';
import type { Team } from './read-team.js';
import type { SkillRecord } from './record.js';
import { TeamPlan } from './team-plan.js';

/** An agent or a shared skill whose file is there and can be read. */
export type OpenFile = Extract<Located, { state: 'present' }>;
export type OpenAgent = Extract<LocatedAgent, { state: 'present' }>;

/** Our agents, ready to be changed: each `text` is exact, with its BOM and line ends. */
export function openAgents(root: string, team: Team): LocatedAgent[] {
  return locateAgents(team).map((agent) => {
    if (agent.state !== 'present') return agent;
    const { record, file } = agent;
    try {
      const text = readStored(root, file) ?? '';
      if (/\r(?!\n)/.test(text) && !text.trimEnd().includes('\n'))
        throw new CannotRun(`${file} ends its lines with CR alone.`, 'Save it with LF or CRLF.');
      return { ...agent, text, claims: locateClaims(record, text) };
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      return { record, state: 'unreadable', file, problem: error.message };
    }
  });
}

/** The agents, and then the shared skills, ready to be changed. */
export const openFiles = (root: string, team: Team): Located[] => [
  ...openAgents(root, team),
  ...openSharedSkills(new TeamPlan(root), team),
];

/** The shared skills as a plan would leave them. */
export function openSharedSkills(plan: TeamPlan, team: Team): Array<Located<SkillRecord>> {
  return team.shared.map((stored) => {
    const record = plan.recordAfter(stored) ?? stored;
    const file = skillPath(record.name);
    const text = plan.read(file);
    if (text === null) return { record, state: 'deleted' };
    if (text?.trim() && !/^<{7} /m.test(text))
      return { record, state: 'present', file, text, claims: locateClaims(record, text) };
    const problem = `${file} is empty, has a merge conflict or cannot be read. Restore it from git, or delete it.`;
    return { record, state: 'unreadable', file, problem };
  });
}

/** An agent as a plan would leave it. Undefined when the plan takes it out. */
export function agentAfter(plan: TeamPlan, agent: LocatedAgent): LocatedAgent | undefined {
  const record = plan.recordAfter(agent.record);
  if (record === agent.record) return agent;
  if (!record || agent.state !== 'present') return record && { ...agent, record };
  const text = plan.read(agent.file) ?? agent.text;
  return { ...agent, record, text, claims: locateClaims(record, text) };
}

export function whyClosed(agent: Exclude<LocatedAgent, OpenAgent>): string {
  if (agent.state === 'unreadable') return agent.problem;
  const { name } = agent.record;
  return `The file of ${name} was deleted, so the agent does not return. To start afresh, run /agent-team-creator:remove ${name}, which deletes ${recordPath(name)}.`;
}
