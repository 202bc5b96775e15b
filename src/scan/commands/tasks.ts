import { folderOf, inFolder, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';
import { fileAbove, fileIn, placeName } from '../find-files.js';
import type { RunnerTask, TaskRunner, TaskSelection } from './runner.js';
import { RUNNERS } from './runners/index.js';
import { isVariable } from './shell.js';
import { checkPath, fails, HOLDS, listInstead, unknown, worstVerdict } from './verdicts.js';

/** A task that a command asks for, whether or not it is there. */
export interface TaskUse {
  runner: string;
  name: string;
  /** The file in which it was looked for. */
  file: string;
  /** Undefined when it is not defined. */
  task: RunnerTask | undefined;
  /** The other tasks in that file. */
  others: RunnerTask[];
  /** Where its body runs, and what is passed on to it. */
  folder: string;
  args: string[];
}

export type CallableTask = RunnerTask & { cwd: string; prefix(): string };

export interface TaskLookup {
  verdict: Verdict;
  uses: TaskUse[];
}

/** The tasks that the runners' files in a folder define, each with the words that call it. */
export const tasksInFolder = (repo: Repo, cwd: string): CallableTask[] => repo.once(readFolderTasks, cwd);

const readFolderTasks = (repo: Repo, cwd: string): CallableTask[] =>
  RUNNERS.flatMap(({ prefix, files, read }) => {
    const file = prefix && fileIn(repo, cwd, files);
    if (!file) return [];
    const tasks = repo.once(read, file)?.tasks ?? [];
    return tasks.map((task) => ({ ...task, cwd, prefix: () => prefix(repo, cwd, task.name) }));
  });

function filesFor(repo: Repo, runner: TaskRunner, selection: TaskSelection, cwd: string): string[] | Verdict {
  if (isVariable(`${selection.folder} ${selection.file}`)) return unknown('a variable chooses its folder or file');
  const folder = pathFrom(cwd, selection.folder ?? '.');
  const folderVerdict = checkPath(repo, folder);
  if (folder === undefined || folderVerdict.status !== 'holds') return folderVerdict;
  if (selection.members?.length) return selection.members;
  if (selection.file !== undefined) {
    const named = pathFrom(folder, selection.file);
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

function lookUpName(
  repo: Repo,
  runner: TaskRunner,
  selection: TaskSelection,
  files: string[],
  name: string,
): TaskLookup {
  if (isVariable(name)) return { verdict: unknown(`a variable chooses the ${runner.noun}`), uses: [] };
  const uses = files.map((file): TaskUse => {
    const list = repo.once(runner.read, file);
    const task =
      list?.tasks.find((candidate) => candidate.name === name) ??
      list?.patterns?.find(({ pattern }) => pattern.test(name))?.task;
    const others = list?.tasks.filter((other) => other !== task) ?? [];
    const folder = folderOf(file).replace(/(^|\/)\.(cargo|config)$/, '') || '.';
    return { runner: runner.name, name, file, task, others, folder, args: selection.args ?? [] };
  });
  const defined = uses.filter(({ task }) => task);
  if (defined.length > 0) return { verdict: HOLDS, uses: defined };
  const first = uses[0] as TaskUse;
  const list = repo.once(runner.read, first.file);
  const names = uses.flatMap(({ others }) => others.map((other) => other.name));
  const owner = files.length > 1 ? 'the workspace' : first.file;
  const missing = `${owner} has no ${runner.noun} ${name}`;
  if (!list) return { verdict: unknown(`${first.file} cannot be read`), uses: [] };
  const verdict =
    selection.ifMissing?.(name, first.folder) ??
    (list.whyIncomplete
      ? unknown(`${missing}, but ${list.whyIncomplete}`)
      : fails(`${missing}; ${listInstead(name, names)}`));
  return { verdict, uses: verdict.status === 'fails' ? [first] : [] };
}

/** Looks up the tasks that one call asks for. Undefined when no runner takes the call. */
export function lookUpTasks(repo: Repo, words: string[], cwd: string): TaskLookup | undefined {
  for (const runner of RUNNERS) {
    const selection = runner.programs.includes(words[0] as string) ? runner.parseCall(words, repo, cwd) : undefined;
    if (selection === undefined) continue;
    if ('status' in selection) return { verdict: selection, uses: [] };
    const files = filesFor(repo, runner, selection, cwd);
    if (!Array.isArray(files)) return { verdict: files, uses: [] };
    const lookups = selection.names.map((name) => lookUpName(repo, runner, selection, files, name));
    return { verdict: worstVerdict(lookups.map(({ verdict }) => verdict)), uses: lookups.flatMap(({ uses }) => uses) };
  }
  return undefined;
}
