import { writeRunFile } from '../../store/run-files.js';
import { runFolder, ticketLine } from './protocol.js';
import type { Run } from './run.js';
import type { TaskState } from './state.js';
import { promptOf } from './task.js';

// How briefs go out and replies come in. Hooks do both unseen by the main conversation; whichever half is found missing is done by hand from then on.

export interface Launch {
  task: string;
  agent: string;
  title: string;
  /** Either the prompt is one line that a hook expands, or it is the text of a file. */
  prompt?: string;
  promptFile?: string;
  /** Where the main conversation saves the reply, when no hook will. */
  replyFile?: string;
}

export interface TaskBoard {
  launch: Launch[];
  /** Ended with a reply that no hook captured. */
  save: Launch[];
  running: Launch[];
}

const replyFileOf = (run: Run, id: string, task: TaskState) => run.inboxFile(`${id}.${task.attempt}.txt`);

const openTasks = (run: Run) => Object.entries(run.state.tasks).filter(([, task]) => task.status !== 'done');

const hasCapturedAny = ({ state }: Run) =>
  state.hooksCapture && Object.values(state.tasks).some((task) => task.status === 'done');

/** The host shows a background subagent's reply with `<`, `>` and `&` escaped. A reply with a bare one did not come that way. */
function unescaped(reply: string): string {
  if (/[<>]|&(?!lt;|gt;|amp;)/.test(reply)) return reply;
  return reply.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

/** Takes in the replies that were saved by hand, and deals with each subagent that has returned and left its task open. */
export function noteReturns(run: Run, returned: string[]): void {
  for (const [id, task] of openTasks(run)) {
    const saved = run.takeFile(replyFileOf(run, id, task));
    if (saved === undefined && !returned.includes(id)) continue;
    if (task.status === 'launched' && run.state.hooksDeliver) {
      run.state.hooksDeliver = false;
      task.status = 'ready';
    } else if (task.status === 'heard' || task.status === 'ready') {
      task.status = 'ready';
    } else if (saved === undefined && task.attempt === 1 && hasCapturedAny(run)) {
      // The hook works, so the subagent ended with no reply: a request failed, or the user stopped it.
      task.status = 'ready';
    } else if (saved === undefined) {
      run.state.hooksCapture = false;
      task.status = 'returned';
    } else {
      task.reply = unescaped(saved);
      task.status = 'ready';
    }
  }
}

export function dispatch(run: Run): TaskBoard {
  const { hooksDeliver, hooksCapture } = run.state;
  if (!hooksDeliver)
    run.tell(
      "The plugin's hooks are not running, so briefs pass through this conversation, which is slower and may ask for permission at each step.",
    );
  const board: TaskBoard = { launch: [], save: [], running: [] };
  for (const [id, task] of openTasks(run)) {
    const list = task.status === 'ready' ? board.launch : task.status === 'returned' ? board.save : board.running;
    const briefFile = `${runFolder(run.session)}/briefs/${id}.md`;
    if (task.status === 'ready') {
      task.status = 'launched';
      task.attempt += 1;
      writeRunFile(run.repo.root, briefFile, promptOf(id, task));
    }
    list.push({
      task: id,
      agent: task.agent,
      title: task.title,
      ...(hooksDeliver ? { prompt: ticketLine({ task: id, attempt: task.attempt }) } : { promptFile: briefFile }),
      ...(hooksCapture ? {} : { replyFile: replyFileOf(run, id, task) }),
    });
  }
  return board;
}
