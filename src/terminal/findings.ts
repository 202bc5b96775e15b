import type { Finding } from '../team/findings/finding.js';
import { printable } from '../text/printable.js';
import { counted, listed, shortened } from '../text/wording.js';

export interface Checked {
  agents: number;
  claims: number;
  /** Agents, skills and rules, whoever wrote them. */
  files: number;
  /** The rest of the set-up, such as CLAUDE.md, commands and the `.claude` folders of packages. */
  otherFiles: number;
}

const CLAIM_WIDTH = 100;

/** A claim that `check` cannot vouch for. */
interface Unchecked {
  file: string;
  line: number;
  claim: string;
  status: 'unanchored' | 'unknown';
}

/** What was checked, and what was not. */
export interface Coverage {
  checked: Checked;
  /** A reason for each claim that has an anchor which neither holds nor fails. */
  unknown: string[];
  unchecked: Unchecked[];
  /** The folders below the project that have a team of their own. */
  otherTeams: string[];
}

export function summaryLine(findings: Finding[], { checked, unknown, unchecked, otherTeams }: Coverage): string {
  const sentences = [outcome(findings, checked, otherTeams.length > 0)];
  if (unknown.length > 0) {
    const reason = `${unknown[0]}${new Set(unknown).size > 1 ? ', among other reasons' : ''}`;
    sentences.push(`${counted(unknown.length, 'claim')} could not be fully checked: ${reason}.`);
  }
  const places = unchecked.filter(({ status }) => status === 'unanchored').map(({ file, line }) => `${file}:${line}`);
  if (places.length > 0)
    sentences.push(`Not checked, for lack of an anchor: ${counted(places.length, 'claim')} (${listed(places, 3)}).`);
  if (otherTeams.length > 0) {
    const folders = listed(otherTeams.map((folder) => `${folder}/`));
    const teams = otherTeams.length === 1 ? 'team' : 'teams';
    sentences.push(`Not checked: the ${teams} in ${folders}. Run \`agent-team -C FOLDER check\`.`);
  }
  return printable(sentences.join(' '));
}

function outcome(findings: Finding[], checked: Checked, hasOtherTeams: boolean): string {
  const counts = (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [counted(count, severity)];
  });
  const files = checked.files + checked.otherFiles;
  const work =
    checked.agents === 0
      ? files === 0
        ? `No generated agents ${hasOtherTeams ? 'in this folder itself' : 'to check'}`
        : `Checked ${counted(files, 'file')}`
      : `Checked ${counted(checked.claims, 'claim')} in ${counted(checked.agents, 'agent')}`;
  if (counts.length > 0) return `${work}: ${counts.join(', ')}.`;
  return checked.agents === 0 ? `${work}${files === 0 ? '' : ': nothing to report'}.` : `${work}: nothing is stale.`;
}

export function paragraph({ file, line, severity, rule, message, claim, fix, preexisting }: Finding): string {
  return [
    `${file}:${line}  ${severity}  ${rule}${preexisting ? '  (not from this branch)' : ''}`,
    ...(claim ? [`  > ${shortened(claim, CLAIM_WIDTH)}`] : []),
    `  ${message}`,
    ...(message.endsWith(fix) ? [] : [`  Fix: ${fix}`]),
  ]
    .map(printable)
    .join('\n');
}

export const asText = (findings: Finding[], coverage: Coverage): string =>
  [...findings.map(paragraph), summaryLine(findings, coverage)].join('\n\n');
