import { folderOf, pathFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import type { Verdict } from '../../anchor.js';
import { at, readData } from '../../data-files.js';
import { fileAbove, placeName } from '../../find-files.js';
import { textOf } from '../../miners/mined-files.js';
import { nodeManagerOf } from '../../package-managers.js';
import type { TaskRunner, TaskSelection } from '../runner.js';
import { isVariable, type ParsedArguments, parseArguments, valuesOf } from '../shell.js';
import { checkPath, fails, HOLDS, listInstead, unknown } from '../verdicts.js';
import { checkBinary, manifestsUnder, packageName, SCRIPT_LIKE, selectMembers } from './node-packages.js';
import { readTaskTable } from './task-table.js';

const BUILT_IN =
  /^(i|install|ci|add|remove|rm|uninstall|up|update|upgrade|upgrade-interactive|link|unlink|ls|list|ll|why|outdated|audit|publish|pack|prune|rebuild|dedupe|init|create|dlx|exec|x|config|set|get|cache|store|info|view|version|bin|root|env|patch|patch-commit|import|fetch|deploy|setup|licenses|login|logout|whoami|help|approve-builds|self-update|global|plugin|constraints|node|npm|pm|workspaces|explain)$/;
const VALUED = /^(-C|--dir|--prefix|--cwd|-F|--filter|--workspace|--loglevel|--reporter|--workspace-concurrency)$/;
const NPM_VALUED = new RegExp(`${VALUED.source}|^-w$`);
const NPM_SHORTHAND = /^(test|start|stop|restart)$/;

export function isBuiltIn(manager: string, verb: string): boolean {
  if (manager === 'npm') return !NPM_SHORTHAND.test(verb);
  return BUILT_IN.test(verb) || (manager === 'bun' && /^(test|build|repl)$/.test(verb));
}

/** The call with Yarn's workspace forms written as the options that the other managers have. */
function withOptions([manager, ...rest]: string[]): string[] {
  if (manager !== 'yarn') return rest;
  if (rest[0] === 'workspace') return ['--filter', ...rest.slice(1)];
  const run = rest[0] === 'workspaces' ? rest.indexOf('run') : -1;
  return run < 0 ? rest : ['--recursive', ...rest.slice(run)];
}

export function parseScriptCall(words: string[]) {
  const manager = words[0] as string;
  const rest = withOptions(words);
  const valued = manager === 'npm' ? NPM_VALUED : VALUED;
  const isExplicit = /^run(-script)?$/.test(parseArguments(rest, valued, 1).operands[0] ?? '');
  // Only npm goes on reading its own options after the script's name.
  const parsed = parseArguments(rest, valued, manager === 'npm' ? Infinity : isExplicit ? 2 : 1);
  const [verb, ...args] = parsed.operands.slice(isExplicit ? 1 : 0);
  const name = verb === 't' && !isExplicit ? 'test' : verb;
  const isScript = name !== undefined && (isExplicit || !isBuiltIn(manager, name));
  return { manager, parsed, name, args, isExplicit, isScript };
}

function selectedManifests(
  repo: Repo,
  cwd: string,
  manager: string,
  parsed: ParsedArguments,
): string[] | Verdict | undefined {
  const filters = valuesOf(parsed, '--filter', '-F', '--workspace', ...(manager === 'npm' ? ['-w'] : []));
  if (filters.some((filter) => /^!|\[/.test(filter) || isVariable(filter))) return manifestsUnder(repo, '.');
  const unmatched = filters.find((filter) => selectMembers(repo, cwd, filter).length === 0);
  if (unmatched !== undefined) {
    if (repo.unseenPaths.size > 0 || repo.settings.exclude)
      return unknown(`${unmatched} is not among what can be seen`);
    const names = manifestsUnder(repo, '.').map((file) => packageName(repo, file));
    return fails(`the workspace has no package ${unmatched}; ${listInstead(unmatched, names)}`);
  }
  if (filters.length > 0) return filters.flatMap((filter) => selectMembers(repo, cwd, filter));
  if (valuesOf(parsed, '-r', '--recursive', '--workspaces', '-ws').length > 0) return manifestsUnder(repo, cwd);
  const isAtTop = valuesOf(parsed, '-w', '--workspace-root', '-T', '--top-level').length > 0;
  const top = isAtTop && fileAbove(repo, cwd, ['pnpm-workspace.yaml', 'yarn.lock']);
  return top ? selectMembers(repo, folderOf(top), '.') : undefined;
}

function parseCall(words: string[], repo: Repo, cwd: string): TaskSelection | Verdict {
  const { manager, parsed, name, args, isExplicit, isScript } = parseScriptCall(words);
  const folder = valuesOf(parsed, '-C', '--dir', '--prefix', '--cwd')[0];
  const isGlobal = parsed.options.has('-g') || args.some((arg) => /^(-g|--global)$/.test(arg));
  const addsPackage = /^(i|install|add)$/.test(name ?? '') && args.some((arg) => !arg.startsWith('-'));
  const worksAnywhere = isGlobal || addsPackage || /^(create|init|dlx|x|global|config)$/.test(name ?? '');
  if (!isScript && worksAnywhere) return unknown('it needs no project');
  const members = selectedManifests(repo, pathFrom(cwd, folder ?? '.') ?? cwd, manager, parsed);
  if (members && !Array.isArray(members)) return members;
  const ifMissing = (missing: string, place: string) => {
    if (parsed.options.has('--if-present')) return unknown(`${placeName(place)} need not have ${missing}`);
    if (manager === 'npm')
      return missing === 'start' && repo.hasFile(`${pathFrom(place, 'server.js')}`) ? HOLDS : undefined;
    if (/\.[cm]?[jt]sx?$/.test(missing)) return checkPath(repo, pathFrom(cwd, `${folder ?? '.'}/${missing}`));
    // Modern Yarn finds a script with a colon in its name in any workspace.
    const yarnConfig = manager === 'yarn' ? fileAbove(repo, place, ['.yarnrc.yml']) : undefined;
    const defines = (file: string) => at(readData(repo, file), 'scripts', missing) !== undefined;
    if (yarnConfig && missing.includes(':') && manifestsUnder(repo, '.').some(defines)) return HOLDS;
    const hasPlugins = yarnConfig && /^plugins:/m.test(textOf(repo, yarnConfig));
    if (hasPlugins && !SCRIPT_LIKE.test(missing))
      return checkBinary(repo, place, missing) ?? unknown(`${missing} may come from a Yarn plugin`);
    return manager === 'pnpm' && isExplicit ? undefined : checkBinary(repo, place, missing);
  };
  return { names: isScript ? [name as string] : [], args, folder, ifMissing, members };
}

/** https://docs.npmjs.com/cli/using-npm/scripts */
export const packageScripts: TaskRunner = {
  name: 'package.json',
  noun: 'script',
  programs: ['npm', 'pnpm', 'yarn', 'bun'],
  files: ['package.json'],
  searchesUpward: true,
  parseCall,
  read: (repo, file) => readTaskTable(repo, file, ['scripts'], String),
  prefix(repo, folder, name) {
    const manager = nodeManagerOf(repo, folder);
    const needsRun = manager === 'bun' || isBuiltIn(manager, name) || (manager === 'yarn' && name === 'check');
    return needsRun ? `${manager} run` : manager;
  },
};
