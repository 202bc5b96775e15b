import * as z from 'zod';
import { changedFiles } from '../../run/closing.js';
import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Flow } from '../../run/run.js';
import { readTeam } from '../../team/read-team.js';
import { printable } from '../../text/printable.js';
import { AFTER_EXPORT, planExport } from './plan.js';

const STOP = '--stop';

export const exportTeam: Flow = {
  resumable: false,
  changesTeam: true,
  flags: [STOP],
  async play(run) {
    const { repo } = run;
    const isStopping = run.flags.includes(STOP);
    const plan = await run.once('plan', shownPlanSchema.extend({ idle: z.string() }), () => {
      const planned = planExport(repo, readTeam(repo.root), run.words, isStopping);
      return { ...planned, notes: planned.notes.map((note) => `- ${printable(note)}`).join('\n') };
    });
    if (plan.changes.length === 0) return `${plan.idle}\n\n${plan.notes}`.trim();
    const written = await writeIfAgreed(run, plan, { label: 'export', question: 'Make these changes?' });
    if (!written) return 'Cancelled. Nothing was written.';
    return isStopping ? changedFiles(written) : `${changedFiles(written)} ${AFTER_EXPORT}`;
  },
};
