import * as z from 'zod';
import { previewChanges } from '../plan/preview.js';
import { applyChanges, checkPlan } from '../store/apply.js';
import { fenceFor } from '../text/wording.js';
import type { Run } from './run.js';

const changeSchema = z.object({ path: z.string(), before: z.string().nullable(), after: z.string().nullable() });

/** A plan as a run keeps it between showing it and writing it. `notes` are shown with it. */
export const shownPlanSchema = z.object({ changes: z.array(changeSchema), notes: z.string() });

export type ShownPlan = z.infer<typeof shownPlanSchema>;

/** A plan as a diff in Markdown, with its notes. */
export function describePlan(root: string, { changes, notes }: ShownPlan): string {
  const preview = previewChanges(checkPlan(root, changes));
  const fence = fenceFor(preview, 3);
  return `${fence}diff\n${preview}\n${fence}\n\n${notes}`.trimEnd();
}

interface Asking {
  /** Names the write in the journal. */
  label: string;
  question: string;
  /** An answer holds for one id. By default it is the label. */
  id?: string;
}

/**
 * Shows a plan, asks, and writes it. The plan must come from `run.once`, so that what is written is what was shown:
 * the store then refuses a file that has changed since. Null when the user says no.
 */
export async function writeIfAgreed(run: Run, plan: ShownPlan, { label, question, id = label }: Asking) {
  const { root } = run.repo;
  return run.once(`${id}-written`, z.array(z.string()).nullable(), () => {
    const show = describePlan(root, plan);
    if (run.isUnattended) run.tell(show);
    const options = { yes: 'make these changes', cancel: 'write nothing' };
    const isAgreed = run.isUnattended || run.choose({ id, show, question, options }) === 'yes';
    return isAgreed ? applyChanges(root, plan.changes, label) : null;
  });
}
