import { nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { languageOfFile } from '../language-names.js';
import { SHELL_UTILITY } from './check.js';
import { scriptOf, withoutLauncher } from './launchers.js';
import { isBuiltIn, parseScriptCall } from './runners/package-scripts.js';
import { parseShell, type ShellCall } from './shell.js';
import { lookUpTasks, type TaskUse } from './tasks.js';
import type { KnownTool, Toolchain } from './toolchain.js';
import { TOOLCHAINS } from './toolchains/index.js';

/** A program that a command reaches in the end, through any tasks and script files. */
export interface TraceStep {
  line: string;
  folder: string;
  env: Record<string, string>;
  tool?: KnownTool;
  toolchain?: Toolchain;
  /** Turborepo or Lerna runs it, so it has no terminal. */
  isPiped?: boolean;
  /** The task or script file in which it stands. */
  via?: { file: string; name: string };
}

export interface CommandTrace {
  /** The tasks or the script file that the command itself names. */
  names: string[];
  steps: TraceStep[];
  /** It does nothing but print or exit. */
  isPlaceholder: boolean;
}

const MAX_DEPTH = 6;
const MAX_CALLS = 150;
const MAX_MEMBERS = 6;

function toolOf(line: string): { tool: KnownTool; toolchain: Toolchain } | undefined {
  if (/ (--help|--version)\b/.test(line)) return undefined;
  for (const toolchain of TOOLCHAINS) {
    const tool = toolchain.tools.find(({ call }) => call.test(line));
    if (tool) return { tool, toolchain };
  }
  return undefined;
}

/** Drops the package manager from a call such as `pnpm vitest` or `node ./node_modules/.bin/jest`. */
function withoutManager(words: string[]): string[] {
  const binary = words.findIndex((word, index) => index > 0 && word.includes('node_modules/.bin/'));
  if (binary > 0) return withoutLauncher(words.slice(binary)).words;
  if (/^(pdm|hatch) run ./.test(words.join(' '))) return withoutLauncher(words.slice(2)).words;
  if (!/^(pnpm|yarn|bun)$/.test(words[0] as string)) return words;
  const { manager, name, args } = parseScriptCall(words);
  return name && (name === 'node' || !isBuiltIn(manager, name)) ? [name, ...args] : words;
}

/** Rewrites `${PREFIX}pytest` and `$node "$(yarn bin jest)"` as the programs that they start. */
const withPlainPrograms = (shell: string): string =>
  shell.replace(/^([ \t]*)\$\{\w+\}(?=\w)/gm, '$1').replace(/^.*\$\((?:yarn|npm|pnpm) bin ([\w-]+)\)"?/gm, '$1');

/** Docs put the paths of pages and of data in backticks too, and nothing could start those. */
const isProgram = (repo: Repo, file: string): boolean =>
  languageOfFile(file)?.type === 'programming' || (repo.read(file) ?? '').startsWith('#!');

/** Follows one call down to the programs that it starts. */
export function trace(repo: Repo, start: ShellCall, cwd: string): CommandTrace {
  const result: CommandTrace = { names: [], steps: [], isPlaceholder: false };
  const visited = new Set<string>();
  let calls = 0;
  let isOpaque = false;

  function enter(body: string, args: string[], from: Omit<TraceStep, 'line'>, depth: number): void {
    visited.add(`${from.via?.file} ${from.via?.name}`);
    const inner = parseShell(withPlainPrograms(body));
    isOpaque ||= inner.length === 0;
    inner.at(-1)?.words.push(...args);
    for (const call of inner) {
      // A variable that the body itself reads is local to the script, and is no setting of the tool.
      const settings = Object.entries(call.env).filter(([name]) => !new RegExp(`\\$\\{?${name}\\b`).test(body));
      follow({ ...call, env: Object.fromEntries(settings) }, from, depth + 1);
    }
  }

  function follow(call: ShellCall, from: Omit<TraceStep, 'line'>, depth: number): void {
    if (depth > MAX_DEPTH) return;
    calls += 1;
    if (calls > MAX_CALLS || SHELL_UTILITY.test(call.words[0] as string)) return;
    const { words, folder: moved } = withoutLauncher(call.words);
    const folder = pathFrom(from.folder, `${call.folder ?? '.'}/${moved}`) ?? from.folder;
    const env = { ...from.env, ...call.env };
    const uses = lookUpTasks(repo, words, folder)?.uses ?? [];
    if (depth === 0) result.names = [...new Set(uses.map(({ name }) => name))];
    const isPiped = from.isPiped || /^(turbo|lerna)$/.test(words[0] as string);
    const isNew = ({ task, name }: TaskUse) => task && !visited.has(`${task.file} ${name}`);
    const fresh = uses.filter(isNew).slice(0, MAX_MEMBERS);
    for (const { task, name, folder, args } of fresh) {
      enter(task?.body ?? '', args, { folder, env, isPiped, via: { file: task?.file ?? '', name } }, depth);
    }
    if (fresh.length > 0) return;
    const program = withoutManager(words);
    const line = program.join(' ');
    const known = toolOf(line);
    const script = known ? undefined : scriptOf(program);
    const named = script && pathFrom(folder, script.path);
    const file = named && repo.hasFile(named) && isProgram(repo, named) ? named : undefined;
    if (file && depth === 0) result.names = [nameOf(file).replace(/\.\w+$/, '')];
    const text = file && /(\.sh|\/[\w-]+)$/.test(file) && !visited.has(`${file} ${file}`) ? repo.read(file) : undefined;
    if (file && text && (file.endsWith('.sh') || /^#!.*sh\b/.test(text))) {
      enter(text, [], { folder, env, via: { file, name: file } }, depth);
    } else if (known || !uses.some(({ task }) => task)) result.steps.push({ ...from, line, folder, env, ...known });
  }

  follow(start, { folder: cwd, env: {} }, 0);
  return { ...result, isPlaceholder: result.steps.length === 0 && !isOpaque };
}
