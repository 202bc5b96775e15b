import { isUnder } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Anchor } from '../anchor.js';
import type { Fact } from '../facts.js';
import { isTestFile, ownFiles } from '../own-code.js';
import type { Candidate } from './candidates.js';
import { relativeTo } from './places.js';
import { spellEnv } from './shell.js';
import type { OneTest } from './toolchain.js';
import type { Step } from './trace.js';
import { portableVariables } from './variables.js';
import { code, commandAnchors, listed, where } from './wording.js';

const MAX_FILES_TRIED = 25;
const MAX_VARIABLES = 5;
const VARIABLE_READ =
  /(?:[gG]etenv\(|LookupEnv\(|environ(?:\.get\(|\[)|process\.env\.|ENV(?:\.fetch\(|\[)|get_env\()['"]?([A-Z][A-Z\d_]+)\b/g;
const SPECIAL_SUITE = /e2e|integration|bench|browser|smoke/;

function findSample(repo: Repo, form: OneTest, files: string[]) {
  const cost = (file: string) => Number(SPECIAL_SUITE.test(file)) * 2 + Number(!isTestFile(file));
  const likely = files.filter((file) => form.files.test(file)).sort((a, b) => cost(a) - cost(b));
  for (const file of likely.slice(0, MAX_FILES_TRIED)) {
    const name = form.declaration.exec(repo.read(file) ?? '')?.[1];
    if (name) return { file, name };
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
      const read = [...text.matchAll(VARIABLE_READ)].map(([, name]) => name as string).filter((name) => name !== 'CI');
      const variables = [...new Set(read)].slice(0, MAX_VARIABLES);
      if (variables.length === 0 || !text.includes(setUp?.holds ?? '')) return [];
      const subject = setUp?.holds
        ? `${code(setUp.holds)} is in ${code(path)}, which`
        : `The tests' set-up file, ${code(path)},`;
      const quotes = [...(setUp?.holds ? [setUp.holds] : []), ...variables];
      return {
        id: `test-set-up:${path}`,
        kind: 'one-test',
        paths: [path.replace(/(^|\/)[^/]+$/, '') || '.'],
        text: `${subject} uses the environment ${variables.length > 1 ? 'variables' : 'variable'} ${listed(variables.map(code))}.`,
        anchors: quotes.map((symbol): Anchor => ({ path, symbol })),
        weight: 0.6,
      };
    })
    .slice(0, 3);
}

/** How to run one of the tests that a command runs, and what their set-up reads. */
export function oneTestFacts(repo: Repo, candidate: Candidate): Fact[] {
  const step = candidate.trace.steps.find(({ tool }) => tool?.kind === 'test');
  const form = step?.toolchain?.oneTest.find(({ call }) => call.test(step.line));
  if (!step || !form) return [];
  const { folder } = step;
  const files = ownFiles(repo).filter((file) => isUnder(file, folder));
  const sample = findSample(repo, form, files);
  if (!sample) return setUpFacts(repo, form, files);
  const test = { path: relativeTo(folder, sample.file), name: sample.name };
  const run = form.spell(test, { repo, folder, program: step.line.split(' ')[0] as string }) + configurationOf(step);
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
