import * as z from 'zod';
import { CannotRun } from '../errors.js';
import { readRunFile, writeRunFile } from '../store/run-files.js';
import { stateFile } from './protocol.js';

const taskStateSchema = z.object({
  agent: z.string().regex(/^[\p{L}\p{N}_ .:-]+$/u),
  title: z.string(),
  brief: z.string(),
  /**
   * ready: it is to be started. launched: the main conversation was told to start it. called: a hook saw the Agent call.
   * running: a subagent has the brief. heard: that subagent has replied at least once, and was answered.
   * returned: with no hooks, the subagent has ended and the main conversation has yet to save its reply.
   */
  status: z.enum(['ready', 'launched', 'called', 'running', 'heard', 'returned', 'done']),
  /** The subagent to which a hook gave the brief, and how many of its hand-backs were denied. */
  subagent: z.object({ id: z.string(), denials: z.int() }).optional(),
  attempt: z.int(),
  /** How many subagents a hook saw end with no reply. */
  silentAttempts: z.int().default(0),
  /** How many attempts ended without a hook seeing the subagent start or stop. */
  unseenAttempts: z.int().default(0),
  rounds: z.int(),
  retries: z.int(),
  exchanges: z.array(z.object({ reply: z.string(), answer: z.string() })),
  /** A reply that is yet to be judged. */
  reply: z.string().optional(),
  /** The best result so far; when the task is done, its result. */
  result: z.unknown().optional(),
});

const runStateSchema = z.object({
  version: z.literal(1),
  flow: z.string(),
  /** What the user typed after the command; null until it is known. */
  words: z.string().nullable(),
  begun: z.boolean(),
  hooksDeliver: z.boolean(),
  phases: z.record(z.string(), z.unknown()),
  answers: z.record(z.string(), z.unknown()),
  /** The question that `--answer` would answer. */
  asking: z.string().nullable(),
  told: z.array(z.string()),
  untold: z.array(z.string()),
  tasks: z.record(z.string().regex(/^[\w-]+$/), taskStateSchema),
});

export type TaskState = z.infer<typeof taskStateSchema>;
export type RunState = z.infer<typeof runStateSchema>;

/** `words` is known at the start only when a hook saw the command typed, which also shows that hooks run. */
export function newState(flow: string, words: string | null): RunState {
  return {
    version: 1,
    flow,
    words,
    begun: false,
    hooksDeliver: words !== null,
    phases: {},
    answers: {},
    asking: null,
    told: [],
    untold: [],
    tasks: {},
  };
}

/** Undefined where there is no open run, or none that this version can read. */
export function findState(root: string, session: string): RunState | undefined {
  try {
    return runStateSchema.parse(JSON.parse(readRunFile(root, stateFile(session)) ?? ''));
  } catch {
    return undefined;
  }
}

export function loadState(root: string, session: string): RunState {
  const state = findState(root, session);
  if (state) return state;
  throw new CannotRun(
    `This conversation has no open run: ${stateFile(session)} is missing or damaged, or another conversation resumed it.`,
    'Type the slash command again.',
  );
}

export function saveState(root: string, session: string, state: RunState): void {
  writeRunFile(root, stateFile(session), JSON.stringify(state));
}
