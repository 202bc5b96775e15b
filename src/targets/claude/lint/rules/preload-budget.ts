import { estimateTokenCount } from 'tokenx';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { listedSkills, skillsByName } from '../skills.js';

const MAX_TOKENS = 5000;

export const preloadBudget: LintRule = {
  id: 'preload-budget',
  severity: 'warning',
  summary: 'An agent preloads over 5,000 tokens of skills.',
  find(file, context) {
    const skills = listedSkills(file).flatMap((name) => skillsByName(context).get(name) ?? []);
    const text = skills.map(({ body }) => body).join('\n');
    const tokens = text.length > MAX_TOKENS ? estimateTokenCount(text) : 0;
    if (tokens <= MAX_TOKENS) return [];
    const largest = skills.reduce((a, b) => (b.body.length > a.body.length ? b : a));
    const message = `Each start of this agent loads about ${tokens} tokens of skills; the budget is ${MAX_TOKENS}. The largest is ${largest.file}.`;
    const fix = 'Preload only what every task needs, and move reference material into files beside the skill.';
    return [{ line: lineOf(file, 'skills'), message, fix }];
  },
};
