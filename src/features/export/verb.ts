import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { AFTER_EXPORT, planExport } from './plan.js';

const exportTeam: Verb = async (invocation) => {
  const { repo, team } = await openForWriting(invocation);
  const isStopping = invocation.options.stop === true;
  const { changes, kept, notes, idle } = planExport(repo, team, invocation.args.join(' '), isStopping);
  const { written, text } = await writeWithConsent(invocation, changes, 'export', notes);
  const outcome = written.length > 0 && !isStopping ? `${text} ${AFTER_EXPORT}` : text;
  return {
    json: { written, kept, notes },
    // A plan that changes anything was shown with its notes already.
    text: changes.length > 0 ? outcome : [idle, ...notes.map(printable)].join('\n'),
  };
};

export default exportTeam;
