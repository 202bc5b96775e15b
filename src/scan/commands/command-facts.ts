import { isUnder, nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { sourceFiles } from '../own-code.js';
import { type CommandCandidate, gatherCandidates } from './candidates.js';
import { isPlainName } from './kinds.js';
import { isNarrow, rankedCandidates, servicesOf, stepsOfKind, warningOn } from './rank.js';
import type { SnippetOrigin } from './snippet.js';
import type { Toolchain } from './toolchain.js';
import { javascript } from './toolchains/javascript.js';
import type { TraceStep } from './trace.js';
import { containerStep, rewritingStep, watchingStep } from './traits.js';
import { commandAnchors, commandText, inFolderText } from './wording.js';

const PURPOSES = {
  test: { weight: 0.6, order: 'Run', ofCi: 'CI runs' },
  lint: { weight: 0.45, order: 'Lint', ofCi: 'CI lints' },
  typecheck: { weight: 0.35, order: 'Check', ofCi: 'CI checks' },
};
type Purpose = keyof typeof PURPOSES;

const KEEPS_WATCHING = 'keeps watching for changes when run in a terminal';
const DOCS_SITE = /(^|\/)(([\w]+[-_])?docs?|documentation|website)$/;
const MAX_FOLDERS = 6;
/** The weight of a command that has a catch, such as a database that it needs. */
const CATCH_WEIGHT = 0.7;
/** Below this share of a folder's code, a claim says which language its command is for. */
const MOST_OF_THE_CODE = 0.8;

const hasPlainName = ({ trace, kind }: CommandCandidate): boolean =>
  trace.names.some((name) => isPlainName(name, kind));

/** The one toolchain that a command works with. Undefined if it has several, or hides them. */
function toolchainOf(candidate: CommandCandidate): Toolchain | undefined {
  const [first, ...others] = new Set(stepsOfKind(candidate).map(({ toolchain }) => toolchain));
  if (first === undefined && /^(npm|pnpm|yarn|bun) /.test(candidate.run)) return javascript;
  return others.length === 0 && first?.language ? first : undefined;
}

/** Where the project shows a command in everyday use. A script that merely exists does not show how it is called. */
const usesOf = ({ snippets, run }: CommandCandidate): SnippetOrigin[] =>
  snippets
    .filter(
      ({ origin, file, isSpecialPurpose }) => origin !== 'usual' && !isSpecialPurpose && !run.endsWith(nameOf(file)),
    )
    .map(({ origin }) => origin);

/** Whether the project shows that this command, and no guess of ours, is how it checks a change. */
function isShown(candidate: CommandCandidate, ranked: CommandCandidate[]): boolean {
  const uses = usesOf(candidate);
  if (uses.length === 0 || warningOn(candidate) || DOCS_SITE.test(candidate.cwd)) return false;
  if (hasPlainName(candidate)) return true;
  if (isNarrow(candidate)) return false;
  // With no plain name, it must start a known tool, or be a task that CI or a doc calls.
  const isCalledTask = uses.includes('task') && new Set(uses).size > 1;
  if (stepsOfKind(candidate).length === 0 && !(isCalledTask && candidate.kind !== 'lint')) return false;
  // Among several tasks with such names, only CI or a doc can tell which is the usual one.
  const isRival = (other: CommandCandidate) =>
    other !== candidate &&
    other.kind === candidate.kind &&
    other.cwd === candidate.cwd &&
    usesOf(other).length > 0 &&
    !isNarrow(other);
  if (uses.every((origin) => origin === 'task') && ranked.some(isRival)) return false;
  const isAtRoot = ({ kind, cwd }: CommandCandidate) => kind === candidate.kind && cwd === '.';
  return candidate.cwd === '.' || uses.some((origin) => origin !== 'readme') || !ranked.some(isAtRoot);
}

/** A script that is only named for the compiler writes its output, unless the settings say otherwise. */
function onlyCompiles(repo: Repo, { trace }: CommandCandidate): boolean {
  const [step] = trace.steps;
  if (trace.names.join() !== 'tsc' || step?.tool?.kind !== 'build') return false;
  const settings = / (?:-p|--project) (\S+\.json)/.exec(step.line)?.[1] ?? 'tsconfig.json';
  return !/"noEmit":\s*true/.test(repo.read(pathFrom(step.folder, settings) ?? '') ?? '');
}

const workOf = (candidate: CommandCandidate): string =>
  stepsOfKind(candidate)
    .map(({ folder, line }) => `${folder} ${line}`)
    .join('\n');

/** The best command of a kind for each folder and language. One that runs the root's tool is left out, except a package's tests. */
function bestOfKind(ranked: CommandCandidate[], kind: string): CommandCandidate[] {
  const best: CommandCandidate[] = [];
  for (const candidate of ranked.filter((other) => other.kind === kind && isShown(other, ranked))) {
    const own = toolchainOf(candidate);
    const hasOwnTests = kind === 'test' && usesOf(candidate).includes('task');
    const repeats = (other: CommandCandidate) => {
      // A task at the root often only hands on to one package.
      if (workOf(candidate) !== '' && workOf(candidate) === workOf(other)) return true;
      const theirs = toolchainOf(other);
      if (other.cwd === candidate.cwd) return !own || !theirs || own.language === theirs.language;
      return other.cwd === '.' && !hasOwnTests && own === theirs;
    };
    if (!best.some(repeats)) best.push(candidate);
  }
  return best.slice(0, MAX_FOLDERS);
}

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
