import { setTimeout as sleep } from 'node:timers/promises';
import { WITH_SUBAGENT } from './protocol.js';
import { findState, type TaskState } from './state.js';

/**
 * Once a command has run for a minute, the interactive host moves it to the background as soon as it has news for the
 * conversation, such as a subagent's end. The step that the command printed would then lie in a file.
 */
const SAFE_WAIT_MS = 45_000;
/** The Bash tool allows a command ten minutes. */
const LONGEST_WAIT_MS = 9 * 60_000;
/** A subagent starts within moments of its Agent call. One that has not started by now was refused. */
const START_WAIT_MS = 15_000;
const POLL_MS = 100;

/**
 * Waits for a run's subagents. This keeps the main conversation's turn open, so the command's `allowed-tools` do not lapse,
 * and subagents that end close together wake it only once.
 *
 * Gives true when all have ended soon enough to work out the next step. A longer wait gives false the moment that any has
 * ended, and the caller must then return at once, and have the conversation call again.
 */
export async function waitForSubagents(root: string, session: string, clock = () => performance.now()) {
  const start = clock();
  const seenAtWork = new Set<string>();
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited = clock() - start) {
    const isAtWork = ({ status }: TaskState) =>
      WITH_SUBAGENT.includes(status) || (status === 'called' && waited < START_WAIT_MS);
    const atWork = Object.entries(findState(root, session)?.tasks ?? {}).filter(([, task]) => isAtWork(task));
    for (const [id] of atWork) seenAtWork.add(id);
    if (waited >= SAFE_WAIT_MS && atWork.length < seenAtWork.size) return false;
    if (atWork.length === 0) return true;
    await sleep(POLL_MS);
  }
  return false;
}
