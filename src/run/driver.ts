import { CannotRun } from '../errors.js';
import { Repo } from '../repo/repo.js';
import { recover } from '../store/recover.js';
import { moveRunFile, pruneRuns, readRunFile, removeRunFile, writeRunFile } from '../store/run-files.js';
import { answerReport, type SubagentReport } from './hearing.js';
import { begin } from './opening.js';
import { MCP_TOOLS_QUESTION, RUNS_FOLDER, runFolder, stateFile } from './protocol.js';
import { type Flow, Judged, type Need, Pause, Run } from './run.js';
import { findState, loadState, newState, type RunState, saveState } from './state.js';
import { noteCall, taskOf, withRunLock } from './subagents.js';
import { dispatch, noteProgress, type Progress, type TaskBoard, tasksAtWork } from './transport.js';
import { waitForSubagents } from './waiting.js';

// A slash command is a loop: the conversation runs the CLI, and does what that prints. So the order of the steps, the budgets and
// every write are decided by code, and a model only supplies replies.

export type Flows = Record<string, () => Promise<Flow>>;

export interface RunStep {
  tell: string[];
  next: Exclude<Need, { kind: 'tasks' }> | ({ kind: 'tasks' } & TaskBoard) | { kind: 'over'; summary: string };
}

const KEEP_RUNS_DAYS = 7;

/** Moves one conversation's run along, for the CLI and for hooks, which may call at the same moment. */
export class Driver {
  constructor(
    private readonly flows: Flows,
    private readonly root: string,
    private readonly session: string,
  ) {}

  /** Keeps a command's words for the run that it is about to start. */
  noteWords(flow: string, words: string): void {
    if (Object.hasOwn(this.flows, flow)) writeRunFile(this.root, this.wordsFile(flow), words);
  }

  /** `mcpTools` answers the question on MCP tools before it is asked, which saves the main conversation a step. */
  start(flow: string, mcpTools?: string): Promise<RunStep> {
    return this.locked(async () => {
      await this.loadFlow(flow);
      const words = readRunFile(this.root, this.wordsFile(flow)) ?? null;
      removeRunFile(this.root, this.wordsFile(flow));
      pruneRuns(this.root, RUNS_FOLDER, KEEP_RUNS_DAYS);
      // This conversation's earlier run is set aside, where it can be resumed like any other.
      moveRunFile(this.root, runFolder(this.session), runFolder(`earlier-${Date.now()}`));
      const state = newState(flow, words);
      if (mcpTools === 'none' || mcpTools?.startsWith('mcp__')) state.answers[MCP_TOOLS_QUESTION] = mcpTools;
      return this.advance(state, { returned: [], wait: false });
    });
  }

  async next({ answer, ...progress }: Progress & { answer?: string }): Promise<RunStep> {
    if (progress.wait && !(await waitForSubagents(this.root, this.session)))
      return { tell: [], next: { kind: 'tasks', ...tasksAtWork(loadState(this.root, this.session)) } };
    return this.locked(() => {
      const state = loadState(this.root, this.session);
      if (answer !== undefined && state.asking !== null) state.answers[state.asking] = answer;
      return this.advance(state, progress);
    });
  }

  /** A hook saw the main conversation call this agent. */
  noteCall(agent: string, isForTask: boolean): Promise<void> {
    return this.locked(async () => {
      const state = findState(this.root, this.session);
      if (!state || !Object.values(state.tasks).some((task) => task.agent === agent && task.status !== 'done')) return;
      noteCall(state, agent, isForTask);
      saveState(this.root, this.session, state);
    });
  }

  /** A hook heard from a subagent. Gives the answer with which it is to go on, or undefined when it may end. */
  hear(subagentId: string, report: SubagentReport): Promise<string | undefined> {
    return this.locked(async () => {
      const state = findState(this.root, this.session);
      const entry = state && taskOf(state, subagentId);
      if (!entry) return undefined;
      const [id, task] = entry;
      const answer = await answerReport(task, report, async (reply) => {
        task.reply = reply;
        const flow = await this.loadFlow(state.flow);
        await flow.play(new Run(await Repo.open(this.root), this.session, state, flow, id)).catch((error) => {
          // The reply stays with the task. The next step judges it again, and shows the user what went wrong.
          if (!(error instanceof Judged)) task.status = 'ready';
        });
        return task.status === 'heard' ? task.exchanges.at(-1)?.answer : undefined;
      });
      saveState(this.root, this.session, state);
      return answer;
    });
  }

  private async advance(state: RunState, progress: Progress): Promise<RunStep> {
    const flow = await this.loadFlow(state.flow);
    if (flow.changesTeam) await recover(this.root);
    const run = new Run(await Repo.open(this.root), this.session, state, flow);
    noteProgress(run, progress);
    let next: RunStep['next'];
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
    return withRunLock(this.root, this.session, work);
  }
}
