import { writeRunFile } from '../store/run-files.js';
import { briefFile, TASK_PROMPT, WITH_SUBAGENT } from './protocol.js';
import type { Run } from './run.js';
import type { RunState, TaskState } from './state.js';
import { wholeBrief } from './task.js';

// How briefs go out and replies come in. Hooks carry both. Where they do not run, the main conversation does it with files.

export interface Launch {
  task: string;
  agent: string;
  title: string;
  /** Set when hooks carry the brief and the reply. */
  prompt?: string;
  /** The host's id for the subagent that has the brief. */
  subagent?: string;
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

/** When this many attempts at one task have passed unseen by the hooks, the run goes on without them. */
const MAX_UNSEEN_ATTEMPTS = 2;

const replyFileOf = (run: Run, id: string, task: TaskState) => run.inboxFile(`${id}.${task.attempt}.txt`);

const openTasks = (run: Run) => Object.entries(run.state.tasks).filter(([, task]) => task.status !== 'done');

/** The host shows a background subagent's reply with `<`, `>` and `&` escaped. A reply with a bare one did not come that way. */
function unescaped(reply: string): string {
  if (/[<>]|&(?!lt;|gt;|amp;)/.test(reply)) return reply;
  return reply.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

/** What the main conversation says of the subagents. */
export interface Progress {
  /** The subagents that have ended, each by its own id or that of its task. */
  returned: string[];
  /** It has made every Agent call that it was told to, and wants to wait for the subagents. */
  wait: boolean;
}

/** Takes in the replies that were saved as files, and deals with each task that a subagent left open. */
export function noteProgress(run: Run, { returned, wait }: Progress): void {
  const { state } = run;
  const usedHooks = state.hooksDeliver;
  for (const [id, task] of openTasks(run)) {
    const hasReturned = returned.includes(id) || returned.includes(task.subagent?.id ?? id);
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

function launchByHooks(id: string, { agent, title, subagent }: TaskState): Launch {
  return { task: id, agent, title, prompt: TASK_PROMPT, subagent: subagent?.id };
}

/** The subagents that are at work. Unlike `dispatch`, this starts no task and changes nothing. */
export function tasksAtWork({ tasks }: RunState): TaskBoard {
  const atWork = Object.entries(tasks).filter(([, task]) => WITH_SUBAGENT.includes(task.status));
  return { launch: [], save: [], running: atWork.map(([id, task]) => launchByHooks(id, task)) };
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
    const files = { promptFile, replyFile: replyFileOf(run, id, task) };
    list.push(hooksDeliver ? launchByHooks(id, task) : { task: id, agent: task.agent, title: task.title, ...files });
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
