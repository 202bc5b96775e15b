import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';

/** The tools to which a team can be exported, by the name that a user types. */
export const EXPORT_TARGETS = { copilot, cursor, codex, gemini, opencode };

export type Tool = keyof typeof EXPORT_TARGETS;

export const TOOLS = Object.keys(EXPORT_TARGETS) as Tool[];

export function foldersOf(tool: Tool): string[] {
  const { agents, rules } = EXPORT_TARGETS[tool];
  return rules ? [agents.folder, rules.folder] : [agents.folder];
}
