import type { Repo } from '../repo/repo.js';
import { readTeam } from '../team/read-team.js';
import { findingsLeft } from '../team/repair/repair-team.js';
import type { RevisionPlan } from '../team/update/revision.js';
import { printable } from '../text/printable.js';
import { paragraph } from './findings.js';
import type { Invocation } from './verb.js';

/** The end of a verb that repairs: why it did what it did, and what is still to do. A dry run tells what would be left. */
export function whatIsLeft(repo: Repo, { options }: Invocation, plan: RevisionPlan, only?: string) {
  const findings = findingsLeft(repo, readTeam(repo.root), only, options.dryRun ? plan.changes : []);
  const paragraphs = [
    // With a plan to show, its reasons were shown beside it.
    plan.changes.length > 0 ? '' : plan.notes.map(printable).join('\n'),
    ...(findings.length > 0 ? ['Left to do:', ...findings.map(paragraph)] : []),
  ];
  return { findings, paragraphs, failed: findings.some(({ severity }) => severity === 'error') };
}
