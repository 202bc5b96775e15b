import { folderOf, isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Anchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { isTestFile, ownFiles } from '../own-code.js';
import type { Candidate } from './candidates.js';
import { relativeTo } from './places.js';
import { spellEnv } from './shell.js';
import type { OneTest } from './toolchain.js';
import type { Step } from './trace.js';
import { isProjectVariable, portableVariables } from './variables.js';
import { code, commandAnchors, listed, where } from './wording.js';

const MAX_FILES_TRIED = 80;
const MAX_TRIED_PER_FOLDER = 4;
const MAX_VARIABLES = 5;
const VARIABLE_READ =
  /(?:[gG]etenv\(|LookupEnv\(|environ(?:\.get\(|\[)|process\.env\.|ENV(?:\.fetch\(|\[)|get_env\()['"]?([A-Z][A-Z\d_]+)\b/g;
const FRAMEWORK_MODE = /^(NODE|RAILS|RACK|APP|MIX)_ENV$/;
const SPECIAL_SUITE = /e2e|integration|bench|browser|smoke|screenshot|container|\/system\//i;

/** Test files, with the most typical first: ordinary tests in the folder that has the most. */
function byTypicality(files: string[]): string[] {
  const folders = new Map<string, string[]>();
  for (const file of files) folders.get(folderOf(file))?.push(file) ?? folders.set(folderOf(file), [file]);
  const cost = (file: string) => Number(SPECIAL_SUITE.test(file)) * 2 + Number(!isTestFile(file));
  const cheapestFirst = (some: string[]) => some.sort((a, b) => cost(a) - cost(b));
  const largestFirst = [...folders.values()].sort((a, b) => b.length - a.length);
  return cheapestFirst(largestFirst.flatMap((inFolder) => cheapestFirst(inFolder).slice(0, MAX_TRIED_PER_FOLDER)));
}

function findSample(repo: Repo, form: OneTest, { folder, line }: Step, files: string[]) {
  const context = { repo, folder, line, program: line.split(' ')[0] as string };
  for (const file of byTypicality(files.filter((path) => form.files.test(path))).slice(0, MAX_FILES_TRIED)) {
    const name = form.declaration.exec(repo.read(file) ?? '')?.[1];
    const run = name && form.spell({ path: relativeTo(folder, file), name }, context);
    if (run) return { file, name, run };
  }
  return undefined;
}

/** The runner's options that choose its configuration; one test needs them as much as the whole suite does. */
const configurationOf = ({ line }: Step): string =>
  line.match(/ (--(config|require|import|env|ui|settings)|-c|-r|-tags)[ =][\w./@,:-]+/g)?.join('') ?? '';

function setUpFacts(repo: Repo, { setUp }: OneTest, files: string[]): Fact[] {
  return files
    .filter((file) => setUp?.files.test(file))
    .slice(0, MAX_FILES_TRIED)
    .flatMap((path) => {
      const text = repo.read(path) ?? '';
      const read = [...text.matchAll(VARIABLE_READ)]
        .map(([, name]) => name as string)
        .filter((name) => isProjectVariable(name) && !FRAMEWORK_MODE.test(name));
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
        anchors: quotes.map((symbol): Anchor => ({ path, symbol })),
        weight: 0.6,
      };
    })
    .slice(0, 3);
}

/** How to run one of the tests that a command runs, and what their set-up reads. */
export function oneTestFacts(repo: Repo, candidate: Candidate): Fact[] {
  const runners = candidate.trace.steps.filter(({ tool }) => tool?.kind === 'test');
  const step = runners.find(({ line }) => !SPECIAL_SUITE.test(line)) ?? runners[0];
  const form = step?.toolchain?.oneTest.find(({ call }) => call.test(step.line));
  if (!step || !form) return [];
  const { folder } = step;
  const files = ownFiles(repo).filter((file) => isUnder(file, folder));
  const sample = findSample(repo, form, step, files);
  if (!sample) return setUpFacts(repo, form, files);
  const run = sample.run + configurationOf(step);
  const env = spellEnv(portableVariables({ ...candidate.env, ...step.env }));
  const example: Anchor = {
    path: sample.file,
    ...(/^\w+$/.test(sample.name) ? { symbol: sample.name } : { quote: sample.name }),
    example: true,
  };
  const fact = {
    id: `one-test:${folder}:${step.line.split(' ')[0]}`,
    kind: 'one-test',
    paths: [folder],
    text: `Run one test${where(folder)} with ${code(env + run)}.`,
    anchors: [...commandAnchors(repo, candidate), example],
    weight: 0.6,
  };
  return [fact, ...setUpFacts(repo, form, files)];
}
