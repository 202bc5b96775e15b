import { BUILT_IN_AGENTS } from '../../built-in-agents.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const missingAgent: LintRule = {
  id: 'missing-agent',
  severity: 'warning',
  summary: "A skill's `agent` does not exist.",
  kinds: ['skill', 'command'],
  find(file, { assets, files }) {
    const { agent, context } = file.frontMatter;
    if (typeof agent !== 'string' || agent === '' || agent.includes(':') || BUILT_IN_AGENTS.includes(agent)) return [];
    if (assets.agents.some(({ name }) => name === agent)) return [];
    if (files.some((each) => each.kind === 'agent' && each.base !== '.' && each.name === agent)) return [];
    const meant = assets.agents.find((each) => each.frontMatter.name === agent || each.file.endsWith(`/${agent}.md`));
    const outcome = context === 'fork' ? ', so the skill runs in the general agent, with every tool' : '';
    let fix = 'Correct the name, or add that agent.';
    if (meant?.loads) fix = `Write ${meant.name}, the name in ${meant.file}.`;
    else if (meant) fix = `Mend ${meant.file}, which does not load.`;
    return [{ line: lineOf(file, 'agent'), message: `There is no agent ${agent}${outcome}.`, fix }];
  },
};
