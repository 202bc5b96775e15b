import MiniSearch from 'minisearch';
import type { Profile } from '../../claims/draft.js';
import { agentPath } from '../../repo/layout.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { stemsIn } from '../../text/search-words.js';
import type { Team } from '../read-team.js';
import type { AgentRecord } from '../record.js';

/** Why a new agent cannot take this name, if something that is not our own agent of that name is in the way. */
export function nameClash(team: Team, name: string): string | undefined {
  const broken = team.broken.find((record) => record.name.toLowerCase() === name);
  if (broken) return broken.problem;
  if (team.shared.some((record) => record.name === name)) return "the team's shared skill has that name";
  const isOurs = team.records.some((record) => record.name === name);
  const holder = team.assets.agents.find(
    (agent) =>
      (agent.name?.toLowerCase() === name || agent.file.toLowerCase() === agentPath(name)) &&
      !(isOurs && agent.origin === 'project'),
  );
  return holder && `${holder.file} already has that name`;
}

/** Our agent that already does this one's job: it has the same name, or the same role over most of the same files. */
export function coveredBy(repo: Repo, team: Team, profile: Profile): AgentRecord | undefined {
  const files = repo.files.filter(pathMatcher(profile.scope));
  return (
    team.records.find((record) => record.name === profile.name) ??
    team.records.find(
      (record) => record.role === profile.role && files.filter(pathMatcher(record.scope)).length > files.length / 2,
    )
  );
}

/** The existing agents and skills that seem to be for the same work, going by the words of their names and descriptions. */
export function overlapsOf(team: Team, profile: Profile): string[] {
  const index = new MiniSearch({
    fields: ['name', 'description'],
    idField: 'file',
    tokenize: (text) => [...stemsIn(text).keys()],
  });
  const others = [...team.assets.agents.filter((agent) => agent.loads), ...team.assets.skills];
  index.addAll(others.filter((other) => other.name !== profile.name));
  const ownPart = profile.name.slice(profile.name.indexOf('-') + 1);
  const subject = profile.role === 'specialist' ? [ownPart, ...profile.domains] : [profile.role];
  return index
    .search(subject.join(' '))
    .filter(({ terms, match }) => terms.length >= 2 || Object.values(match).some((fields) => fields.includes('name')))
    .slice(0, 3)
    .map(({ id }) => String(id));
}
