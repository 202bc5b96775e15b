import * as z from 'zod';
import { describeUnmatched } from '../repo/exclude.js';
import { listRuns, removeRunFile } from '../store/run-files.js';
import { RUNS_FOLDER, stateFile } from './protocol.js';
import type { Flow, Run } from './run.js';
import { findState, type RunState } from './state.js';

const MAX_WORDS_CHARACTERS = 20_000;

/** What comes before every flow: learn the user's words, and offer to resume an interrupted run. */
export function begin(run: Run, flow: Flow): void {
  const { state } = run;
  if (state.begun) return;
  state.words ??= askForWords(run);
  if (state.words.length > MAX_WORDS_CHARACTERS) {
    state.words = state.words.slice(0, MAX_WORDS_CHARACTERS);
    run.tell(`Only the first ${MAX_WORDS_CHARACTERS} characters of your text are used.`);
  }
  for (const pattern of run.repo.unmatchedExcludes()) run.tell(describeUnmatched(pattern));
  if (flow.resumable) offerToResume(run, flow);
  state.begun = true;
}

function askForWords(run: Run): string {
  const instruction =
    'Save the words that the user typed after the command, exactly, as {"words": "..."}. They may be empty.';
  return run.collect('words', instruction, z.object({ words: z.string() }))?.words ?? '';
}

const finishedTasks = (state: RunState) => Object.values(state.tasks).filter((task) => task.status === 'done');

function offerToResume(run: Run, flow: Flow): void {
  const { root } = run.repo;
  for (const session of listRuns(root, RUNS_FOLDER)) {
    const earlier = session === run.session ? undefined : findState(root, session);
    if (earlier?.flow !== run.state.flow || earlier.words !== run.state.words) continue;
    const finished = finishedTasks(earlier).map((task) => task.title);
    if (finished.length === 0) continue;
    const answer = run.isUnattended
      ? 'resume'
      : run.choose({
          id: 'resume',
          show: `An earlier run did not finish. It has done: ${finished.join('; ')}.`,
          question: 'Go on from there?',
          options: { resume: 'keep that work and do the rest', restart: 'start over' },
        });
    if (answer === 'resume') {
      takeOver(run.state, flow.resumable === 'tasks' ? { ...run.state, tasks: earlier.tasks } : earlier);
      run.tell(`Resuming an earlier run, with ${finished.length} of its tasks done.`);
    }
    removeRunFile(root, stateFile(session));
    return;
  }
}

function takeOver(state: RunState, { phases, answers, told, tasks }: RunState): void {
  Object.assign(state, { phases, answers, told, tasks });
  for (const task of Object.values(tasks)) if (task.status !== 'done') task.status = 'ready';
}
