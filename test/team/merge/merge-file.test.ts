import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { mapClaims } from '../../../src/claims/claim.js';
import { locateClaims } from '../../../src/team/merge/locate.js';
import { mergeFile } from '../../../src/team/merge/merge-file.js';
import { frontMatterOf } from '../../../src/team/merge/merge-front-matter.js';
import { partsOf, revisedParts } from '../../../src/team/merge/parts.js';

const A = 'A charge is tried *three* times by `src/retry.ts`, so snake_case_jobs and 2 * 3 others must be idempotent.';
const B = 'Amounts are rounded to whole cents, so fractions are lost.';
const C = 'Write the migration under `db/migrations`.';
const D = 'Regenerate the client with `npm run gen`.';
const E = 'Bump the schema version last.';

// No template of ours made this file.
const TEXT = `---
name: shop-billing
description: Changes invoices.
domains: [billing, tax]
generated_at: "2026-01-01"
---

An opening line.

### Traps

- ${A}
- ${B}

### Recipe

1. ${C}
2. ${D}
3. ${E}

### Hand back

Say what is left.
`;

const trackedOf = (text, claims) => ({
  lines: text.split('\n'),
  sections: [{ title: '', ordered: false, claims: Object.entries(claims).map(([id, text]) => ({ id, text })) }],
});
const TRACKED = trackedOf(TEXT, { a: A, b: B, c: C, d: D, e: E });
const dated = (text) => text.replace('2026-01-01', '2026-02-02');
const statesIn = (text) =>
  locateClaims(TRACKED, text)
    .map(({ state }) => state[0])
    .join('');

/** `texts` gives a claim's new wording by id, or null to drop it. */
function revise(text, texts, keys = {}) {
  const sections = mapClaims(TRACKED.sections, (claim) =>
    texts[claim.id] === null ? undefined : { ...claim, text: texts[claim.id] ?? claim.text },
  );
  const wanted = { frontMatter: { ...frontMatterOf(TEXT), ...keys }, parts: revisedParts(TRACKED, sections) };
  return mergeFile(TRACKED, wanted, text, '2026-02-02');
}

function redraft(text, wanted, claims = {}) {
  const parts = partsOf(trackedOf(wanted, { ...{ a: A, b: B, c: C, d: D, e: E }, ...claims }));
  return mergeFile(TRACKED, { frontMatter: frontMatterOf(wanted), parts }, text, '2026-02-02').text;
}

describe('finding claims', () => {
  test.each([
    ['reordered', TEXT.replace(`- ${A}\n- ${B}`, `- ${B}\n- ${A}`), 'uuuuu'],
    ['given other bullets', TEXT.replaceAll('\n- ', '\n*   '), 'uuuuu'],
    ['made a paragraph', TEXT.replace(`- ${B}`, `\n${B}`), 'uuuuu'],
    ['reworded', TEXT.replace('so fractions are lost', 'so you lose fractions'), 'ueuuu'],
    ['rewritten in its place', TEXT.replace(B, 'We keep no fractions of cents anywhere in the ledger'), 'ueuuu'],
    ['made bold', TEXT.replace('whole cents', '**whole cents**'), 'ueuuu'],
    ['joined to another', TEXT.replace(`\n- ${B}`, ` ${B}`), 'eeuuu'],
    ['deleted', TEXT.replace(`- ${B}\n`, ''), 'uduuu'],
    ['commented out', TEXT.replace(`- ${B}`, `<!--\n- ${B}\n-->`), 'uduuu'],
    ['swapped for an unrelated line', TEXT.replace(B, 'Ask before touching refunds.'), 'uduuu'],
  ])('a claim that was %s', (_, text, states) => {
    expect(statesIn(text)).toBe(states);
  });

  test('gives the line in the file, past an example of the claim in fenced code', () => {
    const text = TEXT.replace('An opening line.', `\`\`\`\n- ${B}\n\`\`\``);
    expect(locateClaims(TRACKED, text)[1].line).toBe(text.split('\n').lastIndexOf(`- ${B}`) + 1);
  });
});

describe('the body', () => {
  const RENAMED = { a: A.replace('src/retry.ts', 'src/again.ts') };

  test.each([
    ['as generated', (text) => text],
    ['with a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['with mixed line ends and no last one', (text) => text.replace('lost.\n', 'lost.\r\n').trimEnd()],
    ['with notes of the user', (text) => text.replace(`- ${B}`, `A note.  \n  - Mine.\n\n\n- ${B}\n\n## Mine`)],
    ['after Prettier', (text) => format(text, { parser: 'markdown', singleQuote: true })],
    ['rewrapped by Prettier', (text) => format(text, { parser: 'markdown', proseWrap: 'always', printWidth: 40 })],
  ])('only the changed word and the date change in a file %s', async (_, edit) => {
    const text = await edit(TEXT);
    expect(statesIn(text)).toBe('uuuuu');
    expect(revise(text, RENAMED).text).toBe(dated(text).replace('src/retry.ts', 'src/again.ts'));
  });

  test('with nothing to change, the date stays', () => {
    expect(revise(TEXT, {})).toMatchObject({ text: TEXT, isChanged: false });
  });

  test('an edited claim is neither reworded nor dropped, and the conflict is reported', () => {
    const text = TEXT.replace('are lost', 'vanish');
    for (const b of ['Amounts are exact.', null])
      expect(revise(text, { b })).toMatchObject({ text, conflicts: [expect.stringContaining(B)] });
  });

  test('a claim with notes nested under it is not dropped from above them', () => {
    const text = TEXT.replace(`- ${B}\n`, `- ${B}\n\n  \`\`\`\n  round(1.5)\n  \`\`\`\n`);
    expect(revise(text, { b: null })).toMatchObject({ text, conflicts: [expect.stringContaining(B)] });
  });

  test('a heading goes with its last claim, unless the user wrote under it', () => {
    const section = `### Traps\n\n- ${A}\n- ${B}\n\n`;
    expect(revise(TEXT, { a: null, b: null }).text).toBe(dated(TEXT).replace(section, ''));
    const withMine = TEXT.replace(`- ${B}`, `- ${B}\n- Mine.`);
    expect(revise(withMine, { a: null, b: null }).text).toBe(dated(TEXT).replace(section, '### Traps\n\n- Mine.\n\n'));
  });

  test("a recipe is numbered again, unless that would change a line of the user's", () => {
    expect(revise(TEXT, { d: null }).text).toContain(`1. ${C}\n2. ${E}\n`);
    expect(revise(TEXT.replace(E, `${E}\n4. Mine.`), { d: null }).text).toContain(`1. ${C}\n3. ${E}\n4. Mine.\n`);
  });

  test("a new claim follows its neighbour and that one's notes, in the file's own style", () => {
    const style = (text) =>
      text.replace(`- ${A}\n`, `- ${A}\n  - Mine.\n`).replaceAll('\n- ', '\n* ').replaceAll('\n', '\r\n');
    const wanted = TEXT.replace(`- ${B}`, `- New.\n- ${B}`);
    expect(redraft(style(TEXT), wanted, { n: 'New.' })).toBe(style(dated(wanted)));
  });

  test("a new section starts after the user's lines in the one before", () => {
    const edit = (text) => text.replace(`- ${B}\n`, `- ${B}\n\nMine.\n`);
    const wanted = TEXT.replace('### Recipe', '### More\n\n- New.\n\n### Recipe');
    expect(redraft(edit(TEXT), wanted, { n: 'New.' })).toBe(edit(dated(wanted)));
  });

  test('steps take a new order, and a section a new title', () => {
    const wanted = TEXT.replace(`1. ${C}\n2. ${D}`, `1. ${D}\n2. ${C}`).replace('Traps', 'Pitfalls');
    expect(redraft(TEXT, wanted)).toBe(dated(wanted));
  });

  test('a new claim that the user has already written stands once', () => {
    const wanted = TEXT.replace(`- ${B}`, `- ${B}\n- New.`);
    expect(redraft(wanted, wanted, { n: 'New.' })).toBe(wanted);
  });
});

describe('the front matter', () => {
  test('keys merge one by one, around comments and keys of the user', () => {
    const text = TEXT.replace(
      'description: Changes invoices.',
      '# Ours.\nmemory: project\ndescription: Changes invoices. # short',
    );
    expect(revise(text, {}, { description: 'Changes: bills', color: 'red' }).text).toBe(
      dated(text).replace('Changes invoices.', '"Changes: bills"').replace('"\n---', '"\ncolor: red\n---'),
    );
  });

  test('a value that the user changed stays, and is reported', () => {
    const text = TEXT.replace('Changes invoices.', 'Use when: a bill is wrong');
    expect(revise(text, {}, { description: 'Other.', domains: ['vat'] })).toMatchObject({
      text: dated(text).replace('[billing, tax]', '[vat]'),
      conflicts: [expect.stringContaining('`description`')],
    });
  });

  test('a list with a comment inside it stays', () => {
    const text = TEXT.replace(' [billing, tax]', '\n  - billing # ours\n  - tax');
    expect(revise(text, {}, { domains: ['vat'] }).text).toBe(text);
  });

  test('a deleted key does not return', () => {
    const text = TEXT.replace(/generated_at.*\n/, '');
    expect(revise(text, { b: 'Exact.' })).toMatchObject({ text: text.replace(B, 'Exact.'), conflicts: [] });
  });
});
