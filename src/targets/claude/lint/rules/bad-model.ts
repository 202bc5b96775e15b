import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

const ALIAS = /^(inherit|(sonnet|opus|haiku|fable|best|opusplan)(\[1m\])?)$/i;
/** Anthropic's ids, and those of the clouds that serve them. */
const MODEL_ID = /^(\S+[./])?claude-[a-z\d][\w.:@-]*(\[1m\])?$|^arn:/;

export const badModel: LintRule = {
  id: 'bad-model',
  severity: 'warning',
  summary: '`model` is neither an alias nor the id of a Claude model.',
  kinds: ['agent', 'skill', 'command'],
  find(file, { repo }) {
    const { model } = file.frontMatter;
    if (model == null || model === '' || model === repo.settings.model) return [];
    if (typeof model === 'string' && (ALIAS.test(model.trim()) || MODEL_ID.test(model))) return [];
    const message =
      typeof model === 'string'
        ? `"${model}" is no model that Claude Code knows. It goes to the API as typed, and fails unless a gateway serves it.`
        : 'model is not text, so Claude Code ignores it.';
    return [{ line: lineOf(file, 'model'), message, fix: "Use inherit, sonnet, opus, haiku or a model's full id." }];
  },
};
