import type { Finding } from '../../team/findings/finding.js';
import { printable } from '../../text/printable.js';

// https://docs.github.com/en/actions/reference/workflows-and-actions/workflow-commands

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

const data = (lines: string[]) => lines.map((line) => printable(line).replaceAll('%', '%25')).join('%0A');
const property = (text: string) => data([text]).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** One workflow command a finding. `prefix` is the project's folder within the repository. */
export function asAnnotations(findings: Finding[], prefix: string): string[] {
  return findings.map(({ file, line, rule, severity, message, fix }) => {
    const place = `file=${property(prefix + file)},line=${line},title=${property(rule)}`;
    return `::${COMMANDS[severity]} ${place}::${data(message.endsWith(fix) ? [message] : [message, fix])}`;
  });
}
