import { isUnder, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { fileAbove } from '../find-files.js';
import { ownFiles } from '../own-code.js';
import { checkCommand } from './check.js';
import { withOwnManager, withoutMachineOptions } from './everyday-form.js';
import { withoutLauncher } from './launchers.js';
import { joinWords, parseShell, type ShellCall } from './shell.js';
import type { ShellSnippet } from './snippet.js';
import { contributorDocs } from './sources/docs.js';
import { githubActions } from './sources/github-actions.js';
import { jenkins } from './sources/jenkins.js';
import { runnerTasks, scriptFiles, usualCommands } from './sources/packages.js';
import { yamlPipelines } from './sources/yaml-pipelines.js';
import type { CommandKind } from './toolchain.js';
import { type CommandTrace, trace } from './trace.js';
import { commandKindOf, watchingStep } from './traits.js';
import { isPortable, portableVariables } from './variables.js';

/** A place where a command was seen, and how it is spelled there. */
export type Sighting = ShellSnippet & { run: string };

/** One command, with every place where it was seen. */
export interface CommandCandidate {
  kind: CommandKind;
  run: string;
  cwd: string;
  env: Record<string, string>;
  trace: CommandTrace;
  snippets: [Sighting, ...Sighting[]];
  /** The project shows a command that watches, and `run` adds the option that makes it run once. */
  isMadeToRunOnce?: boolean;
}

const MAX_COMMAND_CHARACTERS = 160;
const MAX_JOB_VARIABLES = 4;
const PLACEHOLDER = /[[\]<>…]|path\/to|(^| )\.\.\/|(^| )\.\.\.|\b(foo|your|my[-_])/i;

/** A key that is equal for two spellings of one command, such as `pnpm run test` and `pnpm test`. */
const identityOf = (words: string[]): string =>
  withoutLauncher(words)
    .words.join(' ')
    .replace(/^(npm|pnpm|yarn|bun(?= run)|composer|tox)( run(-script)?)?/, '$1')
    .replace(/^((ba)?sh )?(\.\/)?/, '');

/** The folders in which a call may run, the likeliest first. A doc may assume the root, or the folder of a fresh clone. */
function placesFor(snippet: ShellSnippet, { folder }: ShellCall): (string | undefined)[] {
  if (folder === undefined) return [];
  const written = pathFrom('.', snippet.cwd) && pathFrom(snippet.cwd, folder);
  if (snippet.origin !== 'guide' && snippet.origin !== 'readme') return [written];
  return [written, pathFrom('.', folder), ...(snippet.shell.includes('git clone') ? ['.'] : [])];
}

function inEverydayForm(repo: Repo, call: ShellCall, snippet: ShellSnippet): ShellCall {
  if (snippet.origin === 'task' || snippet.origin === 'usual' || snippet.warning) return call;
  const words = snippet.origin === 'ci' ? withoutMachineOptions(call.words) : call.words;
  return { ...call, words: withOwnManager(repo, words, placesFor(snippet, call)[0] ?? '.') };
}

function toCandidate(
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
  // One word counts as a call in CI, and among the lines of a block of shell.
  const isOneWord = !run.includes(' ') && snippet.origin !== 'ci' && !snippet.shell.includes('\n');
  if (status === 'fails' || (status === 'unknown' && (!hasToolchain || isOneWord))) return undefined;
  // A path alone is a command only where a shell can start the file.
  const file = !run.includes(' ') && pathFrom(cwd, run);
  if (file && repo.hasFile(file) && !/^#!/.test(repo.read(file) ?? '') && !/\.(sh|ps1|bat|cmd)$/.test(file))
    return undefined;
  // A doc that puts a tool's bare name in backticks usually only mentions the tool.
  if (isOneWord && snippet.origin !== 'usual' && traced.names.length === 0 && kind !== 'test') return undefined;
  return { kind, run, cwd, env: portableVariables(call.env), trace: traced, snippets: [{ ...snippet, run }] };
}

/** Adds the CI job's variables to a test command where only CI shows it, or where they point it at services. */
function withJobVariables(candidate: CommandCandidate): CommandCandidate {
  const jobs = candidate.snippets.filter(({ origin }) => origin === 'ci');
  const isServed = jobs.every(({ services }) => services?.length);
  if (candidate.kind !== 'test' || (jobs.length < candidate.snippets.length && !isServed)) return candidate;
  const shared = Object.entries(portableVariables(jobs[0]?.env ?? {})).filter(([name, value]) =>
    jobs.every(({ env }) => env?.[name] === value),
  );
  // A long list of variables describes the job's own services, and the project's task runs without it.
  if (shared.length > MAX_JOB_VARIABLES && jobs.length < candidate.snippets.length) return candidate;
  return { ...candidate, env: { ...Object.fromEntries(shared), ...candidate.env } };
}

/** For a test command that watches, the form of it that runs once. */
function runningOnce(repo: Repo, candidate: CommandCandidate): CommandCandidate[] {
  const step = watchingStep(candidate.trace);
  if (!step?.tool?.once || step !== candidate.trace.steps.at(-1) || !/^(npm|pnpm|yarn|bun|npx) /.test(candidate.run))
    return [];
  const run = `${candidate.run}${/^npm (?!.* -- )/.test(candidate.run) ? ' --' : ''} ${step.tool.once}`;
  const traced = trace(repo, parseShell(run)[0] as ShellCall, candidate.cwd);
  const snippets = candidate.snippets.map(({ warning: _, ...snippet }) => snippet) as CommandCandidate['snippets'];
  return watchingStep(traced) ? [] : [{ ...candidate, run, trace: traced, snippets, isMadeToRunOnce: true }];
}

const isOwnFolder = (repo: Repo, folder: string): boolean =>
  folder === '.' || (repo.hasFolder(folder) && ownFiles(repo).some((file) => isUnder(file, folder)));

export function gatherCandidates(repo: Repo): CommandCandidate[] {
  // A command takes its wording and its source from the first of these that shows it.
  const finders = [runnerTasks, scriptFiles, githubActions, yamlPipelines, jenkins, contributorDocs, usualCommands];
  const snippets = finders.flatMap((find) => find(repo));
  return candidatesFrom(repo, snippets);
}

export function candidatesFrom(repo: Repo, seen: ShellSnippet[]): CommandCandidate[] {
  const found = new Map<string, CommandCandidate | undefined>();
  function add(call: ShellCall, snippet: ShellSnippet): void {
    const line = call.words.join(' ');
    if (line.length > MAX_COMMAND_CHARACTERS || !isPortable(line) || PLACEHOLDER.test(line)) return;
    const run = snippet.origin === 'usual' ? snippet.shell : joinWords(call.words);
    for (const cwd of placesFor(snippet, call)) {
      if (cwd === undefined || !repo.once(isOwnFolder, cwd)) continue;
      const key = [cwd, identityOf(call.words), ...Object.keys(portableVariables(call.env))].join('\0');
      const known = found.get(key);
      known?.snippets.push({ ...snippet, run });
      // A command that was rejected gets another chance when a toolchain offers it.
      if (!known && (!found.has(key) || snippet.origin === 'usual'))
        found.set(key, toCandidate(repo, call, run, cwd, snippet));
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
    for (const call of snippet.origin === 'usual' ? calls.slice(-1) : calls) add(call, snippet);
  }
  const candidates = [...found.values()].filter((candidate) => candidate !== undefined).map(withJobVariables);
  const runs = new Set(candidates.map(({ run, cwd }) => `${cwd} ${run}`));
  const added = candidates.flatMap((candidate) => runningOnce(repo, candidate));
  return [...candidates, ...added.filter(({ run, cwd }) => !runs.has(`${cwd} ${run}`))];
}
