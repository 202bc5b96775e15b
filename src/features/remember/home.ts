import type { Profile } from '../../claims/draft.js';
import { folderOf, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { projectName } from '../../scan/ecosystems/index.js';
import { nameClash } from '../../team/create/clashes.js';
import { prefixedName } from '../../team/names.js';
import type { OpenAgent } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { isEverywhere, routeFiles } from '../../team/route/by-files.js';
import { routeText } from '../../team/route/by-text.js';
import { membersOf } from '../../team/route/members.js';

/** The agent whose rule would bring a sentence to the work that it is about. Undefined when there is none. */
export async function agentThatFits(repo: Repo, team: Team, agents: OpenAgent[], text: string, files: string[]) {
  const withRule = agents.filter(({ record }) => record.role === 'specialist' && !record.adopted);
  const members = membersOf(repo, team).filter(({ agent }) => withRule.some(({ file }) => file === agent.file));
  const [match] = files.length > 0 ? routeFiles(repo, members, files) : await routeText(repo, members, text);
  const member = match?.member ?? members.find(isEverywhere);
  return withRule.find(({ file }) => file === member?.agent.file);
}

/** A project with no manifest is named for its folder, which differs from clone to clone. The team's names then show what it is called. */
function prefixOf({ records }: Team, project: string): string {
  const names = records.filter(({ adopted }) => !adopted).map(({ name }) => name);
  const own = prefixedName(project, 'x').slice(0, -1);
  return names.some((name) => name.startsWith(own)) ? project : (names[0]?.split('-')[0] ?? project);
}

/** A new agent for the folders of these files, or with no files for the whole project. */
export function smallAgentFor(repo: Repo, team: Team, files: string[]): Profile {
  const folders = [...new Set(files.map((path) => (repo.hasFolder(path) ? path : folderOf(path))))];
  const isLocal = folders.length > 0 && !folders.includes('.');
  const prefix = repo.settings.prefix ?? prefixOf(team, projectName(repo));
  const wanted = prefixedName(prefix, isLocal ? nameOf(folders[0] as string) : 'notes');
  const isFree = (name: string) => !nameClash(team, name) && !team.records.some((record) => record.name === name);
  let name = wanted;
  for (let number = 2; !isFree(name); number++) name = `${wanted}-${number}`;
  const area = isLocal ? (folders[0] as string).slice(-100) : 'this project';
  return {
    name,
    description: `Knows what the team has said about ${area}. Use for a change there that needs a subagent.`,
    role: 'specialist',
    domains: [],
    scope: isLocal ? folders.map((folder) => `${folder}/**`) : ['**'],
  };
}
