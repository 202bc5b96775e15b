import { writeRunFile } from '../store/run-files.js';
import type { AgentReport } from '../team/create/plan-agents.js';
import { type Finding, withFix } from '../team/findings/finding.js';
import { printable } from '../text/printable.js';
import { counted } from '../text/wording.js';
import { PLUGIN, runFolder } from './protocol.js';
import type { Run } from './run.js';

// The paragraphs with which several flows end.

/** The preview has named the files already. */
export const changedFiles = (written: string[], verb = 'Changed'): string =>
  `${verb} ${counted(written.length, 'file')}. /${PLUGIN}:undo takes this back.`;

export function leftToDo(findings: Finding[]): string {
  const lines = findings.map((finding) => printable(`- ${finding.file}:${finding.line}: ${withFix(finding)}`));
  return ['Left to do:', ...lines].join('\n');
}

/** Saves the claims that were dropped, if any, and says where. */
export function saveDropped({ repo, session }: Run, reports: AgentReport[]): string[] {
  const dropped = reports.flatMap(({ name, dropped }) =>
    dropped.map(({ text, reason }) => `- ${name}: ${text}\n  Dropped: ${reason}\n`),
  );
  if (dropped.length === 0) return [];
  const file = `${runFolder(session)}/dropped.md`;
  writeRunFile(repo.root, file, dropped.join(''));
  return [`What was left out, and why: ${file}`];
}
