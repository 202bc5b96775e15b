import { createInterface } from 'node:readline';
import { CannotRun } from '../errors.js';
import type { Change } from '../plan/change.js';
import { previewChanges } from '../plan/preview.js';
import { applyChanges, checkPlan } from '../store/apply.js';
import { refuseSandboxedWrite } from '../store/writable.js';
import { printable } from '../text/printable.js';
import { counted } from '../text/wording.js';
import type { Invocation } from './verb.js';

/** The rule for every verb that writes: show the plan and ask. `text` is what is left to tell the user. */
export async function writeWithConsent(
  { root, options }: Invocation,
  planned: readonly Change[],
  label: string,
  reasons: readonly string[] = [],
): Promise<{ written: string[]; text: string }> {
  if (!options.dryRun) refuseSandboxedWrite(root, planned);
  const changes = checkPlan(root, planned);
  if (changes.length === 0) return { written: [], text: 'Nothing to change.' };
  const preview = [previewChanges(changes), reasons.map(printable).join('\n')].filter(Boolean).join('\n\n');
  if (options.dryRun) return { written: [], text: `${preview}\n\nDry run: nothing was written.` };

  const files = counted(changes.length, 'file');
  if (!options.yes) {
    // The plan and the question go to stderr, so that stdout stays one JSON object.
    process.stderr.write(`${preview}\n\n`);
    if (!process.stdin.isTTY) {
      throw new CannotRun(
        `This would change ${files}, and there is no terminal to ask on.`,
        'Add --yes to write, or --dry-run to see the plan.',
      );
    }
    if (!(await agrees(`Change ${files}? [y/N] `))) return { written: [], text: 'Nothing was written.' };
  }
  const written = await applyChanges(root, changes, label);
  return { written, text: `${options.yes ? `${preview}\n\n` : ''}Changed ${files}.` };
}

/** The end of input is a no. */
async function agrees(question: string): Promise<boolean> {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^\s*y(es)?\s*$/i.test(value ?? '');
}
