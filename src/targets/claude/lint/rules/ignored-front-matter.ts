import { NO_FRONT_MATTER } from '../../host-split.js';
import { type LintRule, WITH_FRONT_MATTER } from '../lint-rule.js';
import { mendFrontMatter } from '../mend-front-matter.js';

const CONSEQUENCE: Record<string, string> = {
  agent: 'so the agent loads with every tool and no description',
  skill: 'so the skill loads without its description and settings',
  command: 'so the command loads without its description and settings',
  rule: 'so the rule applies to every file',
};

export const ignoredFrontMatter: LintRule = {
  id: 'ignored-front-matter',
  severity: 'error',
  summary: "A skill, a command, a rule or a plugin's agent loads without its front matter.",
  kinds: WITH_FRONT_MATTER,
  judgesUnusable: true,
  find({ kind, plugin, problem, exact }) {
    if (!problem || (kind === 'agent' && !plugin)) return [];
    const { cause, line, fix = 'Make it a readable file, or delete it.' } = problem;
    if (exact === '' && cause !== NO_FRONT_MATTER)
      return [{ line, message: `Claude Code skips this file: ${cause}.`, fix }];
    if (cause === NO_FRONT_MATTER) {
      const message =
        "Every Markdown file in a plugin's agents folder is an agent. This one has no front matter, so it gets every tool.";
      return [{ line, message, fix: 'Move it out of the folder, or give it front matter.', severity: 'warning' }];
    }
    const message = `Claude Code ignores this file's front matter, ${CONSEQUENCE[kind]}: ${cause}.`;
    // A rule that names no paths applies everywhere in any case.
    const isHarmless = kind === 'rule' && !/^paths:/m.test(exact);
    return [{ line, message, fix, severity: isHarmless ? 'warning' : 'error' }];
  },
  repair: mendFrontMatter,
};
