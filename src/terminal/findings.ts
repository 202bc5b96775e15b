import type { Finding } from '../team/findings/finding.js';
import { printable } from '../text/printable.js';
import { counted } from '../text/wording.js';

export interface Checked {
  agents: number;
  claims: number;
  /** Agents, skills and rules, whoever wrote them. */
  files: number;
}

const CLAIM_WIDTH = 100;

/** `unknown` has a reason for each claim that has an anchor which neither holds nor fails. */
export function summaryLine(findings: Finding[], checked: Checked, unknown: string[]): string {
  if (unknown.length === 0) return outcome(findings, checked);
  const reason = `${unknown[0]}${new Set(unknown).size > 1 ? ', among other reasons' : ''}`;
  return printable(
    `${outcome(findings, checked)} ${counted(unknown.length, 'claim')} could not be fully checked: ${reason}.`,
  );
}

function outcome(findings: Finding[], checked: Checked): string {
  const counts = (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [counted(count, severity)];
  });
  const work =
    checked.agents === 0
      ? checked.files === 0
        ? 'No generated agents to check'
        : `Checked ${counted(checked.files, 'file')}`
      : `Checked ${counted(checked.claims, 'claim')} in ${counted(checked.agents, 'agent')}`;
  if (counts.length > 0) return `${work}: ${counts.join(', ')}.`;
  return checked.agents === 0
    ? `${work}${checked.files === 0 ? '' : ': nothing to report'}.`
    : `${work}: nothing is stale.`;
}

export function paragraph({ file, line, severity, rule, message, claim, fix, preexisting }: Finding): string {
  const characters = [...(claim ?? '')];
  const shown = characters.slice(0, CLAIM_WIDTH).join('') + (characters.length > CLAIM_WIDTH ? '...' : '');
  return [
    `${file}:${line}  ${severity}  ${rule}${preexisting ? '  (not from this branch)' : ''}`,
    ...(claim ? [`  > ${shown}`] : []),
    `  ${message}`,
    ...(message.endsWith(fix) ? [] : [`  Fix: ${fix}`]),
  ]
    .map(printable)
    .join('\n');
}

export const asText = (findings: Finding[], checked: Checked, unknown: string[]): string =>
  [...findings.map(paragraph), summaryLine(findings, checked, unknown)].join('\n\n');
