import * as z from 'zod';
import { type Claim, claimsOf } from '../../claims/claim.js';
import type { Material } from '../../drafting/briefs/overview.js';
import { gatherMaterial } from '../../drafting/material.js';
import { TRUTH_ONLY, testClaims } from '../../drafting/skeptic-task.js';
import { settleReview } from '../../drafting/verdicts.js';
import { changedFiles } from '../../run/closing.js';
import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Run } from '../../run/run.js';
import { printable } from '../../text/printable.js';
import { type Audit, auditTask } from './audit-task.js';
import { ADOPT, agreeOnFlags, FOR_EXISTING_AGENT } from './flags.js';
import { type Improvable, openForImprovement, planImprovement } from './plan-improvement.js';

/** The agent that the user named, and what they said about it. */
export interface Target {
  file: string;
  wishes: string;
  isAdoption: boolean;
}

export async function improveAgent(run: Run, { file, wishes, isAdoption }: Target): Promise<string> {
  const { repo } = run;
  const agent = openForImprovement(repo, file);
  if (typeof agent === 'string') return printable(agent);
  // Verdicts name statements by their place, so they hold only for the text that was judged.
  if ((await run.once('text', z.string(), () => agent.text)) !== agent.text) {
    return printable(`${file} changed while it was being checked, so nothing was written. Run the command again.`);
  }
  const material = { ...(await gatherMaterial(run)), said: wishes };
  run.tell(`Checking ${agent.statements.length} statements of ${printable(file)} against the code.`);
  const audit = await run.think(auditTask(material, agent.member, agent.statements));
  if (!audit) return 'The drafter gave no usable reply, so nothing was changed. Run the command again.';
  const tested = await testAudit(run, material, agent, audit.verdicts);
  const flags = [...agreeOnFlags(run, FOR_EXISTING_AGENT, wishes ? audit.flags : []), ...(isAdoption ? [ADOPT] : [])];
  const plan = await run.once('plan', shownPlanSchema, () => planImprovement(repo, agent, tested, flags));
  if (plan.changes.length === 0) return [printable(`Nothing to change in ${file}.`), plan.notes].join('\n\n').trim();
  const written = await writeIfAgreed(run, plan, { label: 'agent', question: 'Make these changes?' });
  if (!written) return 'Cancelled. Nothing was written.';
  return `${changedFiles(written)} Claude Code uses the new text from your next message.`;
}

/** What the skeptic refutes is not written. A line of the author's that it doubts stays, and is not tracked. */
async function testAudit(run: Run, material: Material, { member, statements }: Improvable, audit: Audit) {
  const claims = [...new Map(audit.flatMap(({ claim }) => (claim ? [[claim.id, claim]] : []))).values()];
  const titleOf = (claim: Claim) =>
    statements.find(({ id }) => id === audit.find((entry) => entry.claim === claim)?.id)?.under || 'New';
  const titled = [...new Set(claims.map(titleOf))].map((title) => ({
    title,
    ordered: false,
    claims: claims.filter((claim) => titleOf(claim) === title),
  }));
  const { review } = await testClaims(run, material, { ...member, name: 'agent' }, titled, TRUTH_ONLY);
  const { sections, dropped } = settleReview(review);
  return audit.map((entry) => {
    const { claim, action } = entry;
    const passed = claimsOf(sections).find(({ id }) => id === claim?.id);
    if (!claim || passed?.text === claim.text) return { ...entry, claim: passed };
    if (!passed)
      return {
        id: entry.id,
        action: 'doubt' as const,
        reason: [entry.reason, dropped.find(({ text }) => text === claim.text)?.reason].join(' ').trim(),
      };
    return action === 'keep'
      ? { ...entry, action: 'replace' as const, claim: passed, reason: 'it said more than the code shows' }
      : { ...entry, claim: passed };
  });
}
