import { normalisePath, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';
import { fileAbove, fileIn, placeName } from '../find-files.js';
import { scriptOf, withoutLauncher } from './launchers.js';
import { checkBinary } from './runners/node-packages.js';
import { isVariable, parseShell, type ShellCall } from './shell.js';
import { lookUpTasks, type TaskLookup, type TaskUse } from './tasks.js';
import { TOOLCHAINS } from './toolchains/index.js';
import { checkPath, fails, HOLDS, unknown, worstVerdict } from './verdicts.js';

/** Common shell programs, which say nothing about the project. */
export const SHELL_UTILITY = /^(echo|printf|true|false|exit|set|tee|tail|head|grep|cat|sort|wc|mkdir|rm|sleep|:)$/;

const MAKES_FILES = /^(mkdir|git clone|cmake|meson|autoreconf|\.\/(autogen|bootstrap|buildconf|configure))\b| -o /;

function checkToolchain(repo: Repo, words: string[], cwd: string): Verdict | undefined {
  const toolchain = TOOLCHAINS.find(({ programs }) => programs?.test(words[0] as string));
  if (!toolchain?.check) return undefined;
  const manifest = fileAbove(repo, cwd, toolchain.manifests);
  if (manifest || toolchain.isStandalone) return toolchain.check(repo, words, cwd, manifest ?? '');
  const reason = `there is no ${toolchain.manifests[0]} in or above ${placeName(cwd)}`;
  const mayNeedNone = words.some((word) => /^(-[CfSp]|--manifest-path)\b|@|\.(sln.?|\w+proj|go)$/.test(word));
  const needsManifest = /^(go|cargo|mvn|gradle) (test|build|vet|check|clippy|verify)\b/.test(words.join(' '));
  return needsManifest && !mayNeedNone && !repo.whyUnseen(cwd) ? fails(reason) : unknown(reason);
}

function checkProgram(repo: Repo, words: string[], cwd: string): Verdict {
  const program = words[0] as string;
  if (program === './configure' && fileIn(repo, cwd, ['configure.ac'])) return HOLDS;
  const script = scriptOf(words);
  const file = script && !isVariable(script.path) ? checkPath(repo, pathFrom(cwd, script.path)) : undefined;
  if (file && file.status !== 'holds') return file;
  const binary = checkBinary(repo, cwd, program);
  if (binary?.status === 'holds') return binary;
  return checkToolchain(repo, words, cwd) ?? file ?? unknown(`${program} is not a program that the project defines`);
}

function lookUpCall(repo: Repo, call: ShellCall, start: string): TaskLookup {
  const { words, folder } = withoutLauncher(call.words);
  if (call.folder === undefined) return { verdict: unknown('its folder is not known until it runs'), uses: [] };
  const cwd = pathFrom(start, `${call.folder}/${folder}`);
  const place = checkPath(repo, cwd);
  if (cwd === undefined || place.status !== 'holds') return { verdict: place, uses: [] };
  const lookup = lookUpTasks(repo, words, cwd);
  if (!lookup) return { verdict: checkProgram(repo, words, cwd), uses: [] };
  // `pnpm turbo run build` starts a dependency's program, which has tasks of its own.
  const startsProgram =
    /^(pnpm|yarn|bun)$/.test(words[0] as string) && lookup.verdict.status === 'holds' && lookup.uses.length === 0;
  return (startsProgram && /^(turbo|lerna)$/.test(words[1] ?? '') && lookUpTasks(repo, words.slice(1), cwd)) || lookup;
}

function lookUpCommand(repo: Repo, run: string, cwd: string): TaskLookup[] {
  const start = normalisePath(cwd);
  if (start === undefined) return [{ verdict: fails(`${cwd} is outside the project`), uses: [] }];
  const all = parseShell(run);
  const calls = all.filter(({ words }) => !SHELL_UTILITY.test(words[0] as string));
  if (calls.length === 0) return [{ verdict: unknown('it runs nothing that the project defines'), uses: [] }];
  const maker = all.findIndex(({ words }) => MAKES_FILES.test(words.join(' ')));
  return calls.map((call) => {
    const lookup = lookUpCall(repo, call, start);
    const mayBeMade =
      maker >= 0 && all.indexOf(call) > maker && lookup.verdict.status === 'fails' && lookup.uses.length === 0;
    return mayBeMade ? { verdict: unknown('an earlier part of the command may make what it needs'), uses: [] } : lookup;
  });
}

/** Whether all that a command runs is defined, seen from `cwd`. Nothing is run. */
export function checkCommand(repo: Repo, run: string, cwd = '.'): Verdict {
  return worstVerdict(lookUpCommand(repo, run, cwd).map(({ verdict }) => verdict));
}

/** The scripts, targets and tasks that a command asks for, each beside the others in its file. */
export function definedTasks(repo: Repo, run: string, cwd = '.'): TaskUse[] {
  return lookUpCommand(repo, run, cwd).flatMap(({ uses }) => uses);
}
