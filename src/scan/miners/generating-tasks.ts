import { folderOf, isUnder, nameOf, pathFrom, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { RunnerTask, TaskRunner } from '../commands/runner.js';
import { RUNNERS } from '../commands/runners/index.js';
import { readTasks } from '../commands/tasks.js';
import { fileIn } from '../find-files.js';
import { SCRIPT_PATH } from './generated-header.js';
import { GENERATORS, type Generator } from './generators.js';
import { minedFiles, textOf } from './mined-files.js';

/** A generated file, with all that is known of what writes it. */
export interface OutputClues {
  path: string;
  header: string;
  generator: Generator | undefined;
  /** The project's script that the header credits. */
  script: string | undefined;
}

interface PlacedTask extends RunnerTask {
  runner: TaskRunner;
  cwd: string;
}

const GENERATING_NAME = /(^|[^a-z])(re|code)?gen(erate)?([^a-z]|$)/i;
const OTHER_PURPOSE =
  /(^|[^a-z])(clean|lint|format|fmt|test|check|verify|watch|dev|install|start|ci|release)([^a-z]|s?$)|^(pre|post)(build|install|test|pack|publish|pare|gen)/;
const BUILDS_A_SITE = /\b(nux[ti]|hexo|gridsome) generate\b/;
const WRITTEN = /(?:>|\s-o|-out(?:put|file)?(?:-dir)?|_out|-destination)[= ]*["']?(?:\w+=\w+:)?([\w./-]+)/g;

const TASK_RUNNERS = RUNNERS.filter(({ prefix }) => prefix);
const TASK_FILES = new Set(TASK_RUNNERS.flatMap(({ files }) => files));

const tasksIn = (repo: Repo, folders: string[]): PlacedTask[] =>
  [...new Set(folders)].flatMap((cwd) =>
    TASK_RUNNERS.flatMap((runner) => {
      const file = fileIn(repo, cwd, runner.files);
      const tasks = (file && readTasks(repo, runner, file)?.tasks) || [];
      return tasks.filter(({ name }) => !OTHER_PURPOSE.test(name)).map((task) => ({ ...task, runner, cwd }));
    }),
  );

const listTaskFiles = (repo: Repo) => minedFiles(repo).filter((path) => TASK_FILES.has(nameOf(path)));

/** The folders whose task files hold this text. Parsing every package's took a third of the miners' time on babel. */
export const foldersMentioning = (repo: Repo, text: string): string[] => [
  ...new Set(
    repo
      .once(listTaskFiles)
      .filter((file) => textOf(repo, file).includes(text))
      .map(folderOf),
  ),
];

const listOutwardFolders = (repo: Repo) => foldersMentioning(repo, '../');

const commandOf = (repo: Repo, { runner, cwd, name }: PlacedTask) => ({
  run: `${runner.prefix?.(repo, cwd, name)} ${name}`,
  cwd,
});

/** The task that most signs tie to the file. Among equals it is the nearest, and then the one that does least. */
export function taskThatWrites(repo: Repo, clues: OutputClues, configFolder: string | undefined) {
  const depth = ({ cwd }: PlacedTask) => (isUnder(clues.path, cwd) ? cwd.length : 0);
  const around = [folderOf(clues.path), folderOf(clues.script ?? '.'), configFolder ?? '.'].flatMap(upwardFrom);
  const [best] = tasksIn(repo, [...around, ...repo.once(listOutwardFolders)])
    .map((task) => ({ task, score: scoreOf(repo, task, clues, configFolder) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || depth(b.task) - depth(a.task) || a.task.body.length - b.task.body.length);
  return best && commandOf(repo, best.task);
}

function scoreOf(
  repo: Repo,
  { name, body, cwd }: PlacedTask,
  clues: OutputClues,
  configFolder: string | undefined,
): number {
  const { path, header, generator, script } = clues;
  const isGenerating = GENERATING_NAME.test(name);
  const isNear = isUnder(path, cwd) || cwd === configFolder;
  const pathsOf = (written: string[]) => written.flatMap((text) => pathFrom(cwd, text) ?? []);
  const scripts = pathsOf(body.match(SCRIPT_PATH) ?? []).filter((file) => file !== path);
  const work = [body, ...((isGenerating || generator) && isNear ? scripts.map((file) => textOf(repo, file)) : [])].join(
    '\n',
  );
  const targets = pathsOf([name, ...[...body.matchAll(WRITTEN)].map(([, target = '']) => target)]);
  const callsGenerator = generator?.call.test(work) ?? false;
  const isWriter = isGenerating || callsGenerator || GENERATORS.some(({ call }) => call.test(body));
  const folder = folderOf(path).slice(cwd === '.' ? 0 : cwd.length + 1);
  const signs = [
    scripts.some((file) => file === script || (isNear && !script && header.includes(nameOf(file)))),
    targets.some((target) => target === path || (isWriter && target !== cwd && isUnder(path, target))),
    isNear && callsGenerator,
    // protoc and its like write beside what they read.
    callsGenerator &&
      pathsOf(body.match(/[\w./*-]+\/[\w*-]+\.\w+/g) ?? []).some((input) => folderOf(input) === folderOf(path)),
    isNear && isWriter && !/^(index|mod|__init__)\./.test(nameOf(path)) && work.includes(nameOf(path)),
    isUnder(path, cwd) && isWriter && /\/|gen/.test(folder) && work.includes(folder),
  ].filter(Boolean).length;
  return signs === 0 ? 0 : signs * 2 + Number(isGenerating);
}

/** A task that is named only for generating, where nothing says that it writes something else. */
export function plainGenerateTask(repo: Repo, { path, generator, header }: OutputClues) {
  if (generator) return undefined;
  const nearest = tasksIn(repo, upwardFrom(folderOf(path))).find(({ name }) => /^(gen|generate|codegen)$/.test(name));
  if (nearest === undefined || GENERATORS.some(({ call }) => call.test(nearest.body))) return undefined;
  if (BUILDS_A_SITE.test(nearest.body)) return undefined;
  // A tool that the header credits may be called by that name, or be the project's own script under another.
  const tool = /generated (?:from .*? )?(?:by|using|with) (?:running )?(?!the |an? |running )[`'"]?([\w-]+)/i.exec(
    header,
  )?.[1];
  const mayBeTool = tool === undefined || nearest.body.includes(tool) || nearest.body.match(SCRIPT_PATH) !== null;
  return mayBeTool ? commandOf(repo, nearest) : undefined;
}
