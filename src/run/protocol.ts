import { WORK_FOLDER } from '../repo/layout.js';

// The names that the CLI, the hooks and the main conversation share. Every hook loads this file, so it imports nothing heavy.

export const PLUGIN = 'agent-team-creator';
export const RUNS_FOLDER = `${WORK_FOLDER}/runs`;
export const TEAMMATES_FOLDER = `${WORK_FOLDER}/teammates`;

/** A conversation's id names a folder, so it may hold nothing that means something in a path or a shell. */
export const isSessionId = (text: unknown): text is string => typeof text === 'string' && /^\w[\w-]{0,79}$/.test(text);

export const runFolder = (session: string): string => `${RUNS_FOLDER}/${session}`;
export const stateFile = (session: string): string => `${runFolder(session)}/run.json`;
export const inboxFolder = (session: string): string => `${runFolder(session)}/inbox`;
export const briefFile = (session: string, task: string): string => `${runFolder(session)}/briefs/${task}.md`;
export const teammatesFile = (session: string): string => `${TEAMMATES_FOLDER}/${session}.json`;

/** The id of the question on which MCP tools the conversation has. */
export const MCP_TOOLS_QUESTION = 'mcp-tools';

export const isPluginAgent = (agent: string): boolean => agent.startsWith(`${PLUGIN}:`);

const TASK_MARK = 'This is an agent-team task.';

/**
 * The prompt of every subagent that gets its brief from a hook. It names no task on purpose. The hook is not told which
 * Agent call started its subagent, so the calls for one kind of agent have to be interchangeable.
 */
export const TASK_PROMPT = `${TASK_MARK} Your brief has been added to your context in numbered parts. Read them in the order of their numbers, and do what the brief asks.`;

export const isTaskPrompt = (prompt: unknown): boolean => typeof prompt === 'string' && prompt.includes(TASK_MARK);

/** The statuses of a task whose subagent has its brief and has not ended. */
export const WITH_SUBAGENT = ['running', 'heard'];
/** The statuses of a task from when the main conversation is told to start it until its subagent ends. */
export const UNDER_WAY = ['launched', 'called', ...WITH_SUBAGENT];
