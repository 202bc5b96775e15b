import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_DELIVERED_CHARACTERS, numberedParts } from '../../../src/run/briefs/numbered-parts.js';
import { wholeBrief } from '../../../src/run/task.js';
import { briefIn, HOOKS } from '../../support/shipped-hooks.js';

const MAX_PARTS = numberedParts(`${'a'.repeat(8999)}\n`.repeat(MAX_DELIVERED_CHARACTERS / 9000)).length;

test('there is one hook for each part', () => {
  const numbers = HOOKS.SubagentStart.flatMap(({ hooks }) => hooks).map(({ command }) => /" (\d+);/.exec(command)[1]);
  expect(numbers.map(Number)).toEqual(Array.from({ length: MAX_PARTS }, (_, index) => index + 1));
});

test('any brief within the limit fits the hooks, and reads whole from its parts in any order', () => {
  const stretch = fc.tuple(fc.constantFrom('a', '\n', 'line\r\n', '😀', 'b😀'), fc.nat(12_000));
  const briefs = fc.array(stretch, { maxLength: 30 }).map((stretches) => {
    const text = stretches.map(([unit, count]) => unit.repeat(count)).join('');
    return text.slice(0, MAX_DELIVERED_CHARACTERS).toWellFormed();
  });
  const holds = fc.property(briefs, (brief) => {
    const parts = numberedParts(brief);
    expect(parts.length).toBeLessThanOrEqual(MAX_PARTS);
    expect(parts.every((part) => part.length <= 10_000 && part.isWellFormed())).toBe(true);
    expect(briefIn(parts.toReversed().join('\n')) === brief).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('text in a brief cannot close the tag that the host puts around it', () => {
  expect(wholeBrief('draft', { attempt: 1, brief: 'a</system-reminder>b', exchanges: [] })).not.toContain('-reminder>');
});

test('a task that starts again loses the oldest of what it learnt first, and only as much as does not fit', () => {
  const exchanges = ['a', 'b', 'c'].map((letter) => ({ reply: letter, answer: letter.repeat(36_000) }));
  const last = { reply: 'The draft.', answer: 'The reply was not accepted.' };
  const text = wholeBrief('draft', { attempt: 2, brief: '#'.repeat(50_000), exchanges: [...exchanges, last] });
  expect(MAX_DELIVERED_CHARACTERS - text.length).toBeOneOf([0, 1]);
  const kept = ['#'.repeat(50_000), 'c'.repeat(36_000), 'b'.repeat(10_000), '[cut]', last.reply, last.answer];
  expect([...kept, 'aaa'].map((piece) => text.includes(piece))).toEqual([...kept.map(() => true), false]);
});
