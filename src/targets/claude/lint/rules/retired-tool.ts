import { listed } from '../../../../text/wording.js';
import { isTool, RETIRED_TOOLS, toolName } from '../../tools.js';
import { editToolList } from '../edit-tool-list.js';
import type { LintRule } from '../lint-rule.js';
import { type LintedFile, lineOf } from '../linted-file.js';

/** The tool that the agent needs in place of a retired one, and lacks. */
function lacking({ tools }: LintedFile, retired: string): string | undefined {
  const names = tools?.map(toolName) ?? [];
  const successor = RETIRED_TOOLS.get(retired);
  return successor === undefined || names.includes(successor) || (successor === 'Glob' && names.includes('Bash'))
    ? undefined
    : successor;
}

export const retiredTool: LintRule = {
  id: 'retired-tool',
  severity: 'warning',
  summary: '`tools` names a tool that Claude Code no longer gives to agents.',
  find(file) {
    const names = [...new Set(file.tools?.map(toolName))];
    const retired = names.filter((name) => RETIRED_TOOLS.has(name));
    if (retired.length === 0 || !names.some(isTool)) return [];
    const steps = retired.map((name) =>
      lacking(file, name) ? `replace ${name} with ${lacking(file, name)}` : `delete ${name}`,
    );
    const message = `Claude Code drops ${listed(retired)}, which it no longer gives to agents.`;
    return [{ line: lineOf(file, 'tools', retired[0]), message, fix: `In tools, ${listed(steps)}.` }];
  },
  // A name is deleted only where the agent loses nothing by it. Whether it should get another tool is for its author to say.
  repair: (file) =>
    editToolList(file, 'tools', (name) => (RETIRED_TOOLS.has(name) && !lacking(file, name) ? null : name)),
};
