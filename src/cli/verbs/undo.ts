import { UNDO_LABEL, undoChanges, undoInterrupted } from '../../store/undo.js';
import { writeWithConsent } from '../confirm.js';
import type { Verb } from '../verb.js';

const undo: Verb = async (invocation) => {
  const { root, options } = invocation;
  const restored = options.dryRun ? [] : await undoInterrupted(root);
  if (restored.length > 0) {
    return { json: { written: restored }, text: `Rolled back an interrupted write: ${restored.join(', ')}.` };
  }
  const changes = undoChanges(root);
  if (changes.length === 0) return { json: { written: [] }, text: 'Nothing to undo.' };
  const { written, text } = await writeWithConsent(invocation, changes, UNDO_LABEL);
  return { json: { written }, text };
};
export default undo;
