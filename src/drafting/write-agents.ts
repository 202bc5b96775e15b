import * as z from 'zod';
import type { Run } from '../run/run.js';
import { applyChanges } from '../store/apply.js';
import { type AgentReport, agentReportSchema, type Drafted, planNewAgents } from '../team/create/plan-agents.js';
import { carryToExports } from '../team/exports/plan.js';
import { readTeam } from '../team/read-team.js';
import type { TeamPlan } from '../team/team-plan.js';
import type { Material } from './briefs/overview.js';

const DELIVER = { number: 6, name: 'checking anchors and writing', output: z.array(agentReportSchema) };

/** The last phase for new agents. `label` names the write in the journal, and `amend` may change the plan before it is written. */
export function writeAgents(
  run: Run,
  { repo, scan, sources }: Material,
  drafted: Drafted[],
  label: string,
  amend?: (plan: TeamPlan) => void,
): Promise<AgentReport[]> {
  return run.phase(DELIVER, async () => {
    const citable = { facts: () => scan.facts, sources: sources.map(({ id }) => id) };
    const team = readTeam(repo.root);
    const { plan, reports } = planNewAgents(repo, team, drafted, citable);
    amend?.(plan);
    if (amend && plan.changes.length > 0) carryToExports(plan, team);
    await applyChanges(repo.root, plan.changes, label);
    // Notes on the whole plan, such as an export that was kept, are shown once, after the last agent.
    reports.at(-1)?.notes.push(...plan.notes);
    return reports;
  });
}
