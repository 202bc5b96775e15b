import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { MEMORY_SCOPES } from './memory-grants-writing.js';
import { IGNORED_IN_PLUGINS } from './plugin-ignores-key.js';

const oneOf = (values: string[], ...alsoTaken: string[]) => ({
  accepts: (value: unknown) => [...values, ...alsoTaken].includes(String(value)),
  wanted: `one of ${values.join(', ')}`,
});
// The host reads a number from the start of a text, as in `10 turns`.
const wholeNumber = (value: unknown) => (typeof value === 'number' ? value : Number.parseInt(String(value), 10));

// The host ignores `none` too, which is just what its author wants.
const FIELDS = {
  effort: {
    accepts: (value: unknown) =>
      /^(low|med|medium|high|xhigh|max)$/i.test(String(value)) || Number.isInteger(wholeNumber(value)),
    wanted: 'one of low, medium, high, xhigh, max',
  },
  permissionMode: oneOf(['default', 'acceptEdits', 'auto', 'dontAsk', 'plan', 'bypassPermissions'], 'manual'),
  maxTurns: {
    accepts: (value: unknown) => Number.isInteger(wholeNumber(value)) && wholeNumber(value) > 0,
    wanted: 'a whole number above 0',
  },
  memory: oneOf(MEMORY_SCOPES, 'none'),
  isolation: oneOf(['worktree', 'remote'], 'none'),
  background: oneOf(['true', 'false']),
};

export const badValue: LintRule = {
  id: 'bad-value',
  severity: 'warning',
  summary: '`effort`, `permissionMode`, `maxTurns`, `memory`, `isolation` or `background` has a value that is ignored.',
  find: (file) =>
    Object.entries(FIELDS).flatMap(([key, { accepts, wanted }]) => {
      const value = file.frontMatter[key];
      if (value == null || (file.plugin && IGNORED_IN_PLUGINS.includes(key))) return [];
      const isScalar = typeof value !== 'object';
      if (isScalar && accepts(value)) return [];
      const message = `Claude Code ignores ${key}: ${isScalar ? value : 'its value is not a single word'}.`;
      return [{ line: lineOf(file, key), message, fix: `Use ${wanted}.` }];
    }),
};
