import { readPending } from '../../store/journal.js';
import { recover } from '../../store/recover.js';
import { UNDO_LABEL, undoChanges } from '../../store/undo.js';
import { writeWithConsent } from '../confirm.js';
import type { Verb } from '../verb.js';

const undo: Verb = async (invocation) => {
  const { root, options } = invocation;
  // An interrupted write is the last write, so rolling it back is the whole undo. An interrupted undo starts again.
  const wasUndoing = readPending(root)?.undoes !== undefined;
  const restored = options.dryRun ? [] : await recover(root);
  if (restored.length > 0 && !wasUndoing) {
    return { json: { written: restored }, text: `Rolled back an interrupted write: ${restored.join(', ')}.` };
  }
  const changes = undoChanges(root);
  if (changes.length === 0) return { json: { written: [] }, text: 'Nothing to undo.' };
  const { written, text } = await writeWithConsent(invocation, changes, UNDO_LABEL);
  return { json: { written }, text };
};
export default undo;
