import { CannotRun } from '../errors.js';
import { type LocatedAgent, locateAgents } from './merge/locate.js';
import type { Team } from './read-team.js';

/** The agent that a user means by a word: the record's name, with or without its prefix, the `name` in the file now, or the file. */
export function nameMeant(team: Team, word: string): string {
  const wanted = word.replace(/^@?["']?(agent-)?(\.\/)?|["']$/g, '').toLowerCase();
  const aliasesOf = (agent: LocatedAgent) => {
    const file = 'file' in agent ? agent.file : '';
    const named = team.assets.agents.find((other) => other.file === file)?.name ?? '';
    return [agent.record.name, named, file, file.replace(/^.*\/|\.md$/g, '')].map((alias) => alias.toLowerCase());
  };
  const known = [
    ...locateAgents(team).map((agent) => ({ name: agent.record.name, aliases: aliasesOf(agent) })),
    ...team.broken.map(({ name }) => ({ name, aliases: [name] })),
  ];
  const exact = known.filter(({ aliases }) =>
    [word.toLowerCase(), wanted].some((w) => w !== '' && aliases.includes(w)),
  );
  const meant = exact.length > 0 ? exact : known.filter(({ name }) => name.endsWith(`-${wanted}`));
  if (meant.length === 1 && meant[0]) return meant[0].name;
  const names = (meant.length > 1 ? meant : known).map(({ name }) => name);
  throw new CannotRun(
    `${word} ${meant.length > 1 ? 'could mean more than one agent' : 'is not an agent of this team'}.`,
    names.length > 0 ? `Name one of: ${names.join(', ')}.` : 'There is no team yet; generate one first.',
  );
}
