import type { Repo } from '../repo/repo.js';
import { readTeam } from '../team/read-team.js';
import { findingsLeft } from '../team/repair/repair-team.js';
import type { TeamPlan } from '../team/team-plan.js';
import { paragraph } from './findings.js';
import type { Invocation } from './verb.js';

/** The end of a verb that repairs: what is still to do. A dry run tells what would be left. */
export function whatIsLeft(repo: Repo, { options }: Invocation, plan: TeamPlan, only?: string) {
  const findings = findingsLeft(repo, readTeam(repo.root), only, options.dryRun ? plan : undefined);
  const paragraphs = findings.length > 0 ? ['Left to do:', ...findings.map(paragraph)] : [];
  return { findings, paragraphs, failed: findings.some(({ severity }) => severity === 'error') };
}
