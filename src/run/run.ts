import type * as z from 'zod';
import type { Repo } from '../repo/repo.js';
import { readRunFile, removeRunFile } from '../store/run-files.js';
import { splitFlags, YES } from './flags.js';
import { inboxFolder } from './protocol.js';
import { conform, readJsonReply } from './reply.js';
import type { RunState } from './state.js';
import { openTask, type Task, takeReply } from './task.js';

/**
 * The work behind one slash command. `play` is run again from the top at every step, and stops at the first thing that it lacks,
 * so all that is slow, or must not change between steps, belongs inside `phase` or `once`. It returns what to tell the user at the end.
 */
export interface Flow {
  /** Whether a new run offers to take over the finished tasks of an interrupted one. With `tasks`, it takes over nothing else. */
  resumable: boolean | 'tasks';
  /** Set on a flow that plans changes to the team. A write that was cut off is then settled before each step. */
  changesTeam?: true;
  /** The flags that the command takes, beside `--yes`. */
  flags?: string[];
  play(run: Run): Promise<string>;
}

export interface Phase<T> {
  /** The key under which a run stores the phase's result. */
  number: number;
  /** What the user is waiting for, to follow the word "Now". */
  name: string;
  output: z.ZodType<T>;
}

/** A question for the user. */
export interface Choice {
  id: string;
  show: string;
  question: string;
  /** Each answer that may be given, with what it means. */
  options: Record<string, string>;
  /** Set when the user may answer in their own words; says what such an answer is for. */
  ownWords?: string;
}

export type Need =
  | { kind: 'choice'; choice: Choice; file: string }
  | { kind: 'value'; id: string; instruction: string }
  | { kind: 'file'; instruction: string; file: string; errors?: string[] }
  | { kind: 'tasks' };

/** Thrown to stop a flow until the main conversation has supplied what it needs. */
export class Pause {
  constructor(readonly need: Need) {}
}

/** Thrown in a hook once its subagent's reply is judged, so that a hook never carries a flow further. */
export class Judged {}

export class Run {
  constructor(
    readonly repo: Repo,
    readonly session: string,
    readonly state: RunState,
    private readonly flow: Flow,
    private readonly onlyTask?: string,
  ) {}

  private get typed() {
    return splitFlags(this.state.words ?? '', [YES, ...(this.flow.flags ?? [])]);
  }

  /** What the user typed after the command, without its flags. */
  get words(): string {
    return this.typed.words;
  }

  get flags(): string[] {
    return this.typed.flags;
  }

  /** The user typed `--yes`, to run with no questions. */
  get isUnattended(): boolean {
    return this.flags.includes(YES);
  }

  /** Passes a line on to the user, once in the run. */
  tell(line: string): void {
    if (this.state.told.includes(line)) return;
    this.state.told.push(line);
    this.state.untold.push(line);
  }

  /** Names the phase only if the user has to wait for it, as most pass in an instant. */
  async phase<T>({ number, name, output }: Phase<T>, work: () => T | Promise<T>): Promise<T> {
    try {
      return await this.once(`phase-${number}`, output, work);
    } catch (error) {
      if (error instanceof Pause && ['tasks', 'file'].includes(error.need.kind)) this.tell(`Now ${name}.`);
      throw error;
    }
  }

  /** Does `work` once in the run, and gives its stored result from then on. The result is checked against the schema each time. */
  async once<T>(key: string, schema: z.ZodType<T>, work: () => T | Promise<T>): Promise<T> {
    if (!(key in this.state.phases)) this.state.phases[key] = schema.parse(await work());
    return schema.parse(this.state.phases[key]);
  }

  /** Asks the user. Gives the key of an option, or the user's own words. */
  choose(choice: Choice): string | { words: string } {
    const file = this.inboxFile(`${choice.id}.txt`);
    const words = this.state.asking === choice.id && choice.ownWords ? this.takeFile(file)?.trim() : undefined;
    if (words) this.state.answers[choice.id] = { words: words.slice(0, 4000) };
    const answer = this.state.answers[choice.id];
    if (typeof answer === 'object') return answer as { words: string };
    if (typeof answer === 'string' && Object.hasOwn(choice.options, answer)) return answer;
    throw new Pause({ kind: 'choice', choice, file });
  }

  /** Asks the main conversation for a value that is safe on a command line. */
  askValue(id: string, instruction: string): string {
    const answer = this.state.answers[id];
    if (typeof answer === 'string') return answer;
    throw new Pause({ kind: 'value', id, instruction });
  }

  /** Has the main conversation do something and save the outcome as JSON. Undefined when it fails to, three times. */
  collect<T>(id: string, instruction: string, schema: z.ZodType<T>): T | undefined {
    // Each try has a file of its own, as the host will not overwrite a file that has changed behind its back.
    for (let attempt = 1, errors: string[] | undefined; attempt <= 3; attempt++) {
      const key = `${id}-${attempt}`;
      const file = this.inboxFile(`${key}.json`);
      this.state.answers[key] ??= this.takeFile(file);
      const text = this.state.answers[key];
      if (typeof text !== 'string') throw new Pause({ kind: 'file', instruction, file, errors });
      const json = readJsonReply(text);
      const parsed = json.ok ? conform(schema, json.value) : json;
      if (parsed.ok) return parsed.value;
      errors = parsed.errors;
    }
    return undefined;
  }

  /** Has a subagent do the task. Undefined when no reply of its was usable. */
  async think<T>(task: Task<T>): Promise<T | undefined> {
    const isRetyped = !this.state.hooksDeliver;
    this.state.tasks[task.id] ??= await openTask(task, isRetyped);
    const state = this.state.tasks[task.id];
    if (state?.reply !== undefined) await takeReply(task, state, this.repo, isRetyped);
    if (task.id === this.onlyTask) throw new Judged();
    if (state?.status !== 'done') throw new Pause({ kind: 'tasks' });
    return task.resultSchema.optional().parse(state.result);
  }

  /** Takes every item as far as it can go before pausing, so that their subagents run side by side. */
  async each<Item, T>(items: readonly Item[], work: (item: Item) => Promise<T>): Promise<T[]> {
    const results: T[] = [];
    for (const item of items) {
      try {
        results.push(await work(item));
      } catch (error) {
        if (!(error instanceof Pause && error.need.kind === 'tasks')) throw error;
      }
    }
    if (results.length < items.length) throw new Pause({ kind: 'tasks' });
    return results;
  }

  inboxFile(name: string): string {
    return `${inboxFolder(this.session)}/${name}`;
  }

  takeFile(file: string): string | undefined {
    const text = readRunFile(this.repo.root, file);
    if (text !== undefined) removeRunFile(this.repo.root, file);
    return text;
  }
}
