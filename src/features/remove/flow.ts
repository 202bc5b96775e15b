import { changedFiles } from '../../run/closing.js';
import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Flow } from '../../run/run.js';
import { nameMeant } from '../../team/agent-meant.js';
import { readTeam } from '../../team/read-team.js';
import { describeKept, planRemoval } from '../../team/update/removal.js';

export const remove: Flow = {
  resumable: false,
  changesTeam: true,
  async play(run) {
    const { root } = run.repo;
    const plan = await run.once('plan', shownPlanSchema, async () => {
      const team = readTeam(root);
      const removal = planRemoval(root, team, run.words === '' ? undefined : nameMeant(team, run.words));
      return { changes: removal.changes, notes: describeKept(removal.kept) };
    });
    if (plan.changes.length === 0) return `Nothing to remove.\n\n${plan.notes}`.trim();
    const removed = await writeIfAgreed(run, plan, { label: 'remove', question: 'Delete these files?' });
    if (!removed) return 'Cancelled. Nothing was removed.';
    return `${changedFiles(removed, 'Removed')}\n\n${plan.notes}`.trim();
  },
};
