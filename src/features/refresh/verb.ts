import { nameMeant } from '../../team/agent-meant.js';
import { planUpkeep } from '../../team/reread/upkeep.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Verb } from '../../terminal/verb.js';
import { whatIsLeft } from '../../terminal/what-is-left.js';
import { printable } from '../../text/printable.js';

const refresh: Verb = async (invocation) => {
  const { args, options } = invocation;
  const { repo, team } = await openForWriting(invocation);
  const only = args[0] === undefined ? undefined : nameMeant(team, args[0]);
  const plan = await planUpkeep(repo, team, { only, accept: options.accept === true });
  const { written, text } = await writeWithConsent(invocation, plan.changes, 'refresh', plan.notes);
  const { findings, paragraphs, failed } = whatIsLeft(repo, invocation, plan, only);
  const idle =
    findings.length > 0
      ? 'Nothing here can be repaired without you or a model.'
      : team.records.length > 0
        ? 'Nothing is stale.'
        : 'There is no team to refresh; generate one first.';
  // A plan that changes anything was shown with its notes already.
  const outcome = plan.changes.length > 0 ? [text] : [idle, plan.notes.map(printable).join('\n')];
  return {
    json: { written, findings, notes: plan.notes },
    text: [...outcome, ...paragraphs].filter(Boolean).join('\n\n'),
    failed,
  };
};

export default refresh;
