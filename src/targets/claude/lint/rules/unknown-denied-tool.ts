import { listed } from '../../../../text/wording.js';
import { RETIRED_TOOLS, toolMeant } from '../../tools.js';
import { editToolList } from '../edit-tool-list.js';
import type { LintRule } from '../lint-rule.js';
import { deniedTools, lineOf } from '../linted-file.js';
import { advice, unknownIn } from './unknown-tool.js';

export const unknownDeniedTool: LintRule = {
  id: 'unknown-denied-tool',
  severity: 'warning',
  summary: '`disallowedTools` names a tool that does not exist, and so denies nothing.',
  grantsTools: true,
  find(file) {
    const names = unknownIn(deniedTools(file)).filter((name) => !RETIRED_TOOLS.has(name));
    if (names.length === 0) return [];
    const message = `Claude Code has no tool named ${listed(names, 5)}, so that denies nothing.`;
    return [{ line: lineOf(file, 'disallowedTools', names[0]), message, fix: advice(names) }];
  },
  repair: (file) => editToolList(file, 'disallowedTools', (name) => toolMeant(name) ?? name),
};
