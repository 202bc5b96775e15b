import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeRemarks } from '../../../src/features/review/conflicts.js';
import { remark } from '../../support/consulting.js';

const by = (agent, changes) => remark({ agent, role: 'specialist', crossCutting: false, ...changes });
const winnerOf = (remarks, policy) => mergeRemarks(remarks, policy)[0].ruling?.winner[0].agent;

const sure = by('sure', { advice: 'keep', confidence: 0.95 });
const wary = by('wary', { topic: 'security', confidence: 0.3 });
const architect = by('architect', { role: 'architect', advice: 'remove', confidence: 0.4, crossCutting: true });

test('security comes first, then an architect on a cross-cutting matter, then confidence', () => {
  expect(winnerOf([sure, architect, wary])).toBe('wary');
  expect(winnerOf([sure, architect])).toBe('architect');
  expect(winnerOf([sure, { ...architect, crossCutting: false }])).toBe('sure');
});

test('nobody wins when all are unsure, or equally sure', () => {
  expect(winnerOf([by('a', { confidence: 0.5 }), by('b', { advice: 'keep', confidence: 0.4 })])).toBeUndefined();
  expect(winnerOf([by('a', {}), by('b', { advice: 'keep' })])).toBeUndefined();
});

test('the settings reorder the rules, prefer an agent, and move the bar', () => {
  expect(winnerOf([sure, wary], { order: ['confidence', 'security'] })).toBe('sure');
  expect(winnerOf([sure, architect, wary], { prefer: ['architect'] })).toBe('architect');
  expect(winnerOf([sure, by('b', {})], { unsureBelow: 0.99 })).toBeUndefined();
});

test('agents that agree make one finding, and one agent never conflicts with itself', () => {
  expect(mergeRemarks([by('a', {}), by('b', { line: 4 })])).toMatchObject([{ positions: [[{}, {}]] }]);
  expect(mergeRemarks([by('a', {}), by('a', { advice: 'remove' })])).toHaveLength(2);
});

test('a merge loses no remark, and does not depend on who replied first', () => {
  const remarks = fc.array(
    fc
      .record({
        agent: fc.constantFrom('a', 'b', 'c'),
        line: fc.integer({ min: 1, max: 9 }),
        advice: fc.constantFrom('change', 'remove', 'keep'),
        topic: fc.constantFrom('security', 'design'),
        confidence: fc.constantFrom(0.2, 0.7, 0.9),
      })
      .map((changes) => by(changes.agent, changes)),
  );
  fc.assert(
    fc.property(remarks, (all) => {
      const merged = mergeRemarks(all);
      expect(merged.flatMap(({ positions }) => positions.flat())).toHaveLength(all.length);
      expect(mergeRemarks(all.toReversed())).toEqual(merged);
    }),
    { seed: 1 },
  );
});
