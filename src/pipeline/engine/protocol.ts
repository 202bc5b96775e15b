import { WORK_FOLDER } from '../../repo/layout.js';

// The names that the CLI, the hooks and the main conversation share. The hook gate loads this file, so it imports nothing heavy.

export const PLUGIN = 'agent-team-creator';
export const RUNS_FOLDER = `${WORK_FOLDER}/runs`;

/** A conversation's id names a folder, so it may hold nothing that means something in a path or a shell. */
export const isSessionId = (text: unknown): text is string => typeof text === 'string' && /^\w[\w-]{0,79}$/.test(text);

export const runFolder = (session: string): string => `${RUNS_FOLDER}/${session}`;
export const stateFile = (session: string): string => `${runFolder(session)}/run.json`;
export const inboxFolder = (session: string): string => `${runFolder(session)}/inbox`;

export interface Ticket {
  task: string;
  attempt: number;
}

/** The first line of a subagent's prompt, by which hooks tell whose brief to deliver and whose reply they hold. */
export const ticketLine = ({ task, attempt }: Ticket): string => `agent-team task ${task} attempt ${attempt}`;

export function findTicket(prompt: string): Ticket | undefined {
  const match = /agent-team task ([\w-]+) attempt (\d+)/.exec(prompt.slice(0, 2000));
  return match ? { task: match[1] as string, attempt: Number(match[2]) } : undefined;
}
