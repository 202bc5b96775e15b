import { estimateTokenCount } from 'tokenx';
import { groupBy } from '../../../../scan/miners/tally.js';
import { type LintRule, oncePerRun } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

/** Claude Code itself warns from about here. */
const MAX_TOKENS = 15_000;

/** Each team that is over the budget, by its agent with the longest description. A plugin is a team of its own. */
const overBudget = oncePerRun(({ files }) => {
  const agents = files.filter(({ kind, base, problem }) => kind === 'agent' && base === '.' && !problem);
  const teams = new Map<string, { size: number; tokens: number }>();
  for (const team of groupBy(agents, ({ plugin = '' }) => plugin).values()) {
    const text = team.map(({ name, description }) => `${name}: ${description}`).join('\n');
    const tokens = text.length > MAX_TOKENS ? estimateTokenCount(text) : 0;
    const longest = team.reduce((a, b) => (b.description.length > a.description.length ? b : a));
    if (tokens > MAX_TOKENS) teams.set(longest.file, { size: team.length, tokens });
  }
  return teams;
});

export const descriptionBudget: LintRule = {
  id: 'description-budget',
  severity: 'warning',
  summary: "The team's descriptions together are over 15,000 tokens.",
  find(file, context) {
    const team = overBudget(context).get(file.file);
    if (!team) return [];
    const message = `The descriptions of ${team.size} agents add about ${team.tokens} tokens to every request; the budget is ${MAX_TOKENS}. This is the longest.`;
    const fix = 'Shorten the longest, and delete agents that nobody uses.';
    return [{ line: lineOf(file, 'description'), message, fix }];
  },
};
