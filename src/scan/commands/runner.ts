import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';

/** A script, target or task. Its body is shell, in which the tasks that it depends on stand as calls. */
export interface RunnerTask {
  name: string;
  file: string;
  body: string;
  needsArguments?: boolean;
}

export interface TaskList {
  tasks: RunnerTask[];
  /** Rules that stand for many names, such as Make's `test-%`. */
  patterns?: { pattern: RegExp; task: RunnerTask }[];
  /** Why there may be tasks that are not listed. */
  whyIncomplete?: string | undefined;
}

/** What a call asks of a runner. */
export interface TaskSelection {
  names: string[];
  /** What is passed on to the tasks. */
  args?: string[];
  /** The folder and the file that options name, as they are written. */
  folder?: string | undefined;
  file?: string | undefined;
  /** For a call that spans packages: their files. It is enough that one has the task. */
  members?: string[] | undefined;
  /** The verdict on a name that is not a task. Undefined means that it fails. */
  ifMissing?: (name: string, folder: string) => Verdict | undefined;
}

export interface TaskRunner {
  name: string;
  /** What it calls a task. */
  noun: string;
  programs: string[];
  /** The files that define tasks, in the order in which it looks for them. */
  files: string[];
  searchesUpward: boolean;
  /** The tasks that a call selects, or a verdict when no task decides it. Undefined when the call is not this runner's. */
  parseCall(words: string[], repo: Repo, cwd: string): TaskSelection | Verdict | undefined;
  /** Undefined for a file that cannot be read or parsed. */
  read(repo: Repo, file: string): TaskList | undefined;
  /** The words in front of a task's name. Undefined for a runner that only calls another's tasks. */
  prefix: ((repo: Repo, folder: string, name: string) => string) | undefined;
}
