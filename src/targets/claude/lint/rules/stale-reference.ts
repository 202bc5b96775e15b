import { deadPaths } from '../dead-paths.js';
import { EVERY_KIND, type LintRule } from '../lint-rule.js';

export const staleReference: LintRule = {
  id: 'stale-reference',
  severity: 'warning',
  summary: 'A hand-written file cites a file or folder that is gone.',
  kinds: EVERY_KIND,
  handWrittenOnly: true,
  // A plugin's agents speak of their users' projects.
  find: (file, { repo }) => (file.plugin ? [] : deadPaths(repo, file)),
};
