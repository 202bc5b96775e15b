import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { type CommandCandidate, gatherCandidates, type Sighting } from './candidates.js';
import { withoutLauncher } from './launchers.js';
import { rankedCandidates, servicesOf, warningOn } from './rank.js';
import { bestOfKind, hasPlainName, isOneOfSeveralSuites, onlyCompiles, toolchainOf, usesOf } from './shown.js';
import type { TraceStep } from './trace.js';
import { containerStep, rewritingStep, watchingStep } from './traits.js';
import { commandAnchors, commandText, inFolderText } from './wording.js';

// No command for a single test is made up, since it could lack the build tags or the database that the test needs.

const PURPOSES = {
  test: { weight: 0.6, label: 'For tests' },
  lint: { weight: 0.45, label: 'For linting' },
  typecheck: { weight: 0.35, label: 'For type checks' },
};
type Purpose = keyof typeof PURPOSES;

const KEEPS_WATCHING = 'keeps watching for changes when run in a terminal';
/** The weight of a command that has a catch, such as a database that it needs. */
const CATCH_WEIGHT = 0.7;

function launcherWordsIn({ run }: Sighting): number {
  const words = run.split(' ');
  return words.length - withoutLauncher(words).words.length;
}

/** The use that says most of a command: a step of CI, else the task that defines it, else a doc. */
function witnessOf(candidate: CommandCandidate): Sighting {
  const uses = usesOf(candidate);
  const from = (wanted: string) => uses.find(({ origin }) => origin === wanted);
  const [ci, task] = [from('ci'), from('task')];
  // CI may start a task through a wrapper that only it needs, such as a coverage tool.
  if (ci && task && launcherWordsIn(ci) > launcherWordsIn(task)) return task;
  return ci ?? task ?? (uses[0] as Sighting);
}

/** No command is run here, so a fact says where it stands, and not that it works or how much of the code it covers. */
const whoShows = ({ origin, file }: Sighting): string =>
  origin === 'ci' ? 'CI runs' : origin === 'task' ? `the ${nameOf(file)} has` : `${code(file)} shows`;

/** One fact holds all that is known of a command, so that the command stands once. */
function howToFact(repo: Repo, candidate: CommandCandidate, best: CommandCandidate[]): Fact {
  const { kind, cwd, trace, snippets } = candidate;
  const { weight, label } = PURPOSES[kind as Purpose];
  const witness = witnessOf(candidate);
  const isOnlyInCi = usesOf(candidate).every(({ origin }) => origin === 'ci');
  // A job's variables point at the job's own services, so they are no part of a command for everyday use.
  const isOfJob = (name: string) => !isOnlyInCi && snippets.some((snippet) => snippet.env?.[name] !== undefined);
  const env = Object.fromEntries(Object.entries(candidate.env).filter(([name]) => !isOfJob(name)));
  const [watching, rewriting, container] = [watchingStep(trace), rewritingStep(trace), containerStep(trace)];
  const once = candidate.isMadeToRunOnce ? `runs once as ${code(candidate.run)}` : undefined;
  const traits = [once, watching && KEEPS_WATCHING, rewriting && 'rewrites files', container && 'uses Docker'].flatMap(
    (trait) => trait ?? [],
  );
  const services = servicesOf(candidate).filter((name) => name !== 'docker');
  const job = services.length > 0 ? snippets.find((snippet) => snippet.services?.length) : undefined;
  const shown = { ...candidate, env, run: witness.run };
  const how = `${label}${inFolderText(cwd)}, ${whoShows(witness)} ${commandText(shown)}`;
  const isFirstInFolder = best.find((other) => other.cwd === cwd) === candidate;
  return {
    id: `command:${kind}:${cwd}${isFirstInFolder ? '' : `:${toolchainOf(candidate)?.language}`}`,
    kind: 'command',
    paths: [cwd],
    text: `${how}${traits.length > 0 ? `, which ${listed(traits)}` : ''}.${job ? ` In CI it has ${listed(services)} running beside it.` : ''}`,
    anchors: [
      ...commandAnchors(repo, once ? candidate : shown),
      ...(witness.origin === 'guide' || witness.origin === 'readme' ? [{ path: witness.file }] : []),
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
    bestOfKind(ranked, kind).filter((best) => !onlyCompiles(repo, best) && !isOneOfSeveralSuites(best, candidates)),
  );
  const facts = [
    ...byKind.flatMap((best) => best.map((candidate) => howToFact(repo, candidate, best))),
    ...candidates.flatMap((candidate) => trapsOf(repo, candidate, byKind.flat())),
  ];
  return facts.filter((fact, index) => facts.findIndex(({ id }) => id === fact.id) === index);
}
