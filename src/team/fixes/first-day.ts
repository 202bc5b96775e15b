import { isTracked } from '../../repo/git.js';
import { recordPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import type { Team } from '../read-team.js';
import type { TeamPlan } from '../team-plan.js';
import { learntBy } from './unread.js';

/**
 * A record that is not committed has only `generatedAt` to say which fixes are new. Where a plan moves that date, this keeps
 * the earlier one, so that a repair does not make the fixes before it count as read.
 */
export function keepFirstDay(plan: TeamPlan, repo: Repo, team: Team): void {
  for (const stored of team.records) {
    const next = plan.recordAfter(stored);
    if (!next || next.learnt || next.generatedAt === stored.generatedAt) continue;
    if (repo.isGit && !isTracked(repo.root, recordPath(stored.name)))
      plan.saveRecord({ ...next, learnt: learntBy(stored) });
  }
}
