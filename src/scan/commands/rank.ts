import { isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { textIn } from '../find-files.js';
import { isTestFile, sourceFiles } from '../own-code.js';
import { type CommandCandidate, gatherCandidates } from './candidates.js';
import { isNarrowName, isPlainName } from './kinds.js';
import type { SnippetOrigin } from './snippet.js';
import { COMMAND_KINDS } from './toolchain.js';
import type { TraceStep } from './trace.js';
import { containerStep, rewritingStep, watchingStep } from './traits.js';

// A command rises with each kind of source that shows it, with a plain name such as `test`, and with the share of the code that it
// reaches. It falls if it runs a special suite, watches, rewrites files or needs Docker, and most of all if a doc advises against it.

const ORIGIN_POINTS: Record<SnippetOrigin, number> = { task: 2, usual: 3, ci: 2.5, guide: 2.5, readme: 1.5 };
const PICKS_TESTS =
  / (-[gkt]|--(filter|grep|testNamePattern|plain-name))[ =](?!.* test$)|-only-testing|[._](test|spec)\.\w+( |$)/;
const MIN_ROOT_REACH = 0.25;
const MAX_PER_FOLDER = 4;
const MAX_PER_KIND = 16;

export const stepsOfKind = ({ trace, kind }: CommandCandidate): TraceStep[] =>
  trace.steps.filter(({ tool }) => tool?.kind === kind);

/** The share of the project's code that a command works on. */
function reachMeter(repo: Repo): (candidate: CommandCandidate) => number {
  const all = sourceFiles(repo);
  const counts = new Map<string, number>();
  const count = (folder: string, sources = /^/) => {
    const key = `${folder} ${sources}`;
    if (!counts.has(key)) counts.set(key, all.filter((file) => isUnder(file, folder) && sources.test(file)).length);
    return [key, counts.get(key) as number] as const;
  };
  return (candidate) => {
    const parts = stepsOfKind(candidate).map(({ folder, toolchain }) => count(folder, toolchain?.sources));
    const isOpaque = parts.length === 0 && !candidate.trace.names.some((name) => isPlainName(name, candidate.kind));
    const guess = /^(npm|pnpm|yarn|bun) /.test(candidate.run) ? /\.[cm]?[jt]sx?$/ : undefined;
    const sizes = new Map(parts.length > 0 ? parts : [count(candidate.cwd, guess)]);
    const share = Math.min(1, [...sizes.values()].reduce((sum, size) => sum + size, 0) / Math.max(1, all.length));
    return isOpaque ? share / 2 : share;
  };
}

/** Whether a command has anything to work on. A toolchain's test command counts only where there are tests. */
function hasWork(repo: Repo, candidate: CommandCandidate): boolean {
  const { kind, snippets, trace } = candidate;
  if (kind !== 'test') return true;
  // Go's tests and a JavaScript package's are known by their file names, so even a task can be seen to have none.
  const findsTestsByName = ({ line, folder }: TraceStep) =>
    folder === candidate.cwd && (line.startsWith('go test') || (folder !== '.' && /^(vitest|jest)\b/.test(line)));
  const isKnownByName = trace.steps.length > 0 && trace.steps.every(findsTestsByName);
  if (snippets.some(({ origin }) => (isKnownByName ? origin === 'ci' : origin !== 'usual'))) return true;
  const { toolchain } = stepsOfKind(candidate)[0] ?? {};
  const files = sourceFiles(repo).filter((file) => isUnder(file, candidate.cwd) && toolchain?.sources.test(file));
  const hasInlineTests = (file: string) =>
    file.endsWith('.rs') && /#\[(cfg\(test\)|(\w+::)?test)\]/.test(textIn(repo, '.', file));
  return files.some(isTestFile) || files.slice(0, 50).some(hasInlineTests);
}

export const warningOn = ({ snippets }: CommandCandidate) => snippets.find(({ warning }) => warning);

export function isNarrow(candidate: CommandCandidate): boolean {
  const steps = stepsOfKind(candidate);
  return (
    candidate.trace.names.some(isNarrowName) ||
    (candidate.kind === 'test' && PICKS_TESTS.test(candidate.run)) ||
    (steps.length > 0 && steps.every(({ tool, line }) => tool?.narrow?.test(line)))
  );
}

/** Whether a script passes its tool variables that it never sets. Such a script is meant to be called by a task. */
function lacksVariables(repo: Repo, candidate: CommandCandidate): boolean {
  return stepsOfKind(candidate).some(({ via, line }) => {
    if (!via || via.name !== via.file || !candidate.run.includes(nameOf(via.file))) return false;
    const names = line.match(/(?<=\$\{?)[A-Z][A-Z_]+\b(?![:-])/g) ?? [];
    return names.length > 1 && names.every((name) => !textIn(repo, '.', via.file).includes(`${name}=`));
  });
}

function scoreOf(repo: Repo, candidate: CommandCandidate, reach: number): number {
  const { kind, trace, run, cwd, snippets } = candidate;
  const pointsByOrigin = new Map<SnippetOrigin, number>();
  for (const { origin, isSpecialPurpose } of snippets) {
    const points = isSpecialPurpose ? 0.5 : ORIGIN_POINTS[origin];
    pointsByOrigin.set(origin, Math.max(points, pointsByOrigin.get(origin) ?? 0));
  }
  const steps = stepsOfKind(candidate);
  const isPlain = trace.names.some((name) => isPlainName(name, kind));
  const terms: [applies: unknown, points: number][] = [
    [isPlain, 3.5],
    [cwd === '.', 1.5],
    [isNarrow(candidate), isPlain ? -1.5 : -3.5],
    [trace.names.length > 0 && !isPlain && steps.length === 0, -1.5],
    [kind !== 'dev' && watchingStep(trace), -4],
    [kind !== 'format' && rewritingStep(trace), -2],
    [containerStep(trace), -2],
    [lacksVariables(repo, candidate), -5],
    [warningOn(candidate), -12],
  ];
  const points = [...pointsByOrigin.values(), ...terms.map(([applies, value]) => (applies ? value : 0))];
  return points.reduce((sum, value) => sum + value, 8 * reach - 0.15 * run.split(' ').length);
}

/** Puts the root's best command first, unless it reaches little of the code or is for special occasions. */
function withRootFirst(
  ranked: CommandCandidate[],
  reachOf: (candidate: CommandCandidate) => number,
): CommandCandidate[] {
  const root = ranked.find(({ cwd }) => cwd === '.');
  if (!root || reachOf(root) < MIN_ROOT_REACH || isNarrow(root) || containerStep(root.trace) || warningOn(root))
    return ranked;
  return [root, ...ranked.filter((other) => other !== root)];
}

export function rankCandidates(repo: Repo, candidates = repo.once(gatherCandidates)): CommandCandidate[] {
  const reachOf = reachMeter(repo);
  const scored = candidates
    .filter((candidate) => hasWork(repo, candidate) && candidate.snippets.some(({ warning }) => !warning))
    .map((candidate) => ({ candidate, score: scoreOf(repo, candidate, reachOf(candidate)) }))
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
  return COMMAND_KINDS.flatMap((kind) => {
    const byScore = scored.filter((candidate) => candidate.kind === kind);
    const ofKind = withRootFirst(byScore, reachOf);
    const placeOf = (candidate: CommandCandidate) =>
      ofKind.filter(({ cwd }) => cwd === candidate.cwd).indexOf(candidate);
    // Every folder's best has its place before any folder's second best.
    const kept = ofKind
      .filter((candidate) => placeOf(candidate) < MAX_PER_FOLDER)
      .sort((a, b) => placeOf(a) - placeOf(b));
    return ofKind.filter((candidate) => kept.slice(0, MAX_PER_KIND).includes(candidate));
  });
}

/** By kind, and best first within each. */
export const rankedCandidates = (repo: Repo): CommandCandidate[] => repo.once(rankCandidates);

export const servicesOf = ({ snippets, trace, kind }: CommandCandidate): string[] => {
  // A job's services are there for its tests, and are needed only if no job does without them.
  const jobs = snippets
    .filter(({ origin }) => origin === 'ci' && kind === 'test')
    .map(({ services }) => services ?? []);
  const inCi = jobs.every((services) => services.length > 0) ? (jobs[0] ?? []) : [];
  return [...new Set([...inCi, ...(containerStep(trace) ? ['docker'] : [])])];
};
