import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import glob from 'fast-glob';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { quoteRanges } from '../../src/syntax/occurrences.js';
import { changeOfSetting, settingOf } from '../../src/syntax/setting.js';
import { substanceOf } from '../../src/syntax/substance.js';
import { tokensOf } from '../../src/syntax/tokens.js';

// Real formatters, with seeded options, run over this project's own source. FORMATTER_RUNS=300 makes a longer trial.
const RUNS = Number(process.env.FORMATTER_RUNS ?? 12);
const QUOTES_PER_FILE = 25;

const styles = fc.record({
  printWidth: fc.integer({ min: 40, max: 160 }),
  useTabs: fc.boolean(),
  semi: fc.boolean(),
  singleQuote: fc.boolean(),
  bracketSpacing: fc.boolean(),
  trailingComma: fc.constantFrom('all', 'es5', 'none'),
  arrowParens: fc.constantFrom('always', 'avoid'),
});

function biome(path: string, text: string, style): string {
  const flags = {
    'stdin-file-path': path,
    'line-width': style.printWidth,
    'indent-style': style.useTabs ? 'tab' : 'space',
    semicolons: style.semi ? 'always' : 'as-needed',
    'javascript-formatter-quote-style': style.singleQuote ? 'single' : 'double',
    'trailing-commas': style.trailingComma,
    'arrow-parentheses': style.arrowParens === 'always' ? 'always' : 'as-needed',
  };
  const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  return execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'format', ...args], {
    input: text,
    encoding: 'utf8',
  });
}

const prettier = (path: string, text: string, style) => format(text, { ...style, filepath: path });

/** Runs of up to twelve tokens on one line that start with a word, as a drafter would quote them. */
function quotesFrom(path: string, text: string, seed: number) {
  const tokens = tokensOf(path, text);
  const words = tokens.flatMap(({ kind }, index) => (kind === 'word' ? index : []));
  const picks = fc.sample(fc.tuple(fc.constantFrom(...words), fc.integer({ min: 2, max: 12 })), {
    seed,
    numRuns: QUOTES_PER_FILE,
    unbiased: true,
  });
  return picks.map(([first, length]) => {
    const run = tokens.slice(first, first + length);
    const lineEnd = run.findIndex(({ startsLine }, index) => startsLine && index > 0);
    return { start: run[0].start, end: run.at(lineEnd === -1 ? -1 : lineEnd - 1).end };
  });
}

test.each([
  ['Prettier', prettier, RUNS],
  ['Biome', biome, Math.ceil(RUNS / 3)],
])('%s changes neither the substance of a file nor how a quote stands in it', async (_, formatter, numRuns) => {
  const paths = fc.constantFrom(...glob.sync('src/**/*.ts').sort());
  const faults: string[] = [];
  let changed = 0;
  for (const [path, style, seed] of fc.sample(fc.tuple(paths, styles, fc.nat()), {
    seed: 14,
    numRuns,
    unbiased: true,
  })) {
    const text = readFileSync(path, 'utf8');
    const formatted = await formatter(path, text, style);
    if (formatted !== text) changed++;
    expect.soft(substanceOf(path, formatted), path).toEqual(substanceOf(path, text));
    for (const range of quotesFrom(path, text, seed)) {
      const quote = text.slice(range.start, range.end);
      const earlier = settingOf(path, text, range);
      const settings = quoteRanges(path, formatted, quote).map((found) => settingOf(path, formatted, found));
      if (settings.every((now) => changeOfSetting(earlier, now)))
        faults.push(`${path}: ${quote} was [${earlier}], is [${settings}]`);
    }
  }
  expect(faults).toEqual([]);
  expect(changed).toBeGreaterThan(numRuns / 2);
});

test.each([
  ['f<A, B>(x)', 'f<\n  A,\n  B\n>(x)'],
  ['f<A>(x)', 'f<A>(\n  x,\n)'],
  ['f = (x) => 1', 'f = (\n  x,\n) => 1'],
  ['f = (x): A => 1', 'f = (\n  x,\n): A => 1'],
  ['type A = (B | C) | D', 'type A =\n  | (B | C)\n  | D'],
  ['a as (() => B) | C', 'a as\n  | (() => B)\n  | C'],
  ['type A = { b?: C | D }', 'type A = {\n  b?:\n    | C\n    | D\n}'],
  ['type A = { [K in B | C]: D }', 'type A = {\n  [K in\n    | B\n    | C]: D\n}'],
])('wrapping %s does not change its substance', (code, wrapped) => {
  expect(substanceOf('a.ts', wrapped)).toEqual(substanceOf('a.ts', code));
});

test('substance keeps what changes meaning', () => {
  const pairs = [
    ['a.py', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
    ['a.yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
    ['a.ts', 'f("a b")', 'f("a  b")'],
    ['a.ts', 'x = (a || b) && c', 'x = a || b && c'],
    ['a.ts', 'x = a - (b - c)', 'x = a - b - c'],
    ['a.py', 'x = (a,)', 'x = (a)'],
    ['a.rb', 'f("#{a}")', "f('#{a}')"],
  ];
  for (const [path, one, other] of pairs) expect.soft(substanceOf(path, one)).not.toEqual(substanceOf(path, other));
});

test('the substance of some lines has no other line, no comment and no width of indentation', () => {
  const text = 'x = 1\ndef f():\n        """Doc."""\n        return (1_000)  # why\ny = 2\n';
  expect(substanceOf('a.py', text, { from: 2, to: 4 }).join(' ')).toBe('def f ( ) : <indent> return 1000');
});
