import { folderOf, isUnder, nameOf, pathFrom, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { captures } from '../captures.js';
import { RUNNERS } from '../commands/runners/index.js';
import type { CallableTask } from '../commands/tasks.js';
import { tasksInFolder } from '../commands/tasks.js';
import { SCRIPT_PATH } from './generated-header.js';
import { type CodeGenerator, GENERATORS } from './generators.js';
import { minedFiles, textOf } from './mined-files.js';

/** A generated file, with all that is known of what writes it. */
export interface OutputClues {
  path: string;
  header: string;
  generator: CodeGenerator | undefined;
  /** The project's script that the header credits. */
  script: string | undefined;
}

const GENERATING_NAME = /(^|[^a-z])(re|code)?gen(erate)?([^a-z]|$)/i;
const OTHER_PURPOSE =
  /(^|[^a-z])(clean|lint|format|fmt|test|check|verify|watch|dev|install|start|ci|release)([^a-z]|s?$)|^(pre|post)(build|install|test|pack|publish|pare|gen)/;
const WRITTEN = /(?:>|\s-o|-out(?:put|file)?(?:-dir)?|_out|-destination)[= ]*["']?(?:\w+=\w+:)?([\w./-]+)/g;

const LEFT_OUT = / --?(exclude|ignore)[\w-]*[ =]\S+/g;

const TASK_FILES = new Set(RUNNERS.flatMap(({ files }) => files));

const tasksIn = (repo: Repo, folders: string[]): CallableTask[] =>
  [...new Set(folders)].flatMap((cwd) => tasksInFolder(repo, cwd)).filter(({ name }) => !OTHER_PURPOSE.test(name));

const listTaskFiles = (repo: Repo) => minedFiles(repo).filter((path) => TASK_FILES.has(nameOf(path)));

/** The folders whose task files hold a text. In a large workspace, searching them is much faster than parsing them all. */
export function foldersMentioning(repo: Repo, text: string): string[] {
  const files = repo.once(listTaskFiles).filter((file) => textOf(repo, file).includes(text));
  return [...new Set(files.map(folderOf))];
}

const commandOf = ({ prefix, name, cwd }: CallableTask) => ({ run: `${prefix()} ${name}`, cwd });

/** The task that shows the most signs of writing the file. A tie goes to the nearest task, then to the shortest. */
export function taskThatWrites(repo: Repo, clues: OutputClues, configFolder: string | undefined) {
  const depth = ({ cwd }: CallableTask) => (isUnder(clues.path, cwd) ? cwd.length : 0);
  const around = [folderOf(clues.path), folderOf(clues.script ?? '.'), configFolder ?? '.'].flatMap(upwardFrom);
  const [best] = tasksIn(repo, [...around, ...repo.once(foldersMentioning, '../')])
    .map((task) => ({ task, score: scoreOf(repo, task, clues, configFolder) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || depth(b.task) - depth(a.task) || a.task.body.length - b.task.body.length);
  return best && commandOf(best.task);
}

function scoreOf(
  repo: Repo,
  { name, body, cwd }: CallableTask,
  clues: OutputClues,
  configFolder: string | undefined,
): number {
  const { path, header, generator, script } = clues;
  const isGenerating = GENERATING_NAME.test(name);
  const isNear = isUnder(path, cwd) || cwd === configFolder;
  const pathsOf = (written: string[]) => written.flatMap((text) => pathFrom(cwd, text) ?? []);
  const scripts = pathsOf(body.match(SCRIPT_PATH) ?? []).filter((file) => file !== path);
  const scriptTexts = (isGenerating || generator) && isNear ? scripts.map((file) => textOf(repo, file)) : [];
  const work = [body, ...scriptTexts].join('\n').replace(LEFT_OUT, '');
  const targets = pathsOf([name, ...captures(body, WRITTEN)]);
  const callsGenerator = generator?.call.test(work) ?? false;
  const isWriter = isGenerating || callsGenerator || GENERATORS.some(({ call }) => call.test(body));
  const folder = folderOf(path).slice(cwd === '.' ? 0 : cwd.length + 1);
  // A task that only names the file is no sign where the generator is known, and the task does not call it.
  const mayWrite = generator ? callsGenerator : isWriter;
  const signs = [
    scripts.some((file) => file === script || (isNear && !script && header.includes(nameOf(file)))),
    targets.some((target) => target === path || (isWriter && target !== cwd && isUnder(path, target))),
    isNear && callsGenerator,
    // protoc and its like write beside what they read.
    callsGenerator &&
      pathsOf(body.match(/[\w./*-]+\/[\w*-]+\.\w+/g) ?? []).some((input) => folderOf(input) === folderOf(path)),
    isNear && mayWrite && !/^(index|mod|__init__)\./.test(nameOf(path)) && work.includes(nameOf(path)),
    isUnder(path, cwd) && mayWrite && /\/|gen/.test(folder) && work.includes(folder),
  ].filter(Boolean).length;
  return signs === 0 ? 0 : signs * 2 + Number(isGenerating);
}
