import type { LintRule } from '../lint-rule.js';

export const brokenLink: LintRule = {
  id: 'broken-link',
  severity: 'warning',
  summary: 'A link leads nowhere, or was checked out as a file of text.',
  kinds: ['link'],
  judgesUnusable: true,
  find: ({ problem }) => (problem?.fix ? [{ line: problem.line, message: `${problem.cause}.`, fix: problem.fix }] : []),
};
