/** The entries of a `tools` value as its author declared them, or `null` where the agent gets every tool. */
export function declaredTools(value: unknown): string[] | null {
  if (value === undefined) return null;
  const entries = [value].flat().flatMap((item) => (typeof item === 'string' ? splitEntries(item) : []));
  return entries.includes('*') ? null : entries;
}

/** Commas and spaces part the entries, except within parentheses: `Agent(one, two)` is one. */
function splitEntries(text: string): string[] {
  const entries = text.match(/(?:\([^)]*\)?|[^, (])+/g) ?? [];
  return entries.map((entry) => entry.trim()).filter((entry) => entry !== '');
}

/** `Bash` of `Bash(git log *)`. */
export const toolName = (entry: string): string => entry.replace(/\(.*/s, '');

/** The tools of Claude Code. Many exist only on some systems, in some modes or in the main conversation. */
const KNOWN_TOOLS = new Set(
  `Agent Artifact ArtifactCheck ArtifactComments ArtifactData AskUserQuestion Bash CronCreate CronDelete CronList Edit
  EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillBash KillShell ListAgents ListMcpResourcesTool LSP
  Monitor NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool RemoteTrigger ReportFindings ScheduleWakeup
  SendMessage SendUserFile Skill StructuredOutput Task TaskCreate TaskGet TaskList TaskStop TaskUpdate TeamCreate
  TeamDelete ToolSearch WebFetch WebSearch Workflow Write`.split(/\s+/),
);

/** Names that the host drops, each with the tool that now does its work. */
export const RETIRED_TOOLS = new Map([
  ['BashOutput', 'Read'],
  ['LS', 'Glob'],
  ['MultiEdit', 'Edit'],
  ['NotebookRead', 'Read'],
  ['SlashCommand', 'Skill'],
  ['TaskOutput', 'Read'],
  ['TodoRead', undefined],
  ['TodoWrite', undefined],
]);

export const isTool = (name: string): boolean => KNOWN_TOOLS.has(name) || name.startsWith('mcp__');

/** The tool that a name differs from only in letter case or separators. */
export function toolMeant(name: string): string | undefined {
  const plain = name.replace(/[-_]/g, '').toLowerCase();
  return [...KNOWN_TOOLS].find((tool) => tool.toLowerCase() === plain);
}
