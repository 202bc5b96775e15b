import { folderOf, inFolder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';
import { fileAbove, fileIn, pathFrom, placeName } from './places.js';
import type { Request, Runner, Task, TaskList } from './runner.js';
import { RUNNERS } from './runners/index.js';
import { isVariable } from './shell.js';
import { checkPath, fails, HOLDS, listInstead, unknown, worstOf } from './verdicts.js';

/** A task that a command asks for, whether or not it is there. */
export interface TaskUse {
  runner: string;
  name: string;
  /** The file in which it was looked for. */
  file: string;
  /** Undefined when it is not defined. */
  task: Task | undefined;
  /** The other tasks in that file. */
  others: Task[];
  /** Where its body runs, and what is passed on to it. */
  folder: string;
  args: string[];
}

export interface Lookup {
  verdict: Verdict;
  uses: TaskUse[];
}

const taskLists = () => new Map<string, TaskList | undefined>();

export function readTasks(repo: Repo, runner: Runner, file: string): TaskList | undefined {
  const cache = repo.once(taskLists);
  const key = `${runner.name}:${file}`;
  if (!cache.has(key)) cache.set(key, runner.read(repo, file));
  return cache.get(key);
}

function filesFor(repo: Repo, runner: Runner, request: Request, cwd: string): string[] | Verdict {
  if (isVariable(`${request.folder} ${request.file}`)) return unknown('a variable chooses its folder or file');
  const folder = pathFrom(cwd, request.folder ?? '.');
  const folderVerdict = checkPath(repo, folder);
  if (folder === undefined || folderVerdict.status !== 'holds') return folderVerdict;
  if (request.members?.length) return request.members;
  if (request.file !== undefined) {
    const named = pathFrom(folder, request.file);
    return named && repo.hasFile(named) ? [named] : checkPath(repo, named);
  }
  const file = (runner.searchesUpward ? fileAbove : fileIn)(repo, folder, runner.files);
  if (file) return [file];
  const unseen = runner.files.map((name) => repo.whyUnseen(inFolder(folder, name))).find(Boolean);
  if (unseen) return unknown(`its ${runner.name} file cannot be seen: ${unseen}`);
  const elsewhere = repo.files.find((path) => runner.files.some((name) => `/${path}`.endsWith(`/${name}`)));
  const hint = elsewhere ? `; there is ${elsewhere}` : '';
  return fails(`${placeName(folder)} has no ${runner.files.at(-1)}${hint}`);
}

function lookUpName(repo: Repo, runner: Runner, request: Request, files: string[], name: string): Lookup {
  if (isVariable(name)) return { verdict: unknown(`a variable chooses the ${runner.noun}`), uses: [] };
  const uses = files.map((file): TaskUse => {
    const list = readTasks(repo, runner, file);
    const task =
      list?.tasks.find((candidate) => candidate.name === name) ??
      list?.patterns?.find(({ pattern }) => pattern.test(name))?.task;
    const others = list?.tasks.filter((other) => other !== task) ?? [];
    const folder = folderOf(file).replace(/(^|\/)\.(cargo|config)$/, '') || '.';
    return { runner: runner.name, name, file, task, others, folder, args: request.args ?? [] };
  });
  const defined = uses.filter(({ task }) => task);
  if (defined.length > 0) return { verdict: HOLDS, uses: defined };
  const first = uses[0] as TaskUse;
  const list = readTasks(repo, runner, first.file);
  const names = uses.flatMap(({ others }) => others.map((other) => other.name));
  const owner = files.length > 1 ? 'the workspace' : first.file;
  const missing = `${owner} has no ${runner.noun} ${name}`;
  if (!list) return { verdict: unknown(`${first.file} cannot be read`), uses: [] };
  const verdict =
    request.otherwise?.(name, first.folder) ??
    (list.open ? unknown(`${missing}, but ${list.open}`) : fails(`${missing}; ${listInstead(name, names)}`));
  return { verdict, uses: verdict.status === 'fails' ? [first] : [] };
}

/** Looks up the tasks that one call asks for. Undefined when no runner takes the call. */
export function lookUpTasks(repo: Repo, words: string[], cwd: string): Lookup | undefined {
  for (const runner of RUNNERS) {
    const request = runner.programs.includes(words[0] as string) ? runner.ask(words, repo, cwd) : undefined;
    if (request === undefined) continue;
    if ('status' in request) return { verdict: request, uses: [] };
    const files = filesFor(repo, runner, request, cwd);
    if (!Array.isArray(files)) return { verdict: files, uses: [] };
    const lookups = request.names.map((name) => lookUpName(repo, runner, request, files, name));
    return { verdict: worstOf(lookups.map(({ verdict }) => verdict)), uses: lookups.flatMap(({ uses }) => uses) };
  }
  return undefined;
}
