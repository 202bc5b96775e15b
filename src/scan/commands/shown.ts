import { nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { CommandCandidate, Sighting } from './candidates.js';
import { isPlainName } from './kinds.js';
import { isNarrow, stepsOfKind, warningOn } from './rank.js';
import type { Toolchain } from './toolchain.js';
import { javascript } from './toolchains/javascript.js';

const DOCS_SITE = /(^|\/)(([\w]+[-_])?docs?|documentation|website)$/;
/** A task such as `test:api` or `test-retry` does a part of the work or does it in a special way, and `ci` is for a build machine. */
const QUALIFIED_NAME = /\w[:_-]\w|^ci$/;
/** A call that picks some packages of a workspace does not check the folder in which it starts. */
const PICKS_PACKAGES =
  /^(pnpm|bun|(\S+ )*turbo) (\S+ )*(--filter|-F)[ =]|^npm (\S+ )*(--workspace|-w)[ =]|^yarn workspace /;
const MAX_FOLDERS = 6;

export const hasPlainName = ({ trace, kind }: CommandCandidate): boolean =>
  trace.names.some((name) => isPlainName(name, kind));

/** The one toolchain that a command works with. Undefined if it has several, or hides them. */
export function toolchainOf(candidate: CommandCandidate): Toolchain | undefined {
  const [first, ...others] = new Set(stepsOfKind(candidate).map(({ toolchain }) => toolchain));
  if (first === undefined && /^(npm|pnpm|yarn|bun) /.test(candidate.run)) return javascript;
  return others.length === 0 && first?.language ? first : undefined;
}

/**
 * Where the project shows a command in everyday use. A script that merely exists does not show how it is called, and a mention in a
 * sentence only backs up a task, a step of CI or a block of shell.
 */
export function usesOf({ snippets, run }: CommandCandidate): Sighting[] {
  const uses = snippets.filter(
    ({ origin, file, isSpecialPurpose }) => origin !== 'usual' && !isSpecialPurpose && !run.endsWith(nameOf(file)),
  );
  const isOnlyMentioned = uses.every(({ isMention }) => isMention) && snippets.every(({ origin }) => origin !== 'task');
  return isOnlyMentioned ? [] : uses;
}

const originsOf = (candidate: CommandCandidate) => usesOf(candidate).map(({ origin }) => origin);

const isNeverCalled = (candidate: CommandCandidate): boolean =>
  originsOf(candidate).every((origin) => origin === 'task');

/** A Rakefile is a program, and may load only with the project's bundle or from the root. */
const isUntriedRakeTask = (candidate: CommandCandidate): boolean =>
  isNeverCalled(candidate) && (candidate.cwd === '.' ? /^rake / : /^(bundle exec )?rake /).test(candidate.run);

/** Whether the project shows that this command, and no guess of ours, is how it checks a change. */
function isShown(candidate: CommandCandidate, ranked: CommandCandidate[]): boolean {
  const uses = originsOf(candidate);
  if (uses.length === 0 || warningOn(candidate) || DOCS_SITE.test(candidate.cwd)) return false;
  if (PICKS_PACKAGES.test(candidate.run) || isUntriedRakeTask(candidate)) return false;
  if (hasPlainName(candidate)) return true;
  if (isNarrow(candidate) || candidate.trace.names.some((name) => QUALIFIED_NAME.test(name))) return false;
  // With no plain name, CI or a doc must call it, and it must start a known tool or be a task.
  if (isNeverCalled(candidate)) return false;
  if (stepsOfKind(candidate).length === 0 && (!uses.includes('task') || candidate.kind === 'lint')) return false;
  const isAtRoot = ({ kind, cwd }: CommandCandidate) => kind === candidate.kind && cwd === '.';
  return candidate.cwd === '.' || uses.some((origin) => origin !== 'readme') || !ranked.some(isAtRoot);
}

/** A script that is only named for the compiler writes its output, unless the settings say otherwise. */
export function onlyCompiles(repo: Repo, { trace }: CommandCandidate): boolean {
  const [step] = trace.steps;
  if (trace.names.join() !== 'tsc' || step?.tool?.kind !== 'build') return false;
  const settings = / (?:-p|--project) (\S+\.json)/.exec(step.line)?.[1] ?? 'tsconfig.json';
  return !/"noEmit":\s*true/.test(repo.read(pathFrom(step.folder, settings) ?? '') ?? '');
}

const workOf = (candidate: CommandCandidate): string =>
  stepsOfKind(candidate)
    .map(({ folder, line }) => `${folder} ${line}`)
    .join('\n');

function mayShareLanguage(a: CommandCandidate, b: CommandCandidate): boolean {
  const [first, second] = [toolchainOf(a), toolchainOf(b)];
  return !first || !second || first.language === second.language;
}

/** A task that nothing calls may have broken unnoticed, so it gives way to what CI runs in its place. */
const givesWay = (task: CommandCandidate, other: CommandCandidate): boolean =>
  isNeverCalled(task) && other.cwd === task.cwd && originsOf(other).includes('ci') && mayShareLanguage(task, other);

/** Whether CI runs other tests beside these, and neither a plain name nor the toolchain's custom marks these as the main ones. */
export function isOneOfSeveralSuites(candidate: CommandCandidate, all: CommandCandidate[]): boolean {
  const isUsual = candidate.snippets.some(({ origin }) => origin === 'usual');
  if (candidate.kind !== 'test' || hasPlainName(candidate) || isUsual) return false;
  return all
    .filter((other) => other !== candidate && other.kind === 'test' && other.cwd === candidate.cwd)
    .filter((other) => originsOf(other).includes('ci') && !isNarrow(other) && mayShareLanguage(candidate, other))
    .some((other) => workOf(other) === '' || workOf(other) !== workOf(candidate));
}

/** The best command of a kind for each folder and language. One that runs the root's tool is left out, except a package's tests. */
export function bestOfKind(ranked: CommandCandidate[], kind: string): CommandCandidate[] {
  const best: CommandCandidate[] = [];
  const shown = ranked.filter((other) => other.kind === kind && isShown(other, ranked));
  for (const candidate of shown.filter((task) => !shown.some((other) => givesWay(task, other)))) {
    const hasOwnTests = kind === 'test' && originsOf(candidate).includes('task');
    const repeats = (other: CommandCandidate) => {
      // A task at the root often only hands on to one package.
      if (workOf(candidate) !== '' && workOf(candidate) === workOf(other)) return true;
      if (other.cwd === candidate.cwd) return mayShareLanguage(candidate, other);
      return other.cwd === '.' && !hasOwnTests && toolchainOf(candidate) === toolchainOf(other);
    };
    if (!best.some(repeats)) best.push(candidate);
  }
  return best.slice(0, MAX_FOLDERS);
}
