import { interruptedChanges, UNDO_LABEL, undoChanges, undoInterrupted } from '../../store/undo.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import type { Verb } from '../../terminal/verb.js';

const undo: Verb = async (invocation) => {
  const { root, options } = invocation;
  const restored = options.dryRun ? [] : await undoInterrupted(root);
  if (restored.length > 0) {
    return { json: { written: restored }, text: `Rolled back an interrupted write: ${restored.join(', ')}.` };
  }
  const interrupted = interruptedChanges(root);
  const changes = interrupted.length > 0 ? interrupted : undoChanges(root);
  if (changes.length === 0) return { json: { written: [] }, text: 'Nothing to undo.' };
  const { written, text } = await writeWithConsent(invocation, changes, UNDO_LABEL);
  const note = interrupted.length > 0 ? 'The last write was interrupted, and undo would roll it back:\n' : '';
  return { json: { written }, text: note + text };
};
export default undo;
