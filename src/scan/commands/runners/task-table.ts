import type { Repo } from '../../../repo/repo.js';
import { at, entriesAt, listAt, readData, textsAt } from '../../data-files.js';
import type { TaskList, TaskRunner } from '../runner.js';
import { parseArguments } from '../shell.js';
import { unknown } from '../verdicts.js';

/** A runner whose tasks are a table in a JSON or TOML file, and whose calls read `<call> <name> <arguments>`. */
interface TaskTable extends Pick<TaskRunner, 'name' | 'noun' | 'files'> {
  call: string;
  /** The keys that lead to the table. */
  table: string[];
  /** The keys of a task that hold shell, and those that name other tasks. */
  shellKeys?: string[];
  taskKeys?: string[];
  /** Keys, from the top of the file, that bring in more tasks. */
  includes?: string[];
  /** Why a name that is not in the table may still run. */
  whyIncomplete?: string;
}

/** Reads the tasks of a runner that keeps them in one table of a data file. `bodyOf` turns a definition into shell. */
export function readTaskTable(repo: Repo, file: string, keys: string[], bodyOf: (definition: unknown) => string) {
  const data = readData(repo, file);
  return data && { tasks: entriesAt(data, ...keys).map(([name, value]) => ({ name, file, body: bodyOf(value) })) };
}

export function taskTable(options: TaskTable): TaskRunner {
  const { call, table, shellKeys = [], taskKeys = [], includes, whyIncomplete, ...runner } = options;
  const start = call.split(' ');
  const linesOf = (definition: unknown): string[] => {
    if (typeof definition === 'string') return [definition];
    const steps = [
      ...(Array.isArray(definition) ? definition : []),
      ...taskKeys.flatMap((key) => listAt(definition, key)),
    ];
    const calls = steps.flatMap((step) => (typeof step === 'string' ? `${call} ${step}` : linesOf(step)));
    return [...calls, ...shellKeys.flatMap((key) => textsAt(definition, key))];
  };
  return {
    ...runner,
    programs: start.slice(0, 1),
    searchesUpward: true,
    parseCall(words) {
      if (start.some((word, index) => words[index] !== word)) return undefined;
      const { options, operands } = parseArguments(words.slice(start.length), /^$/, 1);
      if (options.size > 0) return unknown(`only ${runner.name} can tell what its options select`);
      return { names: operands.slice(0, 1), args: operands.slice(1) };
    },
    read(repo, file): TaskList | undefined {
      const list = readTaskTable(repo, file, table, (definition) => linesOf(definition).join('\n'));
      const hasIncludes = includes && at(readData(repo, file), ...includes);
      return list && { ...list, whyIncomplete: hasIncludes ? 'it includes other files' : whyIncomplete };
    },
    prefix: () => call,
  };
}
