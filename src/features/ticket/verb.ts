import { writeWithConsent } from '../../terminal/confirm.js';
import { openForWriting } from '../../terminal/open-project.js';
import type { Verb } from '../../terminal/verb.js';
import { printable } from '../../text/printable.js';
import { composeTicket } from './compose.js';
import { planDraft } from './draft-file.js';
import { loadReport } from './load-report.js';

const ticket: Verb = async (invocation) => {
  const { root, args } = invocation;
  const { repo } = await openForWriting(invocation);
  const report = loadReport(repo, args[0]);
  if ('fault' in report) {
    const { fault, missing } = report;
    return {
      json: { written: [], rejected: [{ reason: fault }], missing },
      text: `${printable(fault)}\nNothing was written.`,
      failed: true,
    };
  }
  const drafted = composeTicket(report, root);
  const change = planDraft(root, drafted, report);
  const { written, text } = await writeWithConsent(invocation, [change], 'ticket');
  const { file, warnings } = report;
  const lines = [
    `${drafted.type}: ${drafted.summary}`,
    `From ${file}`,
    ...warnings.map((warning) => `  warning: ${warning}`),
  ];
  const outcome = change.before === null ? text : `${change.path} holds this draft already.`;
  return {
    json: { ...drafted, written, draft: change.path, report: file, warnings },
    text: `${lines.map(printable).join('\n')}\n\n${outcome}`,
  };
};

export default ticket;
