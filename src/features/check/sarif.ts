import { version } from '../../../package.json';
import { GENERATOR } from '../../repo/layout.js';
import { type Finding, withFix } from '../../team/findings/finding.js';

/** In a SARIF message, braces mark a placeholder and brackets a link. */
const plainText = (text: string) => text.replace(/[{}]/g, '$&$&').replace(/\[(?=[^\]]*\]\()/g, '\\[');

/** SARIF 2.1.0. `prefix` is the project's folder within the repository. */
export function asSarif(findings: Finding[], rules: Record<string, string>, prefix: string): object {
  const ids = Object.keys(rules);
  const driver = {
    name: GENERATOR,
    version,
    rules: Object.entries(rules).map(([id, text]) => ({ id, shortDescription: { text } })),
  };
  const results = findings.map(({ file, line, rule, severity, message, fix, preexisting }) => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: severity,
    message: { text: plainText(withFix({ message, fix })) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: (prefix + file).split('/').map(encodeURIComponent).join('/'),
            uriBaseId: '%SRCROOT%',
          },
          region: { startLine: line },
        },
      },
    ],
    ...(preexisting !== undefined && { baselineState: preexisting ? 'unchanged' : 'new' }),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, results }],
  };
}
