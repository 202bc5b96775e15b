import { CannotRun } from '../../errors.js';
import { Repo } from '../../repo/repo.js';
import { withLock } from '../../store/lock.js';
import { moveRunFile, pruneRuns, readRunFile, removeRunFile, writeRunFile } from '../../store/run-files.js';
import { begin } from './opening.js';
import { RUNS_FOLDER, runFolder, stateFile, type Ticket } from './protocol.js';
import { type Flow, Judged, type Need, Pause, Run } from './run.js';
import { findState, loadState, newState, type RunState, saveState } from './state.js';
import { promptOf } from './task.js';
import { dispatch, noteReturns, type TaskBoard } from './transport.js';

export type Flows = Record<string, () => Promise<Flow>>;

export interface Step {
  tell: string[];
  next: Exclude<Need, { kind: 'tasks' }> | ({ kind: 'tasks' } & TaskBoard) | { kind: 'over'; summary: string };
}

const KEEP_RUNS_DAYS = 7;
/** A dozen subagents may stop at once, and their replies are judged one by one. */
const LOCK_WAIT_MS = 50_000;
/** A reply reaches the main conversation too. Past this length, the subagent is asked to end on a shorter one. */
const SHORT_REPLY_CHARACTERS = 400;

/** Moves one conversation's run along, for the CLI and for hooks, which may call at the same moment. */
export class Driver {
  constructor(
    private readonly flows: Flows,
    private readonly root: string,
    private readonly session: string,
  ) {}

  /** A hook saw the command typed. The words come this way so that they never pass through a shell. */
  noteWords(flow: string, words: string): void {
    if (Object.hasOwn(this.flows, flow)) writeRunFile(this.root, this.wordsFile(flow), words);
  }

  start(flow: string): Promise<Step> {
    return this.locked(async () => {
      await this.loadFlow(flow);
      const words = readRunFile(this.root, this.wordsFile(flow)) ?? null;
      removeRunFile(this.root, this.wordsFile(flow));
      pruneRuns(this.root, RUNS_FOLDER, KEEP_RUNS_DAYS);
      // This conversation's earlier run is set aside, where it can be resumed like any other.
      moveRunFile(this.root, runFolder(this.session), runFolder(`earlier-${Date.now()}`));
      return this.advance(newState(flow, words), []);
    });
  }

  next({ answer, returned }: { answer?: string; returned: string[] }): Promise<Step> {
    return this.locked(() => {
      const state = loadState(this.root, this.session);
      if (answer !== undefined && state.asking !== null) state.answers[state.asking] = answer;
      return this.advance(state, returned);
    });
  }

  /** The whole prompt for a subagent that is being launched with only its ticket. */
  deliver(ticket: Ticket, agent: string): Promise<string | undefined> {
    return this.locked(async () => {
      const state = findState(this.root, this.session);
      const task = state?.tasks[ticket.task];
      if (!state || task?.attempt !== ticket.attempt || task.agent !== agent || task.status === 'done')
        return undefined;
      task.status = 'running';
      saveState(this.root, this.session, state);
      return promptOf(ticket.task, task);
    });
  }

  /** Takes a subagent's reply. Gives what to tell the subagent, or undefined when it may stop. */
  capture(ticket: Ticket, reply: string): Promise<string | undefined> {
    return this.locked(async () => {
      const state = findState(this.root, this.session);
      const task = state?.tasks[ticket.task];
      if (!state || task?.attempt !== ticket.attempt) return undefined;
      const hadBrief =
        task.status === 'running' || task.status === 'heard' || (task.status === 'launched' && !state.hooksDeliver);
      if (!hadBrief) return undefined;
      const exchanges = task.exchanges.length;
      task.reply = reply;
      task.status = 'heard';
      const flow = await this.loadFlow(state.flow);
      await flow.play(new Run(await Repo.open(this.root), this.session, state, ticket.task)).catch((error) => {
        if (!(error instanceof Judged)) throw error;
      });
      saveState(this.root, this.session, state);
      if (task.exchanges.length > exchanges) return task.exchanges.at(-1)?.answer;
      return reply.length > SHORT_REPLY_CHARACTERS
        ? 'Your reply is saved. End now, with the one word: done'
        : undefined;
    });
  }

  private async advance(state: RunState, returned: string[]): Promise<Step> {
    const run = new Run(await Repo.open(this.root), this.session, state);
    const flow = await this.loadFlow(state.flow);
    noteReturns(run, returned);
    let next: Step['next'];
    try {
      begin(run, flow);
      next = { kind: 'over', summary: await flow.play(run) };
    } catch (error) {
      if (!(error instanceof Pause)) {
        // The finished work stays, for when the cause is mended.
        saveState(this.root, this.session, state);
        throw error;
      }
      next = error.need.kind === 'tasks' ? { kind: 'tasks', ...dispatch(run) } : error.need;
    }
    state.asking = next.kind === 'choice' ? next.choice.id : next.kind === 'value' ? next.id : null;
    const tell = state.untold.splice(0);
    if (next.kind === 'over') removeRunFile(this.root, stateFile(this.session));
    else saveState(this.root, this.session, state);
    return { tell, next };
  }

  private loadFlow(name: string): Promise<Flow> {
    const load = Object.hasOwn(this.flows, name) ? this.flows[name] : undefined;
    if (!load)
      throw new CannotRun(`There is no flow named ${name}.`, `Use one of: ${Object.keys(this.flows).join(', ')}.`);
    return load();
  }

  private wordsFile(flow: string): string {
    return `${RUNS_FOLDER}/${this.session}.${flow}.words`;
  }

  private locked<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.root, `run-${this.session}`, work, LOCK_WAIT_MS);
  }
}
