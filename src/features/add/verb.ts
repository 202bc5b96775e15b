import { isKind } from '../../claims/anchors/index.js';
import type { Draft } from '../../claims/draft.js';
import { Repo } from '../../repo/repo.js';
import { recover } from '../../store/recover.js';
import { readTeam } from '../../team/read-team.js';
import { writeWithConsent } from '../../terminal/confirm.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { readDraftFile } from './draft-file.js';
import { type Addition, parseDraft, planAddition } from './plan.js';

async function plan(root: string, draft: Draft): Promise<Addition> {
  const repo = await Repo.open(root);
  const citesFacts = draft.sections.some(({ claims }) =>
    claims.some(({ anchors }) => anchors.some((anchor) => isKind(anchor, 'fact'))),
  );
  const facts = citesFacts ? (await (await import('../../scan/scan.js')).scanProject(repo)).facts : [];
  return planAddition(repo, readTeam(root), draft, facts);
}

const add: Verb = async (invocation) => {
  const { root, args, options } = invocation;
  const file = args[0] ?? '';
  const draft = parseDraft(readDraftFile(root, file));
  if (!options.dryRun) await recover(root);
  const { changes, rejected, notes } = Array.isArray(draft)
    ? { changes: [], rejected: draft, notes: [] }
    : await plan(root, draft);
  if (rejected.length > 0) {
    const faults = rejected.map(({ text, reason }) => `- ${printable(text)}\n  ${printable(reason)}`);
    const text = [`${file} was rejected, and nothing was written. Mend these and add it again:`, ...faults].join('\n');
    return { json: { written: [], rejected }, text, failed: true };
  }
  const { written, text } = await writeWithConsent(invocation, changes, 'add');
  return { json: { written, rejected, notes }, text: [text, ...notes.map(printable)].join('\n') };
};

export default add;
