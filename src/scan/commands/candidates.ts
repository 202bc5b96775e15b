import type { Repo } from '../../repo/repo.js';
import { ownFiles } from '../own-code.js';
import { checkCommand } from './check.js';
import { withOwnManager, withoutMachineOptions } from './everyday-form.js';
import { unwrap } from './launchers.js';
import { fileAbove, pathFrom } from './places.js';
import { type Call, parseShell, spell } from './shell.js';
import type { Sighting } from './source.js';
import { SOURCES } from './sources/index.js';
import type { Kind } from './toolchain.js';
import { type Trace, trace } from './trace.js';
import { kindOf, watchingStep } from './traits.js';
import { isPortable, portableVariables } from './variables.js';

/** One command, with every place where it was seen. */
export interface Candidate {
  kind: Kind;
  run: string;
  cwd: string;
  env: Record<string, string>;
  trace: Trace;
  sightings: [Sighting, ...Sighting[]];
}

const MAX_COMMAND_CHARACTERS = 160;
const MAX_JOB_VARIABLES = 4;
const PLACEHOLDER = /[[\]<>…]|path\/to|(^| )\.\.\/|(^| )\.\.\.|\b(foo|your|my[-_])/i;

/** The same for `pnpm run test` and `pnpm test`, or for `pytest` and `uv run pytest`. */
const identityOf = (words: string[]): string =>
  unwrap(words)
    .words.join(' ')
    .replace(/^(npm|pnpm|yarn|bun(?= run)|composer|tox)( run(-script)?)?/, '$1')
    .replace(/^((ba)?sh )?(\.\/)?/, '');

/** The folder of a call. A doc may assume the root, or a fresh clone's own folder. */
function placesFor(sighting: Sighting, call: Call): (string | undefined)[] {
  const written =
    call.folder === undefined ? undefined : pathFrom('.', sighting.cwd) && pathFrom(sighting.cwd, call.folder);
  const isDoc = sighting.origin === 'guide' || sighting.origin === 'readme';
  if (!isDoc || call.folder === undefined) return [written];
  return [written, pathFrom('.', call.folder), ...(sighting.shell.includes('git clone') ? ['.'] : [])];
}

/** CI runs `ctest` inside the build folder, which is not in the project. */
function fromBuildFolder(call: Call, sighting: Sighting): [Call, Sighting] {
  const isInBuild = call.words[0] === 'ctest' && (sighting.cwd !== '.' || call.folder !== '.');
  return isInBuild
    ? [
        { ...call, words: ['ctest', '--test-dir', 'build'], folder: '.' },
        { ...sighting, cwd: '.' },
      ]
    : [call, sighting];
}

function inEverydayForm(repo: Repo, call: Call, sighting: Sighting): Call {
  if (sighting.origin === 'task' || sighting.origin === 'usual' || sighting.warning) return call;
  const words = sighting.origin === 'ci' ? withoutMachineOptions(call.words) : call.words;
  return { ...call, words: withOwnManager(repo, words, placesFor(sighting, call)[0] ?? '.') };
}

function consider(repo: Repo, call: Call, run: string, cwd: string, sighting: Sighting): Candidate | undefined {
  const traced = trace(repo, { ...call, folder: '.' }, cwd);
  const kind = kindOf(traced);
  if (!kind) return undefined;
  const { status } = checkCommand(repo, run, cwd);
  const toolchain = traced.steps.at(-1)?.toolchain;
  const hasToolchain = toolchain && (toolchain.isStandalone || fileAbove(repo, cwd, toolchain.manifests));
  const isOneWord = !run.includes(' ') && sighting.origin !== 'ci';
  if (status === 'fails' || (status === 'unknown' && (!hasToolchain || isOneWord))) return undefined;
  // A doc that puts a tool's bare name in backticks is as a rule speaking of it, not telling to run it.
  if (isOneWord && sighting.origin !== 'usual' && traced.names.length === 0 && kind !== 'test') return undefined;
  return { kind, run, cwd, env: portableVariables(call.env), trace: traced, sightings: [sighting] };
}

/** A job's variables are needed where only CI shows the command, or where they point its tests at services. */
function withJobVariables(candidate: Candidate): Candidate {
  const jobs = candidate.sightings.filter(({ origin }) => origin === 'ci');
  const isServed = candidate.kind === 'test' && jobs.every(({ services }) => services?.length);
  if (jobs.length < candidate.sightings.length && !isServed) return candidate;
  const shared = Object.entries(portableVariables(jobs[0]?.env ?? {})).filter(([name, value]) =>
    jobs.every(({ env }) => env?.[name] === value),
  );
  // So many describe the job's own services, and the project's task does without them.
  if (shared.length > MAX_JOB_VARIABLES && jobs.length < candidate.sightings.length) return candidate;
  return { ...candidate, env: { ...Object.fromEntries(shared), ...candidate.env } };
}

/** For a test command that watches, the same with the option that makes it run once. */
function runningOnce(repo: Repo, candidate: Candidate): Candidate[] {
  const step = watchingStep(candidate.trace);
  if (!step?.tool?.once || step !== candidate.trace.steps.at(-1) || !/^(npm|pnpm|yarn|bun|npx) /.test(candidate.run))
    return [];
  const run = `${candidate.run}${/^npm (?!.* -- )/.test(candidate.run) ? ' --' : ''} ${step.tool.once}`;
  const traced = trace(repo, parseShell(run)[0] as Call, candidate.cwd);
  const sightings = candidate.sightings.map(({ warning: _, ...sighting }) => sighting) as Candidate['sightings'];
  return watchingStep(traced) ? [] : [{ ...candidate, run, trace: traced, sightings }];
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

export const gatherCandidates = (repo: Repo): Candidate[] =>
  candidatesFrom(
    repo,
    SOURCES.flatMap((source) => source(repo)),
  );

export function candidatesFrom(repo: Repo, seen: Sighting[]): Candidate[] {
  const found = new Map<string, Candidate | undefined>();
  const isOwnFolder = ownFolders(repo);
  function add(call: Call, sighting: Sighting): void {
    const line = call.words.join(' ');
    if (line.length > MAX_COMMAND_CHARACTERS || !isPortable(line) || PLACEHOLDER.test(line)) return;
    const run = sighting.origin === 'usual' ? sighting.shell : spell(call.words);
    for (const cwd of placesFor(sighting, call)) {
      if (cwd === undefined || !isOwnFolder(cwd)) continue;
      const key = [cwd, identityOf(call.words), ...Object.keys(portableVariables(call.env))].join('\0');
      if (found.get(key)) found.get(key)?.sightings.push(sighting);
      else if (!found.has(key) || sighting.origin === 'usual') found.set(key, consider(repo, call, run, cwd, sighting));
      const candidate = found.get(key);
      if (!candidate) continue;
      // The usual form has the launcher and the preparation that CI and docs take for granted.
      if (sighting.origin === 'usual' && candidate.sightings[0].origin !== 'task') candidate.run = run;
      if (run.replace(/^(uv|poetry|pipenv|pdm) run /, '') === candidate.run) candidate.run = run;
      return;
    }
  }
  for (const sighting of seen) {
    const calls = parseShell(sighting.shell).map((call) => inEverydayForm(repo, call, sighting));
    for (const call of sighting.origin === 'usual' ? calls.slice(-1) : calls) add(...fromBuildFolder(call, sighting));
  }
  const candidates = [...found.values()].filter((candidate) => candidate !== undefined).map(withJobVariables);
  const runs = new Set(candidates.map(({ run, cwd }) => `${cwd} ${run}`));
  const added = candidates.flatMap((candidate) => runningOnce(repo, candidate));
  return [...candidates, ...added.filter(({ run, cwd }) => !runs.has(`${cwd} ${run}`))];
}
