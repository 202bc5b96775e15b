import { CannotRun } from '../errors.js';
import { readStored } from '../repo/stored.js';
import { type LocatedAgent, locateAgents, locateClaims } from './merge/locate.js';
import type { Team } from './read-team.js';
import { recordPath } from './record.js';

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

export function whyClosed(agent: Exclude<LocatedAgent, OpenAgent>): string {
  if (agent.state === 'unreadable') return agent.problem;
  const { name } = agent.record;
  return `The file of ${name} was deleted, so the agent does not return. To start afresh, run /agent-team-creator:remove ${name}, which deletes ${recordPath(name)}.`;
}
