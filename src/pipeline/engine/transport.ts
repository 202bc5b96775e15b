import { setTimeout as sleep } from 'node:timers/promises';
import { writeRunFile } from '../../store/run-files.js';
import { briefFile, TASK_PROMPT, WITH_SUBAGENT } from './protocol.js';
import type { Run } from './run.js';
import { findState, type TaskState } from './state.js';
import { wholeBrief } from './task.js';

// How briefs go out and replies come in. Hooks carry both. Where they do not run, the main conversation does it with files.

export interface Launch {
  task: string;
  agent: string;
  title: string;
  /** Set when hooks carry the brief and the reply. */
  prompt?: string;
  /** Set when the main conversation carries them. */
  promptFile?: string;
  replyFile?: string;
}

export interface TaskBoard {
  launch: Launch[];
  /** These ended with a reply that the main conversation has not saved. */
  save: Launch[];
  running: Launch[];
}

/** The Bash tool allows a command ten minutes. */
const LONGEST_WAIT_MS = 9 * 60_000;
/** A subagent starts within moments of its Agent call. One that has not started by now was refused. */
const START_WAIT_MS = 15_000;
const POLL_MS = 200;
/** After this many starts of one task that no hook saw through, the hooks are taken to be broken. */
const MAX_UNSEEN_ATTEMPTS = 2;

/**
 * Waits until the run's subagents have ended. This keeps the main conversation's turn open, so it is not woken once for
 * each subagent, and the command's `allowed-tools` do not lapse.
 */
export async function waitForSubagents(root: string, session: string): Promise<void> {
  const start = performance.now();
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited = performance.now() - start) {
    const isAwaited = ({ status }: TaskState) =>
      WITH_SUBAGENT.includes(status) || (status === 'called' && waited < START_WAIT_MS);
    if (!Object.values(findState(root, session)?.tasks ?? {}).some(isAwaited)) return;
    await sleep(POLL_MS);
  }
}

const replyFileOf = (run: Run, id: string, task: TaskState) => run.inboxFile(`${id}.${task.attempt}.txt`);

const openTasks = (run: Run) => Object.entries(run.state.tasks).filter(([, task]) => task.status !== 'done');

/** The host shows a background subagent's reply with `<`, `>` and `&` escaped. A reply with a bare one did not come that way. */
function unescaped(reply: string): string {
  if (/[<>]|&(?!lt;|gt;|amp;)/.test(reply)) return reply;
  return reply.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

/** What the main conversation says of the subagents. */
export interface Progress {
  /** The tasks whose subagents have ended, or the one word `all`. */
  returned: string[];
  /** It has started all that it was told to. */
  wait: boolean;
}

/** Takes in the replies that were saved as files, and deals with each task that a subagent left open. */
export function noteProgress(run: Run, { returned, wait }: Progress): void {
  const { state } = run;
  const usedHooks = state.hooksDeliver;
  for (const [id, task] of openTasks(run)) {
    const hasReturned = returned.includes(id) || returned.includes('all');
    if (task.status === 'ready') continue;
    if (usedHooks) {
      const neverStarted = wait && !WITH_SUBAGENT.includes(task.status);
      if (!hasReturned && !neverStarted) continue;
      if (task.status !== 'heard') task.unseenAttempts += 1;
      if (task.unseenAttempts >= MAX_UNSEEN_ATTEMPTS) state.hooksDeliver = false;
      task.status = 'ready';
      continue;
    }
    const saved = run.takeFile(replyFileOf(run, id, task));
    if (saved !== undefined) task.reply = unescaped(saved);
    if (saved !== undefined) task.status = 'ready';
    else if (hasReturned) task.status = 'returned';
  }
  // The main conversation cannot tell which subagent got which brief from a hook, so it could not save their replies.
  if (usedHooks && !state.hooksDeliver) for (const [, task] of openTasks(run)) task.status = 'ready';
}

export function dispatch(run: Run): TaskBoard {
  const { hooksDeliver } = run.state;
  if (!hooksDeliver)
    run.tell(
      "The plugin's hooks are not running, so briefs pass through this conversation, which is slower and may ask for permission at each step.",
    );
  const board: TaskBoard = { launch: [], save: [], running: [] };
  for (const [id, task] of openTasks(run)) {
    const list = task.status === 'ready' ? board.launch : task.status === 'returned' ? board.save : board.running;
    const promptFile = briefFile(run.session, id);
    if (task.status === 'ready') {
      task.status = 'launched';
      task.attempt += 1;
      task.subagent = undefined;
      writeRunFile(run.repo.root, promptFile, wholeBrief(id, task));
    }
    const carriage = hooksDeliver ? { prompt: TASK_PROMPT } : { promptFile, replyFile: replyFileOf(run, id, task) };
    list.push({ task: id, agent: task.agent, title: task.title, ...carriage });
  }
  return hooksDeliver ? { ...board, launch: board.launch.map(withSharedTitle) } : board;
}

/** Subagents of one kind take the waiting tasks in any order, so a title that named one task could stand on another. */
function withSharedTitle(launch: Launch, _: number, all: Launch[]): Launch {
  const alike = all.filter(({ agent }) => agent === launch.agent);
  if (alike.length === 1) return launch;
  const [verb] = launch.title.split(/[ :]/);
  return { ...launch, title: `${verb} ${alike.indexOf(launch) + 1} of ${alike.length}` };
}
