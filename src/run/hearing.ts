import { holdsJson } from './reply.js';
import type { TaskState } from './state.js';

// What becomes of a task when a hook hears from its subagent.

/** What a hook has heard. In auto mode a subagent replies through the SubagentHandback tool, and then stops on a closing line. */
export type SubagentReport =
  { kind: 'handback'; text: string } | { kind: 'stop'; text: string; isAutoMode: boolean } | { kind: 'failure' };

/** Judges a reply. Gives what to tell the subagent, or undefined when the task is done. */
type Judge = (reply: string) => Promise<string | undefined>;

/** Claude Code lets a subagent try a denied hand-back again three times at most. */
const MAX_DENIALS = 3;
/** A task is given up when this many of its subagents have ended with no reply. */
const MAX_SILENT_ATTEMPTS = 3;

/** Gives the answer with which the subagent is to go on, or undefined when it may end. */
export async function answerReport(task: TaskState, report: SubagentReport, judge: Judge): Promise<string | undefined> {
  const { subagent } = task;
  if (!subagent) return undefined;
  if (report.kind === 'failure' || isClosingLine(report, task)) {
    if (task.status === 'running') task.silentAttempts += 1;
    task.status = task.silentAttempts < MAX_SILENT_ATTEMPTS ? 'ready' : 'done';
    return undefined;
  }
  task.status = 'heard';
  const answer = await judge(report.text);
  if (answer === undefined || report.kind === 'stop') return answer;
  if (subagent.denials === MAX_DENIALS) {
    // The answer is kept with the task, so the next subagent starts with it.
    task.status = 'ready';
    return undefined;
  }
  subagent.denials += 1;
  return `Your reply was received, and the answer to it follows. Send your next reply through SubagentHandback too.\n\n${answer}`;
}

function isClosingLine(report: SubagentReport, { subagent, exchanges }: TaskState): boolean {
  if (report.kind !== 'stop') return false;
  const hasHandedBack = (subagent?.denials ?? 0) > 0;
  if (report.text.trim() === '' || (hasHandedBack && report.text === exchanges.at(-1)?.reply)) return true;
  return (hasHandedBack || report.isAutoMode) && !holdsJson(report.text);
}
