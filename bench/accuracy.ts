// Scores the scan of each checkout against its labels. A checkout's folder is named as its repository is.
// Usage: pnpm tsx bench/accuracy.ts LABELS CHECKOUT...
//
// Each checkout must be at its labelled commit. The labels are model-labelled, and were written by reading the repository.
// - The main language is right when it is the first of `languages`.
// - A dependency is found when it is part of a name in `stack`.
// - A decoy is a name that is not the project's own dependency, such as one for its examples. It is avoided when it is not in `stack`.
// - A package is found when its folder is in `packages`.
// - The first test command is right when it holds one of the labelled commands, or is absent where the project has no tests.
// The scanner is tuned on tuned.json, held-out-1.json and held-out-2.json. Do not tune it on the labels of held-out-3.json.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as z from 'zod';
import { Repo } from '../src/repo/repo.js';
import type { Scan } from '../src/scan/facts.js';
import { scanProject } from '../src/scan/scan.js';

const names = z.array(z.string());
const labelSchema = z.object({
  repo: z.string(),
  commit: z.string(),
  primaryLanguage: z.string(),
  /** For each thing in the stack, the spellings of which one must be part of a name. */
  frameworks: z.array(names),
  notFrameworks: names,
  packages: names,
  /** The first test command must hold one of these. Empty means that there must be none. */
  test: names,
});
type Label = z.infer<typeof labelSchema>;

interface Check {
  measure: string;
  isRight: boolean;
  fault: string;
}

/** A decoy also counts as reported when it is one whole part of a name, as in `github.com/spf13/viper`. */
const isDecoy = (name: string, decoy: string): boolean =>
  name === decoy || (!name.startsWith('@') && name.split(/[/:]/).includes(decoy));

/** From the start of a word, so that `pnpm test` does not pass for `npm test`. */
const holds = (command: string, part: string): boolean =>
  ` ${command}`
    .split(part)
    .slice(0, -1)
    .some((before) => /\W$/.test(before));

function judge(label: Label, { languages, stack, packages, commands }: Scan): Check[] {
  const found = stack.map(({ name }) => name.toLowerCase());
  const language = languages[0]?.name;
  const test = commands.find(({ kind }) => kind === 'test')?.run;
  return [
    { measure: 'main language', isRight: language === label.primaryLanguage, fault: `got ${language}` },
    ...label.frameworks.map((spellings) => ({
      measure: 'stack found',
      isRight: spellings.some((spelling) => found.some((name) => name.includes(spelling))),
      fault: `missed ${spellings[0]}`,
    })),
    ...label.notFrameworks.map((decoy) => ({
      measure: 'decoys avoided',
      isRight: !found.some((name) => isDecoy(name, decoy)),
      fault: `reported ${decoy}`,
    })),
    ...label.packages.map((folder) => ({
      measure: 'packages found',
      isRight: packages.some(({ path }) => path === folder),
      fault: `missed ${folder}`,
    })),
    {
      measure: 'first test command',
      isRight: test === undefined ? label.test.length === 0 : label.test.some((part) => holds(test, part)),
      fault: `got ${test ?? 'none'}`,
    },
  ];
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const [labelsFile, ...checkouts] = process.argv.slice(2);
if (!labelsFile || checkouts.length === 0) refuse('Give a labels file and the paths of one or more checkouts.');
const labels = z.array(labelSchema).parse(JSON.parse(readFileSync(labelsFile, 'utf8')));
const checks: Check[] = [];
for (const checkout of checkouts) {
  const label = labels.find(({ repo }) => basename(repo) === basename(resolve(checkout)));
  if (!label) refuse(`${labelsFile} has no labels for ${checkout}. Name the folder as its repository is named.`);
  const repo = await Repo.open(checkout);
  const head = repo.git(['rev-parse', 'HEAD']);
  if (!head.ok || head.output.trim() !== label.commit) refuse(`${checkout} is not at ${label.commit}. Check that out.`);
  const results = judge(label, await scanProject(repo));
  for (const { measure, isRight, fault } of results) if (!isRight) console.log(`${label.repo}: ${measure}: ${fault}`);
  checks.push(...results);
}
console.table(
  [...new Set(checks.map(({ measure }) => measure))].map((measure) => {
    const all = checks.filter((check) => check.measure === measure);
    const right = all.filter(({ isRight }) => isRight).length;
    return { measure, right, of: all.length, percent: Math.floor((100 * right) / all.length) };
  }),
);
