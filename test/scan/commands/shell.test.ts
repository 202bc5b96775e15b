import fc from 'fast-check';
import { expect, test } from 'vitest';
import { envPrefix, joinWords, parseShell } from '../../../src/scan/commands/shell.js';

const SEEDED = { seed: 3, numRuns: 500 };
const text = fc.string({ unit: fc.constantFrom(...'ab1 \t\n\'"\\$`(){}<>&|;#=*é'), maxLength: 12 });
const call = fc.record({
  words: fc
    .tuple(fc.constantFrom('make', './run', 'go'), fc.array(text, { maxLength: 4 }))
    .map((parts) => parts.flat()),
  env: fc.dictionary(fc.constantFrom('A', 'DB_URL'), text, { noNullPrototype: true }),
});

test('calls that are spelled and joined split back into the same words and variables', () => {
  const joint = fc.constantFrom(' && ', '||', '; ', ' | ', '\n', ' 2>&1\n', ' # why; not\n', ' \\\n && ');
  fc.assert(
    fc.property(fc.array(call, { maxLength: 4 }), joint, (calls, between) => {
      const shell = calls.map(({ words, env }) => envPrefix(env) + joinWords(words)).join(between);
      expect(parseShell(shell)).toEqual(calls.map((one) => ({ ...one, folder: '.' })));
    }),
    SEEDED,
  );
});

test('any text splits into calls that each have a program', () => {
  fc.assert(
    fc.property(fc.array(text), (parts) => parseShell(parts.join('')).every(({ words }) => words.length > 0)),
    SEEDED,
  );
});

test('a change of folder lasts to the end of its subshell', () => {
  const calls = parseShell('(cd web && a); b; pushd api; c; popd; d; cd "$DIR"; e');
  expect(calls.map(({ folder }) => folder)).toEqual(['./web', '.', './api', '.', undefined]);
});

test('here-documents, substitutions and keywords are not calls', () => {
  const shell = 'cat <<EOF > notes\nmake gone\nEOF\nif test "$(ls | sed "s/a;b//")"; then export A=1; make; fi';
  expect(parseShell(shell).map(({ words, env }) => [words[0], env])).toEqual([
    ['cat', {}],
    ['test', {}],
    ['make', { A: '1' }],
  ]);
});
