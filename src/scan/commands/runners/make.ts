import { folderOf, inFolder, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { fileIn } from '../../find-files.js';
import type { RunnerTask, TaskList, TaskRunner } from '../runner.js';
import { isVariable, parseArguments, valuesOf } from '../shell.js';
import { HOLDS, unknown } from '../verdicts.js';

const VARIABLE = /^(?:export\s+|override\s+)?([\w.-]+)\s*([?+:!]*)=\s*(.*)$/;
const RULE = /^([^\s:=#][^:=#]*?)\s*&?::?(?![:=])([^;#]*)(?:;(.*))?/;
const MAX_EXPANSION = 4000;

interface Makefile {
  variables: Map<string, string>;
  tasks: Map<string, RunnerTask>;
  files: Set<string>;
  whyIncomplete?: string;
}

function expandVariables(text: string, variables: Map<string, string>): string {
  let result = text;
  for (let depth = 0; depth < 5 && result.includes('$') && result.length < MAX_EXPANSION; depth++) {
    result = result.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (whole, name) => variables.get(name) ?? whole);
  }
  return result;
}

function include(repo: Repo, folder: string, names: string, makefile: Makefile): void {
  const expanded = expandVariables(names, makefile.variables).replace(/\$\(wildcard (.*?)\)/g, '$1');
  for (const name of expanded.split(/\s+/)) {
    const files = repo.filesAt(pathFrom(folder, name) ?? name);
    if (files.length === 0 && !/\.env|\.d$/.test(name))
      makefile.whyIncomplete = `it includes ${name}, which cannot be seen`;
    for (const file of files) readInto(repo, folder, file, makefile);
  }
}

function addRule(rule: RegExpExecArray, file: string, makefile: Makefile): RunnerTask[] {
  const targets = expandVariables(rule[1] ?? '', makefile.variables);
  const needs = expandVariables(rule[2] ?? '', makefile.variables);
  if (/^\$\([A-Z_]*(TARGETS?|TASKS|GOALS)\)|\$\((add|foreach|pat)/.test(targets)) {
    makefile.whyIncomplete = 'it computes some of its targets';
  }
  const needed = needs.includes('=') ? [] : needs.split(/[\s|]+/).filter((name) => name && !isVariable(name));
  const lines = [...needed.map((name) => `make ${name}`), rule[3] ?? ''].filter(Boolean);
  const names = targets.split(/\s+/).filter((name) => !isVariable(name) && !/^\.(?!DEFAULT$)[A-Z_]+$/.test(name));
  return names.map((name) => {
    const task = makefile.tasks.get(name) ?? { name, file, body: '' };
    task.body += lines.map((line) => `${line}\n`).join('');
    makefile.tasks.set(name, task);
    return task;
  });
}

function readInto(repo: Repo, folder: string, file: string, makefile: Makefile): void {
  if (makefile.files.has(file)) return;
  makefile.files.add(file);
  const text = (repo.read(file) ?? '').replace(/\\\n\s*/g, ' ').replace(/^define\s[\s\S]*?^endef/gm, '');
  let current: RunnerTask[] = [];
  for (const raw of text.split('\n')) {
    if (raw.startsWith('\t')) {
      for (const task of current) task.body += `${raw.replace(/^[\s@+-]+/, '')}\n`;
      continue;
    }
    const line = raw.trim();
    const included = /^[-s]?include\s+([^#]*[^#\s])/.exec(line);
    const variable = VARIABLE.exec(line);
    if (included) include(repo, folder, included[1] as string, makefile);
    else if (/^\$[({](eval|foreach|call)\b/.test(line)) makefile.whyIncomplete = 'it computes some of its targets';
    else if (variable) {
      const [, name = '', operator, value = ''] = variable;
      if (!makefile.variables.has(name) && operator !== '!') makefile.variables.set(name, value.replace(/\s*#.*/, ''));
    } else if (!/^(ifn?(eq|def)|else|endif)\b/.test(line)) {
      const rule = RULE.exec(line);
      if (rule) current = addRule(rule, file, makefile);
    }
  }
}

/** The targets that a rule for any target hands on to the Makefiles in folders below. */
function forwardedBy(repo: Repo, { file, body }: RunnerTask): RunnerTask[] {
  const folders = body.includes('$@') ? (body.match(/(?<=\s)\w[\w/-]*/g) ?? []) : [];
  return [...new Set(folders)].flatMap((folder) => {
    const inner = fileIn(repo, inFolder(folderOf(file), folder), FILES);
    const tasks = (inner && read(repo, inner)?.tasks) || [];
    return tasks.map(({ name }) => ({ name, file, body: `make -C ${folder} ${name}` }));
  });
}

function read(repo: Repo, file: string): TaskList | undefined {
  if (repo.read(file) === undefined) return undefined;
  const variables = new Map(Object.entries({ MAKE: 'make', CURDIR: '.' }));
  const makefile: Makefile = { variables, tasks: new Map(), files: new Set() };
  readInto(repo, folderOf(file), file, makefile);
  const all = [...makefile.tasks.values()];
  for (const task of all) task.body = expandVariables(task.body, variables).trim();
  const catchAll = all.find(({ name }) => name === '%' || name === '.DEFAULT');
  const forwarded = catchAll ? forwardedBy(repo, { ...catchAll, file }) : [];
  const toPattern = (name: string) => new RegExp(`^${name.replace(/[^\w%]/g, '\\$&').replace('%', '.+')}$`);
  return {
    tasks: [
      ...all.filter(({ name }) => !/%|^\.DEFAULT$/.test(name)),
      ...forwarded.filter(({ name }) => !makefile.tasks.has(name)),
    ],
    patterns: all.filter(({ name }) => /.%|%./.test(name)).map((task) => ({ pattern: toPattern(task.name), task })),
    whyIncomplete: catchAll ? 'it has a rule for any target' : makefile.whyIncomplete,
  };
}

const FILES = ['GNUmakefile', 'makefile', 'Makefile'];

/** https://www.gnu.org/software/make/manual/ */
export const make: TaskRunner = {
  name: 'make',
  noun: 'target',
  programs: ['make', 'gmake'],
  files: FILES,
  searchesUpward: false,
  parseCall(words, repo, cwd) {
    const spaced = words
      .slice(1)
      .filter((word, index) => !(/^-[jl]$/.test(words[index] as string) && isVariable(word)))
      .flatMap((word) => (/^-[Cf][^=]/.test(word) ? [word.slice(0, 2), word.slice(2)] : word));
    const parsed = parseArguments(spaced, /^(-[CfIoW]|--directory|--file)$/);
    const [folder] = valuesOf(parsed, '-C', '--directory');
    const [file] = valuesOf(parsed, '-f', '--file');
    const place = pathFrom(cwd, folder ?? '.') ?? cwd;
    const generator = fileIn(repo, place, ['Makefile.am', 'Makefile.in', 'configure', 'CMakeLists.txt', 'Makefile.PL']);
    if (generator && !file && !fileIn(repo, place, FILES)) return unknown(`${generator} generates the Makefile`);
    return {
      names: parsed.operands.filter((word) => !/=|^\d+$/.test(word)),
      folder,
      file,
      ifMissing: (name, at) => (repo.hasFile(pathFrom(at, name) ?? '') ? HOLDS : undefined),
    };
  },
  read,
  prefix: () => 'make',
};
