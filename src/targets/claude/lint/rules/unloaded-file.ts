import type { LintRule } from '../lint-rule.js';

export const unloadedFile: LintRule = {
  id: 'unloaded-file',
  severity: 'warning',
  summary: 'A file has a name, a folder or an encoding that keeps Claude Code from loading it.',
  kinds: ['unloaded'],
  judgesUnusable: true,
  find: ({ problem }) => (problem?.fix ? [{ line: problem.line, message: `${problem.cause}.`, fix: problem.fix }] : []),
};
