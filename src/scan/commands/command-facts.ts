import { isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { sourceFiles } from '../own-code.js';
import { type CommandCandidate, gatherCandidates } from './candidates.js';
import { rankedCandidates, servicesOf, warningOn } from './rank.js';
import { bestOfKind, hasPlainName, onlyCompiles, toolchainOf, usesOf } from './shown.js';
import type { TraceStep } from './trace.js';
import { containerStep, rewritingStep, watchingStep } from './traits.js';
import { commandAnchors, commandText, inFolderText } from './wording.js';

// No command for a single test is made up, since it could lack the build tags or the database that the test needs.

const PURPOSES = {
  test: { weight: 0.6, order: 'Run', ofCi: 'CI runs' },
  lint: { weight: 0.45, order: 'Lint', ofCi: 'CI lints' },
  typecheck: { weight: 0.35, order: 'Check', ofCi: 'CI checks' },
};
type Purpose = keyof typeof PURPOSES;

const KEEPS_WATCHING = 'keeps watching for changes when run in a terminal';
/** The weight of a command that has a catch, such as a database that it needs. */
const CATCH_WEIGHT = 0.7;
/** Below this share of a folder's code, a claim says which language its command is for. */
const MOST_OF_THE_CODE = 0.8;

/** The language that a command is for, where its folder holds much code in others. */
function languageOf(repo: Repo, candidate: CommandCandidate): string | undefined {
  const toolchain = toolchainOf(candidate);
  if (!toolchain || candidate.trace.steps.some(({ tool, line }) => !tool && /test|lint/.test(line))) return undefined;
  const files = sourceFiles(repo).filter((file) => isUnder(file, candidate.cwd));
  const reached = files.filter((file) => toolchain.sources.test(file));
  return reached.length < files.length * MOST_OF_THE_CODE ? toolchain.language : undefined;
}

/** What a command works on, such as "the Go tests". A task named `test:api` runs tests, but hardly all of them. */
function objectOf(candidate: CommandCandidate, language: string | undefined): string {
  const named = language ? ` ${language}` : '';
  if (candidate.kind === 'lint') return language ? ` the${named} code` : '';
  if (candidate.kind === 'typecheck') return `${named} types`;
  if (!hasPlainName(candidate) && candidate.trace.names.some((name) => /\bunit\b/.test(name)))
    return ` the${named} unit tests`;
  return `${hasPlainName(candidate) || candidate.trace.names.length === 0 ? ' the' : ''}${named} tests`;
}

/** One fact holds all that is known of a command, so that the command stands once. */
function howToFact(repo: Repo, candidate: CommandCandidate, best: CommandCandidate[]): Fact {
  const { kind, cwd, trace, snippets } = candidate;
  const { weight, order, ofCi } = PURPOSES[kind as Purpose];
  // A step of CI may rest on the steps before it, so it is reported and not recommended.
  const isOnlyInCi = usesOf(candidate).every((origin) => origin === 'ci');
  const verb = isOnlyInCi ? ofCi : order;
  // A job's variables point at the job's own services, so they are no part of a command for everyday use.
  const isOfJob = (name: string) => !isOnlyInCi && snippets.some((snippet) => snippet.env?.[name] !== undefined);
  const env = Object.fromEntries(Object.entries(candidate.env).filter(([name]) => !isOfJob(name)));
  const [watching, rewriting, container] = [watchingStep(trace), rewritingStep(trace), containerStep(trace)];
  const traits = [watching && KEEPS_WATCHING, rewriting && 'rewrites files', container && 'uses Docker'].flatMap(
    (trait) => trait ?? [],
  );
  const services = servicesOf(candidate).filter((name) => name !== 'docker');
  const job = services.length > 0 ? snippets.find((snippet) => snippet.services?.length) : undefined;
  const how = `${verb}${objectOf(candidate, languageOf(repo, candidate))}${inFolderText(cwd)} with ${commandText({ ...candidate, env })}`;
  const isFirstInFolder = best.find((other) => other.cwd === cwd) === candidate;
  return {
    id: `command:${kind}:${cwd}${isFirstInFolder ? '' : `:${toolchainOf(candidate)?.language}`}`,
    kind: 'command',
    paths: [cwd],
    text: `${how}${traits.length > 0 ? `, which ${listed(traits)}` : ''}.${job ? ` In CI it has ${listed(services)} running beside it.` : ''}`,
    anchors: [
      ...commandAnchors(repo, candidate),
      ...[...new Set([watching, rewriting, container])].flatMap((step) => (step ? stepAnchors(repo, step) : [])),
      ...(job ? [{ path: job.file }] : []),
    ],
    weight: traits.length > 0 || job ? CATCH_WEIGHT : weight,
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

/** Why not to use a command that a newcomer would try first. The one to use has a fact of its own. */
function trapsOf(repo: Repo, candidate: CommandCandidate, best: CommandCandidate[]): Fact[] {
  const { kind, run, cwd, trace } = candidate;
  const trap = (name: string, says: string, weight: number, anchors: MinedAnchor[]): Fact => ({
    id: `command-trap:${name}:${cwd}:${run}`,
    kind: 'command-trap',
    paths: [cwd],
    text: `${code(run)}${inFolderText(cwd)} ${says}.`,
    anchors: [...commandAnchors(repo, candidate), ...anchors],
    weight,
  });
  const warned = warningOn(candidate);
  if (warned?.warning) {
    const quote = { path: warned.file, quote: warned.warning.slice(0, 400) };
    return [trap('warned', `is advised against in ${code(warned.file)}`, 0.9, [quote])];
  }
  const hasBetter = !best.includes(candidate) && best.some((other) => other.kind === kind && other.cwd === cwd);
  // With options of its own, such as `--fix`, a command is no longer the obvious one.
  if (!hasBetter || !hasPlainName(candidate) || candidate.snippets[0].origin !== 'task' || / -/.test(run)) return [];
  const [watching, rewriting] = [watchingStep(trace), rewritingStep(trace)];
  if (watching) return [trap('watches', KEEPS_WATCHING, 0.8, stepAnchors(repo, watching))];
  return rewriting ? [trap('rewrites', 'rewrites files', CATCH_WEIGHT, stepAnchors(repo, rewriting))] : [];
}

export function buildCommandFacts(
  repo: Repo,
  candidates = repo.once(gatherCandidates),
  ranked = rankedCandidates(repo),
): Fact[] {
  const byKind = Object.keys(PURPOSES).map((kind) =>
    bestOfKind(ranked, kind).filter((best) => !onlyCompiles(repo, best)),
  );
  const facts = [
    ...byKind.flatMap((best) => best.map((candidate) => howToFact(repo, candidate, best))),
    ...candidates.flatMap((candidate) => trapsOf(repo, candidate, byKind.flat())),
  ];
  return facts.filter((fact, index) => facts.findIndex(({ id }) => id === fact.id) === index);
}
