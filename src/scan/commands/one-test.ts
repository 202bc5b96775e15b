import { folderOf, isUnder, relativeTo, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { MinedAnchor } from '../anchor.js';
import { captures } from '../captures.js';
import type { Fact } from '../facts.js';
import { fileIn } from '../find-files.js';
import { textOf } from '../miners/mined-files.js';
import { groupBy } from '../miners/tally.js';
import { isTestFile, ownFiles } from '../own-code.js';
import type { CommandCandidate } from './candidates.js';
import { envPrefix } from './shell.js';
import type { SingleTestForm } from './toolchain.js';
import type { TraceStep } from './trace.js';
import { isProjectVariable, portableVariables } from './variables.js';
import { commandAnchors, folderText, inFolderText } from './wording.js';

const MAX_FILES_TRIED = 80;
const MAX_TRIED_PER_FOLDER = 4;
const MAX_NAMES_PER_FILE = 8;
const MAX_VARIABLES = 5;
const VARIABLE_READ =
  /(?:[gG]etenv\(|LookupEnv\(|environ(?:\.get\(|\[)|process\.env\.|ENV(?:\.fetch\(|\[)|get_env\()['"]?([A-Z][A-Z\d_]+)\b(?!['"]?\]? ?=[^=])/g;
const LOCK_FILES = ['Cargo.lock', 'package-lock.json', 'yarn.lock', 'pnpm-lock.yaml'];
const DECLARES = /\b(it|test|describe|context|def|fn|function|public)\b/;
const FRAMEWORK_MODE = /^(NODE|RAILS|RACK|APP|MIX)_ENV$/;
const SPECIAL_SUITE = /e2e|integration|bench|browser|smoke|screenshot|container|\/system\//i;

/** Test files, with the most typical first: ordinary tests in the folder that has the most. */
function byTypicality(files: string[]): string[] {
  const cost = (file: string) => Number(SPECIAL_SUITE.test(file)) * 2 + Number(!isTestFile(file));
  const cheapestFirst = (some: string[]) => some.sort((a, b) => cost(a) - cost(b));
  const largestFirst = [...groupBy(files, folderOf).values()].sort((a, b) => b.length - a.length);
  return cheapestFirst(largestFirst.flatMap((inFolder) => cheapestFirst(inFolder).slice(0, MAX_TRIED_PER_FOLDER)));
}

/** A package that brings its own lock file into a workspace was copied in, and its tests are not typical. */
const isCopiedIn = (repo: Repo, file: string, top: string): boolean =>
  upwardFrom(folderOf(file)).some(
    (folder) => folder !== top && isUnder(folder, top) && fileIn(repo, folder, LOCK_FILES),
  );

/** The name of a test in a file that selects only that test. Most runners match part of a name, so no other may contain it. */
function uniqueName(repo: Repo, form: SingleTestForm, file: string, all: string[]): string | undefined {
  const text = textOf(repo, file);
  if (form.runs?.(text) === false) return undefined;
  const titles = text.split('\n').filter((line) => DECLARES.test(line));
  const isElsewhere = (name: string) => all.some((other) => other !== file && textOf(repo, other).includes(name));
  const isAlone = (name: string) => titles.filter((line) => line.includes(name)).length <= 1;
  const names = captures(text, new RegExp(form.declaration, `${form.declaration.flags}g`));
  return names
    .slice(0, MAX_NAMES_PER_FILE)
    .find((name) => form.isExact || (isAlone(name) && !(form.picksByName && isElsewhere(name))));
}

function findSample(repo: Repo, form: SingleTestForm, { folder, line }: TraceStep, files: string[]) {
  const context = { repo, folder, line, program: line.split(' ')[0] as string };
  const all = files.filter((path) => form.files.test(path));
  for (const file of byTypicality(all).slice(0, MAX_FILES_TRIED)) {
    const name = isCopiedIn(repo, file, folder) ? undefined : uniqueName(repo, form, file, all);
    const run = name && form.command({ path: relativeTo(folder, file), name }, context);
    if (run) return { file, name, run };
  }
  return undefined;
}

/** The runner's options that choose its configuration; one test needs them as much as the whole suite does. */
const configurationOf = ({ line }: TraceStep): string =>
  line.match(/ (--(config|require|import|env|ui|settings|features)|-c|-r|-tags)[ =][\w./@,:-]+/g)?.join('') ?? '';

function setUpFacts(repo: Repo, { setUp }: SingleTestForm, files: string[]): Fact[] {
  return files
    .filter((file) => setUp?.files.test(file))
    .slice(0, MAX_FILES_TRIED)
    .flatMap((path) => {
      const text = repo.read(path) ?? '';
      const read = captures(text, VARIABLE_READ).filter(
        (name) => isProjectVariable(name) && !FRAMEWORK_MODE.test(name),
      );
      const variables = [...new Set(read)].slice(0, MAX_VARIABLES);
      if (variables.length === 0 || !text.includes(setUp?.holds ?? '')) return [];
      const subject = setUp?.holds
        ? `${code(setUp.holds)} is in ${code(path)}, which`
        : `The tests' set-up file, ${code(path)},`;
      const quotes = [...(setUp?.holds ? [setUp.holds] : []), ...variables];
      return {
        id: `test-set-up:${path}`,
        kind: 'one-test',
        paths: [folderOf(path)],
        text: `${subject} uses the environment ${variables.length > 1 ? 'variables' : 'variable'} ${listed(variables.map(code))}.`,
        anchors: quotes.map((symbol): MinedAnchor => ({ path, symbol })),
        weight: 0.6,
      };
    })
    .slice(0, 3);
}

function runnerOf(candidate: CommandCandidate) {
  const runners = candidate.trace.steps.filter(({ tool }) => tool?.kind === 'test');
  const step = runners.find(({ line }) => !SPECIAL_SUITE.test(line)) ?? runners[0];
  const form = step?.toolchain?.oneTest.find(({ call }) => call.test(step.line));
  return step && form && { step, form, env: envPrefix(portableVariables({ ...candidate.env, ...step.env })) };
}

/** How to run the tests below one folder, and one of them, with a command that runs more than those. */
export function factsOnTestsIn(repo: Repo, candidate: CommandCandidate, within: string): Fact[] {
  const runner = runnerOf(candidate);
  if (!runner || !isUnder(within, runner.step.folder)) return [];
  const { step, form, env } = runner;
  const { folder } = step;
  const oneTest = oneTestFacts(repo, candidate, within);
  const isTest = (file: string) => isUnder(file, within) && isTestFile(file) && step.toolchain?.sources.test(file);
  const hasTests = oneTest.length > 0 || ownFiles(repo).some(isTest);
  const run = hasTests && form.folderCommand?.(relativeTo(folder, within), { repo, folder });
  if (!run) return oneTest;
  const fact = {
    id: `command:test:${within}`,
    kind: 'command',
    paths: [within],
    text: `Run the tests of ${code(`${within}/`)} from ${folderText(folder)} with ${code(env + run + configurationOf(step))}.`,
    anchors: [...commandAnchors(repo, candidate), { path: within }],
    weight: 0.7,
  };
  return [fact, ...oneTest];
}

/** How to run one of the tests that a command runs, and what their set-up reads. */
export function oneTestFacts(repo: Repo, candidate: CommandCandidate, within?: string): Fact[] {
  const runner = runnerOf(candidate);
  if (!runner) return [];
  const { step, form, env } = runner;
  const { folder } = step;
  const files = ownFiles(repo).filter((file) => isUnder(file, within ?? folder));
  const sample = findSample(repo, form, step, files);
  if (!sample) return setUpFacts(repo, form, files);
  const run = sample.run + configurationOf(step);
  const example: MinedAnchor = {
    path: sample.file,
    ...(/^\w+$/.test(sample.name) ? { symbol: sample.name } : { quote: sample.name }),
    example: true,
  };
  const fact = {
    id: `one-test:${within ?? folder}:${step.line.split(' ')[0]}`,
    kind: 'one-test',
    paths: [within ?? folder],
    text: `Run one test${inFolderText(folder)} with ${code(env + run)}.`,
    anchors: [...commandAnchors(repo, candidate), example],
    weight: 0.6,
  };
  return [fact, ...setUpFacts(repo, form, files)];
}
