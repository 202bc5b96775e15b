import { isIgnored } from '../../repo/git-queries.js';
import { EXPORTS_FILE } from '../../repo/layout.js';
import { chosenTools, DAMAGED_CHOICE } from '../exports/choice.js';
import { compareExports, type Difference } from '../exports/compare.js';
import { exportedTeam } from '../exports/content.js';
import type { Finding, FindingSource, Subject } from './finding.js';

const REFRESH = 'Run /agent-team-creator:refresh or `agent-team refresh`.';

const warning = (file: string, message: string, fix = REFRESH): Finding[] => [
  { file, line: 1, rule: 'stale-export', severity: 'warning', message, fix },
];

function findingFor({ repo }: Subject, difference: Difference): Finding[] {
  const { path } = difference;
  switch (difference.state) {
    case 'missing':
      // No clone has a file that git ignores.
      return isIgnored(repo, [path]) ? [] : warning(difference.source, `Its export ${path} is missing.`);
    case 'behind':
      return warning(path, `This export is behind ${difference.source}.`);
    case 'unwanted':
      return warning(path, 'Nothing in the team calls for this export any more.');
    default:
      return difference.isFault ? warning(path, difference.cause, difference.fix) : [];
  }
}

export const staleExports: FindingSource = {
  rules: { 'stale-export': "Another tool's copy of the team is behind, missing, or cannot be written." },
  find(subject) {
    const { plan, team } = subject;
    const tools = chosenTools(plan);
    if (!tools) return warning(EXPORTS_FILE, DAMAGED_CHOICE.cause, DAMAGED_CHOICE.fix);
    if (tools.length === 0) return [];
    const exported = exportedTeam(plan, subject, team);
    return tools.flatMap((tool) => compareExports(plan, tool, exported)).flatMap((each) => findingFor(subject, each));
  },
};
