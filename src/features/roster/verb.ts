import { loadHistory } from '../../repo/history.js';
import { Repo } from '../../repo/repo.js';
import { readTeam } from '../../team/read-team.js';
import { arrivalsOf, describeEditCost, editCost } from '../../team/route/arriving.js';
import { coverageOf, describeCoverage } from '../../team/route/coverage.js';
import { membersOf } from '../../team/route/members.js';
import { teamFiles } from '../../team/team-claims.js';
import { TeamPlan } from '../../team/team-plan.js';
import type { Verb } from '../../terminal/verb.js';
import { rosterDiagram, rosterEntry, rosterText } from './view.js';

const roster: Verb = async ({ root, options }) => {
  const repo = await Repo.open(root);
  const team = readTeam(root);
  const members = membersOf(repo, team);
  const arrivals = arrivalsOf(team, teamFiles(new TeamPlan(root), team));
  const agents = members.map((member) => rosterEntry(team, member, arrivals));
  const { commits } = await loadHistory(repo);
  const coverage = coverageOf(members, commits) ?? null;
  const edit = editCost(arrivals, commits, repo.files) ?? null;
  const json = { agents, coverage, edit, mermaid: rosterDiagram(agents) };
  if (agents.length === 0)
    return { json, text: 'This project has no agents that load. /agent-team-creator:generate makes a team.' };
  const view = options.mermaid ? json.mermaid : rosterText(agents);
  return {
    json,
    text: [view, ...(edit ? [describeEditCost(edit)] : []), ...(coverage ? [describeCoverage(coverage)] : [])].join(
      '\n\n',
    ),
  };
};

export default roster;
