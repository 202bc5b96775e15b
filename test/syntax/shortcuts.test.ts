import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skeleton, stripComments } from '../../src/syntax/comments.js';
import { quoteRanges } from '../../src/syntax/occurrences.js';
import { symbolSpan } from '../../src/syntax/outline.js';
import { findVerbatim } from '../../src/syntax/text-search.js';

const PIECES = [
  ...['\n', '\n  ', ' ', '{', '}', '(', ')', '/*', '*/', '//', '#', '"', "'", '`', '"""', '\\', '${', '.', '1', 'x'],
  ...['pay', '\nfunction pay() {\n', '\nfunc pay() {\n', '\ndef pay():\n  ', '\nclass Shop {\n', '\n@cached'],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const paths = fc.constantFrom('a.ts', 'a.go', 'a.py', 'a.rb', 'a.txt');
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 1000 });

test('the start of a text is lexed alone as it is within the whole', () => {
  holds(
    fc.property(paths, texts, fc.nat(120), (path, text, end) => {
      expect(skeleton(path, text, end)).toBe(skeleton(path, text).slice(0, end));
      expect(stripComments(path, text, end)).toBe(stripComments(path, text).slice(0, end));
    }),
  );
});

test('the first lines of a file show the declarations that start in them, and no more of each than the whole file does', () => {
  let seen = 0;
  holds(
    fc.property(paths, texts, fc.integer({ min: 1, max: 12 }), (path, text, lastLine) => {
      const whole = symbolSpan(path, text, 'pay');
      for (const [index, { from, to }] of symbolSpan(path, text, 'pay', lastLine).entries()) {
        seen++;
        expect(from).toBe(whole[index].from);
        expect(to).toBeLessThanOrEqual(Math.min(whole[index].to, lastLine));
      }
    }),
  );
  expect(seen).toBeGreaterThan(100);
});

test('the quick searches find only what the full ones do', () => {
  let seen = 0;
  holds(
    fc.property(paths, texts, fc.constantFrom('pay', 'Shop', '1', 'x.1'), (path, text, word) => {
      for (const { start } of findVerbatim(text, word)) {
        seen++;
        expect(quoteRanges(path, text, word).some((range) => range.start <= start && start < range.end)).toBe(true);
      }
    }),
  );
  expect(seen).toBeGreaterThan(100);
});
