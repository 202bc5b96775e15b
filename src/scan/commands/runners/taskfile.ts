import { folderOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { at, entriesAt, listAt, readData, tableAt, textsAt } from '../../data-files.js';
import { fileIn } from '../../find-files.js';
import type { TaskList, TaskRunner } from '../runner.js';
import { ownArguments, parseArguments, valuesOf } from '../shell.js';

const FILES = [
  'taskfile.yml',
  'taskfile.yaml',
  'Taskfile.dist.yml',
  'Taskfile.dist.yaml',
  'Taskfile.yaml',
  'Taskfile.yml',
];
const MAX_INCLUDE_DEPTH = 3;

function bodyOf(definition: unknown, namespace: string): string {
  const { cmds, cmd, deps, dir } = tableAt(definition);
  const call = (name: unknown) => `task ${`${namespace}${name}`.replace(/^(.*:)?:/, '')}`;
  const lineOf = (step: unknown) => (at(step, 'task') ? call(at(step, 'task')) : (at(step, 'cmd') ?? step));
  const needed = listAt(deps).map((need) => call(at(need, 'task') ?? need));
  const lines = textsAt(listAt(cmds ?? cmd ?? definition).map(lineOf));
  return [...needed, ...textsAt(dir).map((folder) => `cd ${folder}`), ...lines].join('\n');
}

function read(repo: Repo, file: string, namespace = '', depth = 0): TaskList | undefined {
  const data = depth > MAX_INCLUDE_DEPTH ? undefined : readData(repo, file);
  if (!data) return undefined;
  const own = entriesAt(data.tasks).flatMap(([key, definition]) => {
    const names = [key, ...textsAt(definition, 'aliases')].map((name) => `${namespace}${name}`);
    if (key === 'default' && namespace) names.push(namespace.slice(0, -1));
    return names.map((name) => ({ name, file, body: bodyOf(definition, namespace) }));
  });
  const included = entriesAt(data.includes).flatMap(([key, include]) => {
    const path = pathFrom(folderOf(file), String(at(include, 'taskfile') ?? include)) ?? '';
    const prefixes =
      at(include, 'flatten') === 'true' ? [''] : [key, ...textsAt(include, 'aliases')].map((name) => `${name}:`);
    return prefixes.map((prefix) => read(repo, fileIn(repo, path, FILES) ?? path, namespace + prefix, depth + 1));
  });
  const isIncomplete =
    included.some((list) => !list || list.whyIncomplete) || own.some(({ name }) => name.includes('*'));
  return {
    tasks: [...own, ...included.flatMap((list) => list?.tasks ?? [])],
    ...(isIncomplete && { whyIncomplete: 'it has wildcards or includes that cannot be read' }),
  };
}

/** https://taskfile.dev/docs/reference/schema */
export const taskfile: TaskRunner = {
  name: 'task',
  noun: 'task',
  programs: ['task', 'go-task'],
  files: FILES,
  searchesUpward: true,
  parseCall(words, repo, cwd) {
    // Taskipy's program has the same name.
    if (at(readData(repo, fileIn(repo, cwd, ['pyproject.toml']) ?? ''), 'tool', 'taskipy')) return undefined;
    const parsed = parseArguments(
      ownArguments(words),
      /^(-[dtoC]|--(dir|taskfile|output|concurrency|output-group-\w+))$/,
    );
    return {
      names: parsed.operands.filter((word) => !word.includes('=')),
      folder: valuesOf(parsed, '-d', '--dir')[0],
      file: valuesOf(parsed, '-t', '--taskfile')[0],
    };
  },
  read,
  prefix: () => 'task',
};
