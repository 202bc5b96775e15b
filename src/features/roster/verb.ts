import { loadHistory } from '../../repo/history.js';
import { Repo } from '../../repo/repo.js';
import { readTeam } from '../../team/read-team.js';
import { coverageOf, describeCoverage } from '../../team/route/coverage.js';
import { membersOf } from '../../team/route/members.js';
import type { Verb } from '../../terminal/verb.js';
import { rosterDiagram, rosterEntry, rosterText } from './view.js';

const roster: Verb = async ({ root, options }) => {
  const repo = await Repo.open(root);
  const team = readTeam(root);
  const members = membersOf(repo, team);
  const agents = members.map((member) => rosterEntry(team, member));
  const coverage = coverageOf(members, (await loadHistory(repo)).commits) ?? null;
  const json = { agents, coverage, mermaid: rosterDiagram(agents) };
  if (agents.length === 0)
    return { json, text: 'This project has no agents that load. /agent-team-creator:generate makes a team.' };
  const view = options.mermaid ? json.mermaid : rosterText(agents);
  return { json, text: [view, ...(coverage ? [describeCoverage(coverage)] : [])].join('\n\n') };
};

export default roster;
