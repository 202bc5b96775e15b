import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import { projectPath } from '../../terminal/project-path.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { describeRefusal, planRemembering } from './plan.js';

const remember: Verb = async (invocation) => {
  const { args, options } = invocation;
  const { repo, team } = await openForWriting(invocation);
  const files = Array.isArray(options.files) ? options.files.map((given) => projectPath(repo, given)) : [];
  const agent = typeof options.agent === 'string' ? options.agent : undefined;
  const planned = await planRemembering(repo, team, { words: args.join(' '), agent, files });
  if ('problem' in planned)
    return {
      json: { written: [], agent: null, reason: planned.problem },
      text: printable(describeRefusal(planned.problem)),
      failed: true,
    };
  const { rival } = planned;
  const keeping = rival && options.replace ? rival.replacing : planned.keeping;
  if (keeping.changes.length === 0)
    return { json: { written: [], agent: keeping.agent, notes: [] }, text: `${keeping.agent} knows that already.` };
  const doubt = `${rival?.place} says something like it, and stays: "${rival?.text}" If yours corrects that, give --replace.`;
  const notes = [...keeping.notes, ...(rival && !options.replace ? [doubt] : [])];
  const { written, text } = await writeWithConsent(invocation, keeping.changes, 'remember', notes);
  return { json: { written, agent: keeping.agent, notes }, text };
};

export default remember;
