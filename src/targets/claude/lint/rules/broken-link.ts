import { type LintRule, reportProblem } from '../lint-rule.js';

export const brokenLink: LintRule = {
  id: 'broken-link',
  severity: 'warning',
  summary: 'A link leads nowhere, or was checked out as a file of text.',
  kinds: ['link'],
  judgesUnusable: true,
  find: reportProblem,
};
