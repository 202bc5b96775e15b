import { nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { CommandCandidate } from './candidates.js';
import { isPlainName } from './kinds.js';
import { isNarrow, stepsOfKind, warningOn } from './rank.js';
import type { SnippetOrigin } from './snippet.js';
import type { Toolchain } from './toolchain.js';
import { javascript } from './toolchains/javascript.js';

const DOCS_SITE = /(^|\/)(([\w]+[-_])?docs?|documentation|website)$/;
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
export function usesOf({ snippets, run }: CommandCandidate): SnippetOrigin[] {
  const uses = snippets.filter(
    ({ origin, file, isSpecialPurpose }) => origin !== 'usual' && !isSpecialPurpose && !run.endsWith(nameOf(file)),
  );
  const isOnlyMentioned = uses.every(({ isMention }) => isMention) && snippets.every(({ origin }) => origin !== 'task');
  return isOnlyMentioned ? [] : uses.map(({ origin }) => origin);
}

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
  // A special suite counts too: beside `integration-test`, `unit-test` runs only a part of the tests.
  const isRival = (other: CommandCandidate) =>
    other !== candidate &&
    other.kind === candidate.kind &&
    other.cwd === candidate.cwd &&
    (usesOf(other).length > 0 || other.snippets.some(({ isMention }) => isMention)) &&
    (candidate.kind === 'test' || !isNarrow(other));
  if (uses.every((origin) => origin === 'task') && ranked.some(isRival)) return false;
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

/** The best command of a kind for each folder and language. One that runs the root's tool is left out, except a package's tests. */
export function bestOfKind(ranked: CommandCandidate[], kind: string): CommandCandidate[] {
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
