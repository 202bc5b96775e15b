import { withLock } from '../store/lock.js';
import { isPluginAgent, WITH_SUBAGENT } from './protocol.js';
import type { RunState, TaskState } from './state.js';

// Which subagent has which task. The hooks that deliver briefs load this file, so it imports nothing heavy.

/** A dozen subagents may stop at once, and their replies are judged one by one. */
const LOCK_WAIT_MS = 50_000;

/** The CLI and the hooks may change one run's state at the same moment, so each holds this lock while it does. */
export const withRunLock = <T>(root: string, session: string, work: () => T | Promise<T>): Promise<T> =>
  withLock(root, `run-${session}`, work, LOCK_WAIT_MS);

type TaskEntry = [id: string, task: TaskState];

/** The task that this subagent is working on. */
export const taskOf = (state: RunState, subagentId: string): TaskEntry | undefined =>
  Object.entries(state.tasks).find(
    ([, task]) => task.subagent?.id === subagentId && WITH_SUBAGENT.includes(task.status),
  );

/**
 * A task that a newly started agent of this name may take. The user may start one of the project's agents for work of
 * their own, so such an agent gets a task only after a hook has seen the run's own Agent call.
 */
export function taskWaitingFor(state: RunState, agent: string): TaskEntry | undefined {
  if (!state.hooksDeliver) return undefined;
  const withStatus = (status: TaskState['status']) =>
    Object.entries(state.tasks).find(([, task]) => task.agent === agent && task.status === status);
  return withStatus('called') ?? (isPluginAgent(agent) ? withStatus('launched') : undefined);
}

/** Notes an Agent call of the main conversation. `isForTask` is false when the call is for other work. */
export function noteCall(state: RunState, agent: string, isForTask: boolean): void {
  const tasks = Object.values(state.tasks).filter((task) => task.agent === agent);
  if (isForTask) {
    const next = tasks.find(({ status }) => status === 'launched');
    if (next) next.status = 'called';
    return;
  }
  // The run's own call may have been refused, and its brief must not go to this subagent instead.
  for (const task of tasks) if (task.status === 'called') task.status = 'launched';
}
