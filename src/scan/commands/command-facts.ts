import { pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { type CommandCandidate, gatherCandidates } from './candidates.js';
import { isPlainName } from './kinds.js';
import { oneTestFacts } from './one-test.js';
import { isNarrow, rankedCandidates, servicesOf, stepsOfKind, warningOn } from './rank.js';
import type { SnippetOrigin } from './snippet.js';
import { ALWAYS } from './toolchain.js';
import type { TraceStep } from './trace.js';
import { containerStep, rewritingStep, watchingStep } from './traits.js';
import { commandAnchors, commandText, inFolderText } from './wording.js';

const PURPOSES = { test: ['Run the tests', 0.6], lint: ['Lint', 0.45], typecheck: ['Check types', 0.35] } as const;
const MAX_FOLDERS = 6;
const REWRITES_WEIGHT = 0.7;

const toolchainOf = (candidate: CommandCandidate) => stepsOfKind(candidate)[0]?.toolchain;

/** CI also checks docs and schemas, which is not what someone who has changed code means by linting. */
const lintsCode = ({ trace }: CommandCandidate): boolean =>
  trace.names.some((name) => isPlainName(name, 'lint')) ||
  trace.steps.some(({ tool, line }) => tool?.kind === 'lint' && !/^(markdownlint|yamllint)/.test(line));

/** Whether too little shows that a command is how the project checks a change. */
function isDoubtful(candidate: CommandCandidate, ranked: CommandCandidate[]): boolean {
  const isOnlyIn = (origin: SnippetOrigin) => candidate.snippets.every((snippet) => snippet.origin === origin);
  const isAtRoot = ({ kind, cwd }: CommandCandidate) => kind === candidate.kind && cwd === '.';
  if (candidate.cwd !== '.' && isOnlyIn('readme') && ranked.some(isAtRoot)) return true;
  if (candidate.kind === 'lint' && isOnlyIn('ci') && !lintsCode(candidate)) return true;
  if (candidate.kind === 'test' || !isOnlyIn('usual')) return false;
  const [step] = candidate.trace.steps;
  // Python's type checkers are often set up for editors alone, and report thousands of errors on a whole tree.
  if (/^(mypy|pyright)\b/.test(step?.line ?? '')) return true;
  // A checker's usual form may cover files that the project never checks, so the project's own task goes first.
  return ranked.some(
    (other) =>
      other.kind === candidate.kind &&
      other.cwd === candidate.cwd &&
      other.snippets[0].origin === 'task' &&
      !isNarrow(other) &&
      !warningOn(other) &&
      !rewritingStep(other.trace) &&
      other.trace.steps.some(({ tool }) => tool === step?.tool),
  );
}

/** A script that is only named for the compiler writes its output, unless the settings say otherwise. */
function onlyCompiles(repo: Repo, { trace }: CommandCandidate): boolean {
  const [step] = trace.steps;
  if (trace.names.join() !== 'tsc' || step?.tool?.kind !== 'build') return false;
  const settings = / (?:-p|--project) (\S+\.json)/.exec(step.line)?.[1] ?? 'tsconfig.json';
  return !/"noEmit":\s*true/.test(repo.read(pathFrom(step.folder, settings) ?? '') ?? '');
}

/** The best command of a kind in each folder. One that runs the root's tool is left out, except a package's tests. */
export function bestOfKind(ranked: CommandCandidate[], kind: string): CommandCandidate[] {
  const best: CommandCandidate[] = [];
  for (const candidate of ranked) {
    if (candidate.kind !== kind || warningOn(candidate) || isDoubtful(candidate, ranked)) continue;
    const hasOwnTests =
      kind === 'test' && candidate.snippets.some(({ origin }) => origin === 'task' || origin === 'usual');
    const isCovered = ({ cwd }: CommandCandidate) => cwd === '.' && !hasOwnTests;
    const isRepeat = best.some(
      (other) => other.cwd === candidate.cwd || (isCovered(other) && toolchainOf(other) === toolchainOf(candidate)),
    );
    if (!isRepeat) best.push(candidate);
  }
  return best.slice(0, MAX_FOLDERS);
}

function howToFact(repo: Repo, candidate: CommandCandidate): Fact {
  const { kind, cwd, trace, env } = candidate;
  const [purpose, weight] = PURPOSES[kind as keyof typeof PURPOSES];
  const isUnexpected = Object.keys(env).length > 0 || trace.names.some((name) => !isPlainName(name, kind));
  const rewriting = rewritingStep(trace);
  return {
    id: `command:${kind}:${cwd}`,
    kind: 'command',
    paths: [cwd],
    text: `${purpose}${inFolderText(cwd)} with ${commandText(candidate)}${rewriting ? ', which rewrites files' : ''}.`,
    anchors: [...commandAnchors(repo, candidate), ...(rewriting ? stepAnchors(repo, rewriting) : [])],
    weight: rewriting ? REWRITES_WEIGHT : isUnexpected ? weight + 0.1 : weight,
  };
}

/** Anchors the words that make a step misleading, so that the fact goes stale when they change. */
function stepAnchors(repo: Repo, { via, line }: TraceStep): MinedAnchor[] {
  const text = via && repo.read(via.file);
  if (!via || !text) return [];
  const script = text
    .split('\n')
    .find((row) => row.includes(`"${via.name}":`) && row.includes(line.split(' ')[0] as string));
  const quote = script?.trim().replace(/,$/, '') ?? (text.includes(line) && line.includes(' ') ? line : undefined);
  return quote && quote.length <= 200 ? [{ path: via.file, quote }] : [];
}

/** Tests on a device or in a browser are no stand-in for unit tests, nor the other way round. */
const suiteOf = ({ run }: CommandCandidate) => /connected|e2e|integration|browser|bench/i.exec(run)?.[0].toLowerCase();

function trapsOf(repo: Repo, candidate: CommandCandidate, ranked: CommandCandidate[]): Fact[] {
  const { kind, run, cwd, trace, snippets } = candidate;
  const rivals = ranked.filter(
    (other) => other.kind === kind && other.cwd === cwd && other !== candidate && !warningOn(other),
  );
  const trap = (
    name: string,
    says: string,
    weight: number,
    anchors: MinedAnchor[],
    instead?: CommandCandidate,
  ): Fact => ({
    id: `command-trap:${name}:${cwd}:${run}`,
    kind: 'command-trap',
    paths: [cwd],
    text: `${code(run)}${inFolderText(cwd)} ${says}${instead ? `; use ${commandText(instead)}` : ''}.`,
    anchors: [...commandAnchors(repo, candidate), ...anchors, ...(instead ? commandAnchors(repo, instead) : [])],
    weight,
  });
  const warned = warningOn(candidate);
  if (warned?.warning) {
    const quote = { path: warned.file, quote: warned.warning.slice(0, 400) };
    const instead = rivals.find((other) => suiteOf(other) === suiteOf(candidate));
    return [trap('warned', `is advised against in ${code(warned.file)}`, 0.9, [quote], instead)];
  }
  const best = bestOfKind(ranked, kind);
  const isBest = best.includes(candidate);
  const isObvious = isBest || trace.names.some((name) => isPlainName(name, kind));
  if (!isObvious || !(kind in PURPOSES) || !best.some((other) => other.cwd === cwd)) return [];
  const [watching, rewriting, container] = [watchingStep(trace), rewritingStep(trace), containerStep(trace)];
  const job = snippets.find(({ services }) => services?.length);
  const services = servicesOf(candidate).filter((name) => name !== 'docker');
  const safe = rivals.find((other) => !watchingStep(other.trace) && !rewritingStep(other.trace));
  const sameTool = rewriting && safe?.trace.steps.some(({ tool }) => tool === rewriting.tool) ? safe : undefined;
  return [
    watching &&
      trap('watches', 'keeps watching for changes when run in a terminal', 0.8, stepAnchors(repo, watching), safe),
    // The fact that names the best command says this already.
    rewriting && !isBest && trap('rewrites', 'rewrites files', REWRITES_WEIGHT, stepAnchors(repo, rewriting), sameTool),
    container && trap('docker', 'needs Docker', 0.6, stepAnchors(repo, container)),
    job &&
      services.length > 0 &&
      trap('services', `runs in CI with ${listed(services)} beside it`, 0.7, [{ path: job.file }]),
  ].filter((fact) => typeof fact === 'object');
}

/** Where the best command hides its test runner, another in the same folder may show it. */
export function withKnownRunner(best: CommandCandidate, ranked: CommandCandidate[]): CommandCandidate {
  const known = ranked.filter(
    (other) => other.kind === 'test' && other.cwd === best.cwd && !warningOn(other) && toolchainOf(other),
  );
  const hasOrdinaryRunner = ({ trace }: CommandCandidate) =>
    trace.steps.some(({ tool }) => tool?.kind === 'test' && tool.narrow !== ALWAYS);
  return known.find(hasOrdinaryRunner) ?? known[0] ?? best;
}

export function buildCommandFacts(
  repo: Repo,
  candidates = repo.once(gatherCandidates),
  ranked = rankedCandidates(repo),
): Fact[] {
  const facts = [
    ...Object.keys(PURPOSES).flatMap((kind) =>
      bestOfKind(ranked, kind)
        .filter((best) => !onlyCompiles(repo, best))
        .map((best) => howToFact(repo, best)),
    ),
    ...candidates.flatMap((candidate) => trapsOf(repo, candidate, ranked)),
    ...bestOfKind(ranked, 'test').flatMap((best) => oneTestFacts(repo, withKnownRunner(best, ranked))),
  ];
  return facts.filter((fact, index) => facts.findIndex(({ id }) => id === fact.id) === index);
}
