import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Invocation } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { planFix } from './plan.js';

/** `check --fix`: all its repairs are one write, which one `undo` takes back. */
export async function fix(invocation: Invocation): Promise<{ written: string[]; notes: string[]; text: string }> {
  const { repo, team } = await openForWriting(invocation);
  const { changes, notes } = await planFix(repo, team);
  const { written, text } = await writeWithConsent(invocation, changes, 'check --fix');
  return { written, notes, text: [text, ...notes.map(printable)].join('\n') };
}
