import { shownPlanSchema, writeIfAgreed } from '../../run/consent.js';
import type { Flow } from '../../run/run.js';
import { lastWrite, UNDO_LABEL, undoChanges, undoInterrupted } from '../../store/undo.js';
import { counted } from '../../text/wording.js';

export const undo: Flow = {
  resumable: false,
  async play(run) {
    const { root } = run.repo;
    const restored = await undoInterrupted(root);
    if (restored.length > 0) return `Rolled back an interrupted write: ${restored.join(', ')}.`;
    const plan = await run.once('plan', shownPlanSchema, () => ({
      changes: undoChanges(root),
      notes: `This takes back the last \`${lastWrite(root)?.entry.label}\`.`,
    }));
    if (plan.changes.length === 0) return 'Nothing to undo.';
    const written = await writeIfAgreed(run, plan, { label: UNDO_LABEL, question: 'Take back the last write?' });
    return written ? `Restored ${counted(written.length, 'file')}.` : 'Cancelled. Nothing was written.';
  },
};
