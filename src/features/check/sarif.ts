import { createHash } from 'node:crypto';
import { version } from '../../../package.json';
import { GENERATOR } from '../../repo/layout.js';
import { type Finding, withFix } from '../../team/findings/finding.js';

/** In a SARIF message, braces mark a placeholder and brackets a link. */
const plainText = (text: string) => text.replace(/[{}]/g, '$&$&').replace(/\[(?=[^\]]*\]\()/g, '\\[');

/** Code scanning follows an alert from commit to commit by this value, so it leaves out the line's number. */
function fingerprintsOf(findings: Finding[]): string[] {
  const seen = new Map<string, number>();
  return findings.map(({ file, rule, claim, message }) => {
    const subject = JSON.stringify([file, rule, claim ?? message.replace(/\d+/g, '')]);
    const count = (seen.get(subject) ?? 0) + 1;
    seen.set(subject, count);
    return `${createHash('sha256').update(subject).digest('hex').slice(0, 16)}:${count}`;
  });
}

const HELP =
  'Each finding says how to mend it. To turn the rule off, list it under disabledRules in .claude/agent-team.yaml.';

/** SARIF 2.1.0, with what GitHub's code scanning requires. The findings' files are given from the top of the repository. */
export function asSarif(findings: Finding[], rules: Record<string, string>): object {
  const ids = Object.keys(rules);
  const driver = {
    name: GENERATOR,
    version,
    rules: Object.entries(rules).map(([id, text]) => ({
      id,
      shortDescription: { text },
      fullDescription: { text },
      help: { text: `${text} ${HELP}` },
    })),
  };
  const fingerprints = fingerprintsOf(findings);
  const results = findings.map(({ file, line, rule, severity, message, fix, preexisting }, index) => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: severity,
    message: { text: plainText(withFix({ message, fix })) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: file.split('/').map(encodeURIComponent).join('/'),
            uriBaseId: '%SRCROOT%',
          },
          region: { startLine: line },
        },
      },
    ],
    partialFingerprints: { primaryLocationLineHash: fingerprints[index] },
    ...(preexisting !== undefined && { baselineState: preexisting ? 'unchanged' : 'new' }),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, results }],
  };
}
