import { listed } from '../../../../text/wording.js';
import { toolName } from '../../tools.js';
import type { Fault, LintRule } from '../lint-rule.js';
import { deniedTools, lineOf } from '../linted-file.js';

export const toolsConflict: LintRule = {
  id: 'tools-conflict',
  severity: 'warning',
  summary: '`disallowedTools` takes away a tool that the agent is meant to have.',
  find(file) {
    const denied = deniedTools(file);
    const granted = file.tools?.map(toolName);
    const at = (entry?: string) => lineOf(file, 'disallowedTools', entry);
    const both = denied.filter((entry) => granted?.includes(entry));
    const patterns = denied.filter(
      (entry) => !denied.includes(toolName(entry)) && (granted?.includes(toolName(entry)) ?? true),
    );
    const lost = listed([...new Set(patterns.map(toolName))]);
    const faults: Fault[] = [];
    if (both.length > 0) {
      const message = `Both tools and disallowedTools list ${listed(both)}. The denial wins.`;
      faults.push({ line: at(both[0]), message, fix: 'Take it out of one of them.' });
    }
    if (patterns.length > 0) {
      const message = `Claude Code ignores the pattern in ${listed(patterns, 2)}, and takes all of ${lost} away.`;
      faults.push({ line: at(patterns[0]), message, fix: 'Move the pattern to permissions.deny in settings.json.' });
    }
    return faults;
  },
};
