import type { Finding } from '../../team/findings/finding.js';
import { printable } from '../../text/printable.js';

// https://docs.github.com/en/actions/reference/workflows-and-actions/workflow-commands

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

const data = (lines: string[]) => lines.map((line) => printable(line).replaceAll('%', '%25')).join('%0A');
const property = (text: string) => data([text]).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** One workflow command a finding. The findings' files are given from the top of the repository. */
export function asAnnotations(findings: Finding[]): string[] {
  return findings.map(({ file, line, rule, severity, message, fix }) => {
    const place = `file=${property(file)},line=${line},title=${property(rule)}`;
    return `::${COMMANDS[severity]} ${place}::${data(message.endsWith(fix) ? [message] : [message, fix])}`;
  });
}
