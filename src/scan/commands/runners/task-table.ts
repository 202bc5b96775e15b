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
  shellKeys: string[];
  taskKeys: string[];
  /** Keys, from the top of the file, that bring in more tasks. */
  includes?: string[];
  /** Why a name that is not in the table may still run. */
  whyIncomplete?: string;
}

export function taskTable({
  call,
  table,
  shellKeys,
  taskKeys,
  includes,
  whyIncomplete,
  ...runner
}: TaskTable): TaskRunner {
  const start = call.split(' ');
  const linesOf = (definition: unknown): string[] => {
    if (typeof definition === 'string') return [definition];
    const others = [Array.isArray(definition) ? definition : [], ...taskKeys.map((key) => at(definition, key))];
    return [
      ...others
        .flatMap((steps) => listAt(steps))
        .flatMap((step) => (typeof step === 'string' ? `${call} ${step}` : linesOf(step))),
      ...shellKeys.flatMap((key) => textsAt(definition, key)),
    ];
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
      const data = readData(repo, file);
      const entries = entriesAt(data, ...table);
      const tasks = entries.map(([name, definition]) => ({ name, file, body: linesOf(definition).join('\n') }));
      const why = includes && at(data, ...includes) ? 'it includes other files' : whyIncomplete;
      return data && { tasks, ...(why && { whyIncomplete: why }) };
    },
    prefix: () => call,
  };
}
