import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderReport } from '../../../src/features/debug/report.js';
import { composeTicket } from '../../../src/features/ticket/compose.js';
import { topLevelBlocks } from '../../../src/features/ticket/markdown.js';
import { readReport } from '../../../src/features/ticket/report.js';
import { fitTicket, pickType } from '../../../src/features/ticket/ticket.js';
import { diagnosis } from '../../support/consulting.js';
import { REPORT } from '../../support/ticketing.js';

const SEEDED = { seed: 7, numRuns: 200 };
const headingsOf = (text) =>
  topLevelBlocks(text)
    .filter(({ depth }) => depth === 2)
    .map(({ text }) => text);

test('each part is found under any of its names, in any form of heading or label, order, case and line end', () => {
  const forms = [
    ...[1, 2, 3, 4, 5, 6].map((depth) => (name, text) => `${'#'.repeat(depth)} ${name}\n${text}`),
    (name, text) => `${name}\n---\n\n${text}`,
    (name, text) => `## 2. 🔍 **${name}** (draft):\n\n${text}`,
    (name, text) => `## ${name}: ${text}`,
    (name, text) => `**${name}:** ${text}`,
    (name, text) => `- __${name}__: ${text}`,
    (name, text) => `**${name}**\n${text}`,
    (name, text) => `${name}:\n${text}`,
  ];
  const part = (kind, ...names) =>
    fc.record({
      kind: fc.constant(kind),
      name: fc.constantFrom(...names.flatMap((name) => [name, name.toUpperCase(), name.toLowerCase()])),
      form: fc.constantFrom(...forms),
      text: fc.stringMatching(/^x[a-z]{1,8}( [a-z]{1,8}){0,5}\.$/),
    });
  const parts = fc.tuple(
    part('summary', 'Summary', 'Issue Summary', 'Reported Issue'),
    part('cause', 'Root Cause', 'Root Cause Analysis'),
    part('solutions', 'Solutions', 'Recommended Fix'),
  );
  const shuffled = parts.chain((all) => fc.shuffledSubarray(all, { minLength: 3 }));
  const opening = fc.constantFrom('', '\uFEFF', '# A fault\n\n', '\uFEFF---\nauthor: x\n---\n');
  fc.assert(
    fc.property(opening, shuffled, fc.constantFrom('\n', '\r\n'), (start, all, lineEnd) => {
      const text = start + all.map(({ form, name, text }) => form(name, text)).join('\n\n');
      expect(readReport(text.replaceAll('\n', lineEnd))).toMatchObject(
        Object.fromEntries(all.map(({ kind, text }) => [kind, text])),
      );
    }),
    SEEDED,
  );
});

test('whatever a symptom or a cause holds, the report of the debug command reads back with its parts apart', () => {
  const awkward = fc.array(
    fc.constantFrom('```', '~~~', '## Solutions', '<!--', '---', '\n', ' ', 'x', '**Impact:**'),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(awkward, awkward, (symptom, cause) => {
      const found = diagnosis({ cause: `${cause.join('').replace(/\s+/g, ' ').trim()} because`.trim() });
      const report = readReport(
        renderReport({ symptom: symptom.join(''), consulted: [], alone: 'so', diagnosis: found }),
      );
      expect(report).toMatchObject({
        title: found.title,
        impact: found.impact,
        cause: expect.stringContaining('because'),
      });
      expect(report.solutions).toMatch(/^- \*\*Quick.*money type\.$/s);
    }),
    SEEDED,
  );
});

test('subsections and labels stay with their section, and a general title gives way to the first sentence', () => {
  const report = readReport(
    [
      '# Debugging Report: 2026-01-05',
      '**Date**: Monday',
      '## Issue Summary\n- **Affected**: web\n- **Reported Issue**: Login fails on v1.2. It began today.',
      '## Steps to reproduce\n1. Log in.',
      '## Root Cause Analysis\n- **Root Cause**: A stale cookie.\n\n```md\n## Solutions\n```',
      '## Solutions (Ordered by Effort)\n### 1. Quick Fix\n**Impact**: low\n### 2. Proper Fix\nRotate it.',
    ].join('\n\n'),
  );
  expect(report).toMatchObject({
    title: 'Login fails on v1.2',
    cause: '- **Root Cause**: A stale cookie.\n\n```md\n## Solutions\n```',
    solutions: '### 1. Quick Fix\n\n**Impact**: low\n### 2. Proper Fix\n\nRotate it.',
    others: [
      { name: 'Notes', text: '**Date**: Monday' },
      { name: 'Steps to reproduce', text: '1. Log in.' },
    ],
    warnings: ['It has no Impact section.'],
  });
});

test('no-break spaces and colour codes from a paste do not hide the front matter or a heading', () => {
  const pasted = `---\ntitle: \u001B[31mA cent\u001B[0m\n---\n${REPORT}`.replaceAll(' ', '\u00A0');
  expect(readReport(pasted)).toMatchObject({ title: 'A cent', impact: 'Every split invoice.' });
});

test.for(['Incident 42', 'Debugging Report: report-2026-01-05-1422'])(
  'the title %s gives way to the summary',
  (title) => {
    const text = `# ${title}\n## Summary\nThe cart empties.\n## Root Cause\nA cookie.\n## Solutions\nKeep it.`;
    expect(readReport(text).title).toBe('The cart empties');
  },
);

test('a title that names a part is still the title', () => {
  expect(readReport(REPORT.replace(/.*/, '# Root Cause Analysis: A cent too much'))).toMatchObject({
    title: 'A cent too much',
    cause: expect.stringMatching(/^Each share/),
    others: [],
  });
});

test('sections that are absent, empty or only inside a code block are named', () => {
  expect(readReport('## Summary\nIt fails.\n```\n## Root Cause\nx\n```\n## Solutions\n\n---\n').missing).toEqual([
    'Root Cause',
    'Solutions',
  ]);
  expect(readReport('').missing).toEqual(['Summary', 'Root Cause', 'Solutions']);
});

test('front matter gives the title, type and labels, and is never run', () => {
  const report = readReport(
    `---\nTitle: "Cents: wrong"\ntype: Task\ntags: [Good First Issue, "api,API", 2026, "!!"]\n---\n${REPORT}`,
  );
  expect(composeTicket(report)).toMatchObject({
    summary: 'Cents: wrong',
    type: 'Task',
    labels: ['good-first-issue', 'api', '2026'],
  });
  expect(readReport(`---js\n{title: (globalThis.wasRun = true)}\n---\n${REPORT}`).warnings[0]).toContain(
    'front matter',
  );
  expect(globalThis.wasRun).toBeUndefined();
});

test.each([
  ['quotes', '>'.repeat(50_000)],
  ['lists', '- '.repeat(50_000)],
  ['quoted lists', '> - a\nb\n'.repeat(5000)],
  ['indented lists', Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- x`).join('\n')],
])('%s may nest to any depth', (_, text) => {
  expect(readReport(`${REPORT}\n${text}x`).solutions).toContain(text);
});

test('no secret or home path reaches any field, even when a colour code splits it', () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const leak = `${token} ${token.slice(0, 9)}\u001B[0m${token.slice(9)} at /Users/someone/app/x.ts and C:\\Users\\someone\\x.ts`;
  const text = `---\ntitle: ${token}\ntype: ${token}\nlabels: [${token}]\n---\n${REPORT.replaceAll(/\.\n/g, ` ${leak}\n`)}\n## ${leak}\nDB_PASSWORD=hunter2abc`;
  const ticket = JSON.stringify(composeTicket(readReport(text)));
  expect(ticket).not.toMatch(/a1B2|someone|hunter2/i);
  expect(ticket).toContain('~/app/x.ts');
});

test('an overlong log is cut with a note, and the sections after it stay whole', () => {
  const { description } = composeTicket(readReport(REPORT.replace('got 1001', 'at frame\n'.repeat(10_000))));
  expect(description.length).toBeGreaterThan(25_000);
  expect(description.length).toBeLessThanOrEqual(30_000);
  expect(headingsOf(description)).toEqual(['Summary', 'Root cause', 'Impact', 'Solutions']);
  expect(description).toMatch(/Round once, on the total\.\n\n_Cut to fit/);
});

test('any ticket is fitted to the limits, in whole characters, and fitting it again changes nothing', () => {
  const piece = fc.constantFrom('## Part\n', '```\n', '😀'.repeat(300), 'word '.repeat(90), '\n\n', '\u0000', '<!--');
  const long = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  const tickets = fc.record({
    summary: long,
    description: long,
    type: fc.string(),
    labels: fc.array(fc.string({ unit: 'grapheme' }), { maxLength: 20 }),
  });
  fc.assert(
    fc.property(tickets, (given) => {
      const ticket = fitTicket(given, undefined, 2000);
      expect(ticket.summary).toMatch(/^.{0,255}$/);
      expect(ticket.description.length).toBeLessThanOrEqual(2000);
      expect((ticket.summary + ticket.description).isWellFormed()).toBe(true);
      for (const label of ticket.labels) expect(label).toMatch(/^[^\s,"]{1,50}$/);
      expect(fitTicket(ticket, undefined, 2000)).toEqual(ticket);
    }),
    SEEDED,
  );
});

test.each([
  ['bug', ['Task', 'Bug'], 'Bug'],
  ['Bug', ['Aufgabe', 'Fehler'], 'Fehler'],
  ['Bug', ['Epic', 'Story', 'Task'], 'Task'],
  ['Improvement', ['Bug', 'Task'], 'Task'],
  ['Bug', ['Epic', 'Request'], 'Request'],
])('the type for %s among %j is %s', (wanted, types, picked) => {
  expect(pickType(wanted, types)).toBe(picked);
});

test.each(['##', '######'])('subsections may have the level of their section, %s', (marks) => {
  const report = readReport(
    [
      'Summary\nIt fails.',
      'Root Cause',
      'The cache\nIt is stale.',
      'Solutions',
      'Quick patch\nClear it.',
      'Lasting change\nKey it by user.',
      'Impact\nAll users.',
      'Notes\nSeen twice.',
    ]
      .map((section) => `${marks} ${section}`)
      .join('\n\n'),
  );
  expect(report).toMatchObject({
    cause: '### The cache\n\nIt is stale.',
    solutions: '### Quick patch\n\nClear it.\n\n### Lasting change\n\nKey it by user.',
    impact: 'All users.',
    others: [{ name: 'Notes', text: 'Seen twice.' }],
  });
});
