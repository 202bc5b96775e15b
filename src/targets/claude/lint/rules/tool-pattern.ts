import { listed } from '../../../../text/wording.js';
import { isTool, toolName } from '../../tools.js';
import type { LintRule } from '../lint-rule.js';
import { deniedTools, lineOf } from '../linted-file.js';

/** `Agent(one, two)` does limit an agent that runs as the main conversation, and `(*)` claims no limit. */
const isLimit = (entry: string): boolean => /\((?!\*{0,2}\))/.test(entry) && !/^(Agent|Task)\(/.test(entry);

export const toolPattern: LintRule = {
  id: 'tool-pattern',
  severity: 'warning',
  summary: 'A pattern in `tools`, such as `Bash(git log *)`, restricts nothing.',
  grantsTools: true,
  find(file) {
    const tools = file.tools ?? [];
    const patterns = tools.filter(isLimit);
    return [...new Set(patterns.map(toolName))]
      .filter((tool) => isTool(tool) && !tools.includes(tool) && !deniedTools(file).map(toolName).includes(tool))
      .map((tool) => {
        const entries = patterns.filter((entry) => toolName(entry) === tool);
        return {
          line: lineOf(file, 'tools', entries[0]),
          message: `Claude Code ignores the pattern in ${listed(entries, 2)}, and gives the agent all of ${tool}.`,
          fix: `Leave ${tool} out, or limit it with a PreToolUse hook or with permissions in settings.json.`,
        };
      });
  },
};
