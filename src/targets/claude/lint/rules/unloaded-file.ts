import { type LintRule, reportProblem } from '../lint-rule.js';

export const unloadedFile: LintRule = {
  id: 'unloaded-file',
  severity: 'warning',
  summary: 'A file has a name, a folder or an encoding that keeps Claude Code from loading it.',
  kinds: ['unloaded'],
  judgesUnusable: true,
  find: reportProblem,
};
