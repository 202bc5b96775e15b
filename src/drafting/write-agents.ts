import * as z from 'zod';
import type { Change } from '../plan/change.js';
import type { Run } from '../run/run.js';
import { applyChanges } from '../store/apply.js';
import { recover } from '../store/recover.js';
import { type AgentReport, agentReportSchema, type Drafted, planNewAgents } from '../team/create/plan-agents.js';
import { readTeam } from '../team/read-team.js';
import type { Material } from './briefs/overview.js';

const DELIVER = { number: 6, name: 'checking anchors and writing', output: z.array(agentReportSchema) };

/** Phase 6 for new agents. `label` names the write in the journal, and `amend` has the last word on the plan. */
export function writeAgents(
  run: Run,
  { repo, scan, sources }: Material,
  drafted: Drafted[],
  label: string,
  amend = (changes: Change[]) => changes,
): Promise<AgentReport[]> {
  return run.phase(DELIVER, async () => {
    await recover(repo.root);
    const citable = { facts: () => scan.facts, sources: sources.map(({ id }) => id) };
    const { changes, reports } = planNewAgents(repo, readTeam(repo.root), drafted, citable);
    await applyChanges(repo.root, amend(changes), label);
    return reports;
  });
}
