import { isShallow, loadHistory } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import { withCommandsFor } from '../../scan/commands/folder-commands.js';
import { draftedFromFacts, planNewAgents } from '../../team/create/plan-agents.js';
import { overlapWarnings, proposeMinedAgents } from '../../team/mined/proposals.js';
import type { Team } from '../../team/read-team.js';
import { withFollowedScopes } from '../../team/repair/follow-scope.js';
import { scannedOnce } from '../../team/repair/repair-team.js';
import { planUpkeep } from '../../team/reread/upkeep.js';
import { coverageOf } from '../../team/route/coverage.js';

/** Plans the repairs of the team that exists, and then an agent from mined facts for each area that no agent covers. */
export async function planMinedTeam(repo: Repo, team: Team, folder: string | undefined) {
  const scan = withCommandsFor(repo, await scannedOnce(repo), folder);
  const plan = await planUpkeep(repo, team);
  const hasRepairs = plan.changes.length > 0;
  const followed = withFollowedScopes(repo, team);
  // Areas are drawn from history, so a clone without it would divide the same project differently.
  const isSettled = team.records.length > 0 && folder === undefined && isShallow(repo);
  const { proposals, blocked } = isSettled
    ? { proposals: [], blocked: [] }
    : proposeMinedAgents(repo, followed, scan, folder);
  const drafted = proposals.map((proposal) => draftedFromFacts(scan, proposal));
  const { reports } = planNewAgents(repo, team, drafted, { facts: () => scan.facts, sources: [] }, plan);
  const hasNewAgents = reports.some(({ file }) => file !== null);
  const warnings = [...scan.notices, ...blocked, ...overlapWarnings(team, proposals)];
  const coverage = hasNewAgents
    ? coverageOf([...followed.records, ...proposals], (await loadHistory(repo)).commits)
    : undefined;
  return { plan, hasRepairs, hasNewAgents, isBlocked: blocked.length > 0, reports, warnings, coverage };
}
