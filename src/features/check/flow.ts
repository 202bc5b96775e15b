import { Repo } from '../../repo/repo.js';
import { changedFiles, leftToDo } from '../../run/closing.js';
import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Flow } from '../../run/run.js';
import { subjectOf } from '../../team/findings/finding.js';
import { findFindings } from '../../team/findings/index.js';
import { readTeam } from '../../team/read-team.js';
import { printable } from '../../text/printable.js';
import { planFix } from './plan.js';

/** `check --fix`. A plain check asks nothing, so its command needs no run. */
export const check: Flow = {
  resumable: false,
  changesTeam: true,
  async play(run) {
    const { repo } = run;
    const plan = await run.once('plan', shownPlanSchema, async () => {
      const { changes, notes } = await planFix(repo, readTeam(repo.root));
      return { changes, notes: notes.map((note) => `- ${printable(note)}`).join('\n') };
    });
    if (plan.changes.length === 0)
      return closing(repo.root, `Nothing to repair without a model.\n\n${plan.notes}`.trim());
    const written = await writeIfAgreed(run, plan, { label: 'check --fix', question: 'Make these repairs?' });
    return written ? closing(repo.root, changedFiles(written)) : 'Cancelled. Nothing was written.';
  },
};

async function closing(root: string, done: string): Promise<string> {
  const left = findFindings(subjectOf(await Repo.open(root), readTeam(root)));
  return [done, left.length > 0 ? leftToDo(left) : 'No finding is left.'].join('\n\n');
}
