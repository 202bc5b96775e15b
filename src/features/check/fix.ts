import { Repo } from '../../repo/repo.js';
import { recover } from '../../store/recover.js';
import { readTeam } from '../../team/read-team.js';
import { planRepairs } from '../../team/repair/repair-team.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import type { Invocation } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { withFileRepairs } from './repair-files.js';

/** `check --fix`: the repairs of stale claims and of lint findings, as one write that one `undo` takes back. */
export async function fix(invocation: Invocation): Promise<{ written: string[]; notes: string[]; text: string }> {
  if (!invocation.options.dryRun) await recover(invocation.root);
  const repo = await Repo.open(invocation.root);
  const team = readTeam(repo.root);
  const { changes, notes } = withFileRepairs(repo, team, await planRepairs(repo, team));
  const { written, text } = await writeWithConsent(invocation, changes, 'check --fix');
  return { written, notes, text: [text, ...notes.map(printable)].join('\n') };
}
