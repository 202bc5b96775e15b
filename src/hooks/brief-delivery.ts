import { findRoot } from '../repo/root.js';
import { numberedParts } from '../run/briefs/numbered-parts.js';
import { briefFile, isSessionId, stateFile } from '../run/protocol.js';
import type { RunState } from '../run/state.js';
import { taskOf, taskWaitingFor, withRunLock } from '../run/subagents.js';
import { readRunFile, writeRunFile } from '../store/run-files.js';
import type { HookEvent } from './event.js';

/** The brief of a subagent that is starting, in numbered parts. It has none unless an open run is waiting for it. */
export async function briefPartsFor(event: HookEvent): Promise<string[]> {
  const { session_id: session, agent_id: id, agent_type: agent } = event;
  if (!isSessionId(session) || !id || !agent) return [];
  const root = findRoot(event.cwd);
  const task = await taskFor(root, session, id, agent);
  return task ? numberedParts(readRunFile(root, briefFile(session, task)) ?? '') : [];
}

/** Whichever hook comes first gives the subagent a waiting task, and the others find that it has one. */
async function taskFor(root: string, session: string, id: string, agent: string): Promise<string | undefined> {
  const readState = (): RunState => JSON.parse(readRunFile(root, stateFile(session)) ?? '{"tasks": {}}');
  const seen = readState();
  if (!taskWaitingFor(seen, agent)) return taskOf(seen, id)?.[0];
  return withRunLock(root, session, () => {
    const state = readState();
    const [taskId, task] = taskOf(state, id) ?? taskWaitingFor(state, agent) ?? [];
    if (task && task.subagent?.id !== id) {
      task.status = 'running';
      task.subagent = { id, denials: 0 };
      writeRunFile(root, stateFile(session), JSON.stringify(state));
    }
    return taskId;
  });
}
