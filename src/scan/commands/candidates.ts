import { pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { fileAbove } from '../find-files.js';
import { ownFiles } from '../own-code.js';
import { checkCommand } from './check.js';
import { withOwnManager, withoutMachineOptions } from './everyday-form.js';
import { withoutLauncher } from './launchers.js';
import { joinWords, parseShell, type ShellCall } from './shell.js';
import type { ShellSnippet } from './snippet.js';
import { SNIPPET_FINDERS } from './sources/index.js';
import type { CommandKind } from './toolchain.js';
import { type CommandTrace, trace } from './trace.js';
import { commandKindOf, watchingStep } from './traits.js';
import { isPortable, portableVariables } from './variables.js';

/** One command, with every place where it was seen. */
export interface CommandCandidate {
  kind: CommandKind;
  run: string;
  cwd: string;
  env: Record<string, string>;
  trace: CommandTrace;
  snippets: [ShellSnippet, ...ShellSnippet[]];
}

const MAX_COMMAND_CHARACTERS = 160;
const MAX_JOB_VARIABLES = 4;
const PLACEHOLDER = /[[\]<>…]|path\/to|(^| )\.\.\/|(^| )\.\.\.|\b(foo|your|my[-_])/i;

/** The same for `pnpm run test` and `pnpm test`, or for `pytest` and `uv run pytest`. */
const identityOf = (words: string[]): string =>
  withoutLauncher(words)
    .words.join(' ')
    .replace(/^(npm|pnpm|yarn|bun(?= run)|composer|tox)( run(-script)?)?/, '$1')
    .replace(/^((ba)?sh )?(\.\/)?/, '');

/** The folder of a call. A doc may assume the root, or a fresh clone's own folder. */
function placesFor(snippet: ShellSnippet, call: ShellCall): (string | undefined)[] {
  const written =
    call.folder === undefined ? undefined : pathFrom('.', snippet.cwd) && pathFrom(snippet.cwd, call.folder);
  const isDoc = snippet.origin === 'guide' || snippet.origin === 'readme';
  if (!isDoc || call.folder === undefined) return [written];
  return [written, pathFrom('.', call.folder), ...(snippet.shell.includes('git clone') ? ['.'] : [])];
}

/** CI runs `ctest` inside the build folder, which is not in the project. */
function fromBuildFolder(call: ShellCall, snippet: ShellSnippet): [ShellCall, ShellSnippet] {
  const isInBuild = call.words[0] === 'ctest' && (snippet.cwd !== '.' || call.folder !== '.');
  return isInBuild
    ? [
        { ...call, words: ['ctest', '--test-dir', 'build'], folder: '.' },
        { ...snippet, cwd: '.' },
      ]
    : [call, snippet];
}

function inEverydayForm(repo: Repo, call: ShellCall, snippet: ShellSnippet): ShellCall {
  if (snippet.origin === 'task' || snippet.origin === 'usual' || snippet.warning) return call;
  const words = snippet.origin === 'ci' ? withoutMachineOptions(call.words) : call.words;
  return { ...call, words: withOwnManager(repo, words, placesFor(snippet, call)[0] ?? '.') };
}

function consider(
  repo: Repo,
  call: ShellCall,
  run: string,
  cwd: string,
  snippet: ShellSnippet,
): CommandCandidate | undefined {
  const traced = trace(repo, { ...call, folder: '.' }, cwd);
  const kind = commandKindOf(traced);
  if (!kind) return undefined;
  const { status } = checkCommand(repo, run, cwd);
  const toolchain = traced.steps.at(-1)?.toolchain;
  const hasToolchain = toolchain && (toolchain.isStandalone || fileAbove(repo, cwd, toolchain.manifests));
  const isOneWord = !run.includes(' ') && snippet.origin !== 'ci';
  if (status === 'fails' || (status === 'unknown' && (!hasToolchain || isOneWord))) return undefined;
  // A doc that puts a tool's bare name in backticks is as a rule speaking of it, not telling to run it.
  if (isOneWord && snippet.origin !== 'usual' && traced.names.length === 0 && kind !== 'test') return undefined;
  return { kind, run, cwd, env: portableVariables(call.env), trace: traced, snippets: [snippet] };
}

/** A job's variables are needed where only CI shows the command, or where they point its tests at services. */
function withJobVariables(candidate: CommandCandidate): CommandCandidate {
  const jobs = candidate.snippets.filter(({ origin }) => origin === 'ci');
  const isServed = candidate.kind === 'test' && jobs.every(({ services }) => services?.length);
  if (jobs.length < candidate.snippets.length && !isServed) return candidate;
  const shared = Object.entries(portableVariables(jobs[0]?.env ?? {})).filter(([name, value]) =>
    jobs.every(({ env }) => env?.[name] === value),
  );
  // So many describe the job's own services, and the project's task does without them.
  if (shared.length > MAX_JOB_VARIABLES && jobs.length < candidate.snippets.length) return candidate;
  return { ...candidate, env: { ...Object.fromEntries(shared), ...candidate.env } };
}

/** For a test command that watches, the same with the option that makes it run once. */
function runningOnce(repo: Repo, candidate: CommandCandidate): CommandCandidate[] {
  const step = watchingStep(candidate.trace);
  if (!step?.tool?.once || step !== candidate.trace.steps.at(-1) || !/^(npm|pnpm|yarn|bun|npx) /.test(candidate.run))
    return [];
  const run = `${candidate.run}${/^npm (?!.* -- )/.test(candidate.run) ? ' --' : ''} ${step.tool.once}`;
  const traced = trace(repo, parseShell(run)[0] as ShellCall, candidate.cwd);
  const snippets = candidate.snippets.map(({ warning: _, ...snippet }) => snippet) as CommandCandidate['snippets'];
  return watchingStep(traced) ? [] : [{ ...candidate, run, trace: traced, snippets }];
}

function ownFolders(repo: Repo): (folder: string) => boolean {
  const own = ownFiles(repo);
  const known = new Map([['.', true]]);
  return (folder) => {
    const prefix = `${folder}/`;
    if (!known.has(folder)) known.set(folder, repo.hasFolder(folder) && own.some((file) => file.startsWith(prefix)));
    return known.get(folder) as boolean;
  };
}

export const gatherCandidates = (repo: Repo): CommandCandidate[] =>
  candidatesFrom(
    repo,
    SNIPPET_FINDERS.flatMap((source) => source(repo)),
  );

export function candidatesFrom(repo: Repo, seen: ShellSnippet[]): CommandCandidate[] {
  const found = new Map<string, CommandCandidate | undefined>();
  const isOwnFolder = ownFolders(repo);
  function add(call: ShellCall, snippet: ShellSnippet): void {
    const line = call.words.join(' ');
    if (line.length > MAX_COMMAND_CHARACTERS || !isPortable(line) || PLACEHOLDER.test(line)) return;
    const run = snippet.origin === 'usual' ? snippet.shell : joinWords(call.words);
    for (const cwd of placesFor(snippet, call)) {
      if (cwd === undefined || !isOwnFolder(cwd)) continue;
      const key = [cwd, identityOf(call.words), ...Object.keys(portableVariables(call.env))].join('\0');
      if (found.get(key)) found.get(key)?.snippets.push(snippet);
      else if (!found.has(key) || snippet.origin === 'usual') found.set(key, consider(repo, call, run, cwd, snippet));
      const candidate = found.get(key);
      if (!candidate) continue;
      // The usual form has the launcher and the preparation that CI and docs take for granted.
      if (snippet.origin === 'usual' && candidate.snippets[0].origin !== 'task') candidate.run = run;
      if (run.replace(/^(uv|poetry|pipenv|pdm) run /, '') === candidate.run) candidate.run = run;
      return;
    }
  }
  for (const snippet of seen) {
    const calls = parseShell(snippet.shell).map((call) => inEverydayForm(repo, call, snippet));
    for (const call of snippet.origin === 'usual' ? calls.slice(-1) : calls) add(...fromBuildFolder(call, snippet));
  }
  const candidates = [...found.values()].filter((candidate) => candidate !== undefined).map(withJobVariables);
  const runs = new Set(candidates.map(({ run, cwd }) => `${cwd} ${run}`));
  const added = candidates.flatMap((candidate) => runningOnce(repo, candidate));
  return [...candidates, ...added.filter(({ run, cwd }) => !runs.has(`${cwd} ${run}`))];
}
