import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADOPT, FIELD_FLAGS } from '../../src/features/agent/flags.js';
import { splitFlags, YES } from '../../src/run/flags.js';

const KNOWN = [YES, ADOPT, ...FIELD_FLAGS];

test.each([
  ['--yes', [YES], ''],
  ['effort: MAX, background=true', ['effort: max', 'background: true'], ''],
  ['--yesterday was a bad day', [], '--yesterday was a bad day'],
  ['it runs npx --yes.', [], 'it runs npx --yes.'],
  ['the cache has in-memory: local', [], 'the cache has in-memory: local'],
])('%j has the flags %j', (typed, flags, words) => {
  expect(splitFlags(typed, KNOWN)).toEqual({ flags, words });
});

test('flags count at either end, and never inside the sentence', () => {
  const someFlags = fc.array(fc.constantFrom(...KNOWN), { maxLength: 3 });
  const property = fc.property(someFlags, someFlags, someFlags, (first, inside, last) => {
    const sentence = ['our scripts call', ...inside, 'in CI'].join(' ');
    const { flags, words } = splitFlags([...first, sentence, ...last].join(' '), KNOWN);
    expect(words).toBe(sentence);
    expect(flags.sort()).toEqual([...first, ...last].sort());
  });
  fc.assert(property, { seed: 1 });
});
