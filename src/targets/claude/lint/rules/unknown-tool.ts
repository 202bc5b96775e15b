import { listed } from '../../../../text/wording.js';
import { isTool, RETIRED_TOOLS, toolMeant, toolName } from '../../tools.js';
import { editToolList } from '../edit-tool-list.js';
import type { Fault, LintRule } from '../lint-rule.js';
import { type LintedFile, lineOf } from '../linted-file.js';

export const unknownIn = (entries: string[]): string[] =>
  [...new Set(entries.map(toolName))].filter((name) => !isTool(name));

export function advice(names: string[]): string {
  const swaps = names.flatMap((name) => (toolMeant(name) ? [`${toolMeant(name)} for ${name}`] : []));
  if (swaps.length === names.length) return `Write ${listed(swaps, 4)}.`;
  return 'Use the names of tools, such as Read, Edit or Bash. An MCP tool is mcp__server__tool, and a program needs Bash.';
}

function findUnknownTools(file: LintedFile): Fault[] {
  const unknown = unknownIn(file.tools ?? []);
  const cannotStart = unknown.length > 0 && !file.tools?.some((entry) => isTool(toolName(entry)));
  // Where a tool is left, retired names have a rule of their own.
  const names = cannotStart ? unknown : unknown.filter((name) => !RETIRED_TOOLS.has(name));
  if (names.length === 0) return [];
  const outcome = cannotStart ? 'That leaves none, so the agent cannot start.' : 'The agent runs without.';
  const message = `Claude Code has no tool named ${listed(names, 5)}. ${outcome}`;
  const severity = cannotStart ? 'error' : 'warning';
  return [{ line: lineOf(file, 'tools', names[0]), message, fix: advice(names), severity }];
}

export const unknownTool: LintRule = {
  id: 'unknown-tool',
  severity: 'warning',
  summary: '`tools` names a tool that does not exist.',
  find: findUnknownTools,
  repair: (file) => editToolList(file, 'tools', (name) => toolMeant(name) ?? name),
};
