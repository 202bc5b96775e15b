import { CannotRun } from '../errors.js';
import { nameOf } from '../repo/paths.js';
import { locateAgents } from './merge/locate.js';
import type { Team } from './read-team.js';

/** An agent that a user can name. One that was written by hand has no record, and one that was deleted has no file. */
interface Nameable {
  record?: string;
  file?: string;
  /** The `name` in its file now. */
  name?: string | null;
}

/** Every agent that Claude Code knows here, and every record. */
export function nameableAgents(team: Team): Nameable[] {
  const located = locateAgents(team).map((agent) => ({
    record: agent.record.name,
    file: 'file' in agent ? agent.file : undefined,
  }));
  const files = team.assets.agents.map(({ file, name }) => ({
    file,
    name,
    ...located.find((ours) => ours.file === file),
  }));
  const withoutFile = located.filter(({ file }) => !files.some((other) => other.file === file));
  return [...files, ...withoutFile, ...team.broken.map(({ name }) => ({ record: name }))];
}

/** The agents that a word names: by their record, the `name` in their file, or the file. A record's name may lack its prefix. */
export function agentsCalled(agents: Nameable[], word: string, mayLackPrefix = true): Nameable[] {
  const plain = word.replace(/^@?["']?(agent-)?(\.\/)?|["']$/g, '').toLowerCase();
  const namesOf = ({ record, name, file = '' }: Nameable) => [
    record,
    name,
    file,
    nameOf(file),
    nameOf(file).replace(/\.md$/i, ''),
  ];
  const exact = [word.toLowerCase(), plain].map((wanted) =>
    agents.filter((agent) => namesOf(agent).some((name) => name && name.toLowerCase() === wanted)),
  );
  return (
    exact.find((found) => found.length > 0) ??
    agents.filter(({ record }) => mayLackPrefix && record?.endsWith(`-${plain}`))
  );
}

/** The name of the one record that a word means. */
export function nameMeant(team: Team, word: string): string {
  const known = nameableAgents(team).filter(({ record }) => record !== undefined);
  const meant = agentsCalled(known, word);
  if (meant.length === 1 && meant[0]?.record) return meant[0].record;
  const names = (meant.length > 1 ? meant : known).map(({ record }) => record);
  throw new CannotRun(
    `${word} ${meant.length > 1 ? 'could mean more than one agent' : 'is not an agent of this team'}.`,
    names.length > 0 ? `Name one of: ${names.join(', ')}.` : 'There is no team yet; generate one first.',
  );
}
