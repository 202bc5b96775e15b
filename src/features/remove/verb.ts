import { nameMeant } from '../../team/agent-meant.js';
import { describeKept, planRemoval } from '../../team/update/removal.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Verb } from '../../terminal/verb.js';

const remove: Verb = async (invocation) => {
  const { root, args } = invocation;
  const { team } = await openForWriting(invocation);
  const removal = planRemoval(root, team, args[0] === undefined ? undefined : nameMeant(team, args[0]));
  const { written, text } = await writeWithConsent(invocation, removal.changes, 'remove');
  return {
    json: { removed: written, kept: removal.kept.map(({ file }) => file), written },
    text: [removal.changes.length > 0 ? text : 'Nothing to remove.', describeKept(removal.kept)]
      .filter(Boolean)
      .join('\n\n'),
  };
};

export default remove;
