import { deadScripts } from '../dead-scripts.js';
import { EVERY_KIND, type LintRule } from '../lint-rule.js';

export const staleScript: LintRule = {
  id: 'stale-script',
  severity: 'warning',
  summary: 'A hand-written file cites a script, target or task that the project does not define.',
  kinds: EVERY_KIND,
  handWrittenOnly: true,
  // A plugin's agents speak of their users' projects, and a skill is often a borrowed tutorial.
  find: (file, { repo }) => (file.plugin ? [] : deadScripts(repo, file, { onlyOnceDefined: file.kind === 'skill' })),
};
