import { isKind } from '../../claims/anchors/index.js';
import type { Draft } from '../../claims/draft.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Invocation, Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { readDraftFile } from './draft-file.js';
import { type Addition, parseDraft, planAddition } from './plan.js';

async function plan(invocation: Invocation, draft: Draft): Promise<Addition> {
  const { repo, team } = await openForWriting(invocation);
  const citesFacts = draft.sections.some(({ claims }) =>
    claims.some(({ anchors }) => anchors.some((anchor) => isKind(anchor, 'fact'))),
  );
  const facts = citesFacts ? (await (await import('../../scan/scan.js')).scanProject(repo)).facts : [];
  return planAddition(repo, team, draft, facts);
}

const add: Verb = async (invocation) => {
  const { root, args } = invocation;
  const file = args[0] ?? '';
  const draft = parseDraft(readDraftFile(root, file));
  const { changes, rejected, notes } = Array.isArray(draft)
    ? { changes: [], rejected: draft, notes: [] }
    : await plan(invocation, draft);
  if (rejected.length > 0) {
    const faults = rejected.map(({ text, reason }) => `- ${printable(text)}\n  ${printable(reason)}`);
    const text = [`${file} was rejected, and nothing was written. Mend these and add it again:`, ...faults].join('\n');
    return { json: { written: [], rejected }, text, failed: true };
  }
  const { written, text } = await writeWithConsent(invocation, changes, 'add');
  return { json: { written, rejected, notes }, text: [text, ...notes.map(printable)].join('\n') };
};

export default add;
