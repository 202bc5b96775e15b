import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJsonReply } from '../../src/run/reply.js';

const objects = fc.record(
  { a: fc.string({ unit: 'grapheme' }), b: fc.array(fc.record({ c: fc.string() })) },
  { noNullPrototype: true },
);
const wrappers = fc.constantFrom(
  ['', ''],
  ['```json\n', '\n```'],
  ['Here is {the} draft:\n\n', '\n\nI hope {"that"} helps.'],
  ['\ufeff', '\r\n'],
);

test('finds the object whatever stands around it', () => {
  fc.assert(
    fc.property(objects, wrappers, fc.constantFrom(0, 2), (value, [before, after], indent) => {
      expect(readJsonReply(before + JSON.stringify(value, null, indent) + after)).toEqual({ ok: true, value });
    }),
    { seed: 1 },
  );
});

test('never accepts a reply that is cut off', () => {
  fc.assert(
    fc.property(objects, fc.nat(), fc.constantFrom(0, 2), (value, cut, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(readJsonReply(text.slice(0, cut % text.length)).ok).toBe(false);
    }),
    { seed: 2 },
  );
});

test('shows where malformed JSON goes wrong', () => {
  expect(readJsonReply('{"a": 1 "b": 2}').errors[0]).toMatch(/CommaExpected.*"b"/);
});
