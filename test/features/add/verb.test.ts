import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { writeFrontMatter } from '../../../src/markdown/write-front-matter.js';
import { readAgentFile } from '../../../src/targets/claude/agent-file.js';
import { project, writeFiles } from '../../support/project.js';
import { billingDraft, draftOf, RETRY_CLAIM, SHOP } from '../../support/shop.js';
import { RULE } from '../../support/team.js';

const AGENT = '.claude/agents/shop-billing.md';
const RECORD = '.claude/agent-team/shop-billing.json';

async function add(draft, shop = project(SHOP), flags = ['--yes']) {
  writeFiles(shop.home, { draft });
  return { shop, ...(await shop.cli('add', `${shop.home}/draft`, '--json', ...flags)) };
}

test('writes an agent that loads, its record and its rule, and a second time nothing', async () => {
  const { shop, status, json } = await add(billingDraft());
  expect([status, json]).toEqual([0, { written: [AGENT, RECORD, RULE], rejected: [], notes: [] }]);
  expect((await shop.cli('list', '--json')).json.agents).toMatchObject([{ loads: true, name: 'shop-billing' }]);
  expect(JSON.parse(shop.read(RECORD)).sections[0].claims[0]).toMatchObject({ ...RETRY_CLAIM, basis: 'inferred' });
  expect((await add(billingDraft(), shop)).json.written).toEqual([]);
});

test('reads YAML with a BOM and CRLF', async () => {
  expect((await add(`\ufeff${stringify(billingDraft()).replaceAll('\n', '\r\n')}`)).json.written).toEqual([
    AGENT,
    RECORD,
    RULE,
  ]);
});

test('keeps a scope for code that is yet to come, and says so', async () => {
  const { shop, json } = await add(billingDraft({ scope: ['src/billing/**', 'src/tax/**'] }));
  expect(json.notes).toEqual(['Note: the scope src/tax/** matches no file.']);
  expect(JSON.parse(shop.read(RECORD)).scope).toContain('src/tax/**');
});

test('reads a loosely written draft, and checks all that each anchor asks', async () => {
  const draft = (symbol) => `\`\`\`yaml
name: shop-billing
description: Changes invoices.
domains: billing
scope: src/billing/**
sections:
  - title: Traps
    ordered:
    claims:
      - text: Three tries.
        anchors: {path: src/billing/retry.ts, symbol: ${symbol}, quote: MAX_RETRIES = 3, within: null}
\`\`\`
`;
  expect((await add(draft('MAX_RETRIES'))).json.written).toEqual([AGENT, RECORD, RULE]);
  expect((await add(draft('MAX_TRIES'))).json.rejected).toMatchObject([{ text: 'Three tries.' }]);
  expect((await add(billingDraft(draftOf({ text: 'Be careful.' })))).json.rejected).toMatchObject([
    { text: 'Be careful.' },
  ]);
});

test.each([
  ['one failed anchor', draftOf(RETRY_CLAIM, { text: 'Gone.', anchors: [{ path: 'src/gone.ts' }] }), /src\/gone\.ts/],
  [
    'a failed anchor on a repeated claim',
    draftOf(RETRY_CLAIM, { ...RETRY_CLAIM, anchors: [{ path: 'src/gone.ts' }] }),
    /gone/,
  ],
  ['a claim with no anchor', draftOf({ text: 'Be careful.', anchors: [] }), /anchor/],
  ['an anchor to a line', draftOf({ text: 'Here.', anchors: [{ path: 'package.json', line: 3 }] }), /anchor|line/],
  ['too many anchors', draftOf({ text: 'Here.', anchors: Array(17).fill({ path: 'package.json' }) }), /at most 16/],
  ['a name that is a path', { name: '../evil' }, /lower-case/],
  ['a built-in name', { name: 'general-purpose' }, /Claude Code's own/],
  ['a generic name', { name: 'code-reviewer' }, /generic/],
  ['a scope outside the project', { scope: ['../other/**'] }, /inside the project/],
  ['a long description', { description: 'x'.repeat(251) }, /250/],
  [
    'too many lines',
    draftOf(...Array.from({ length: 58 }, (_, index) => ({ ...RETRY_CLAIM, text: `Trap ${index}.` }))),
    /limit is 60/,
  ],
])('%s rejects the draft whole', async (_, changes, reason) => {
  const { shop, status, json } = await add(billingDraft(changes));
  expect([status, json.written, shop.exists('.claude')]).toEqual([1, [], false]);
  expect(json.rejected).toEqual([{ text: expect.any(String), reason: expect.stringMatching(reason) }]);
});

test.each([
  ['a file of that name', (shop) => shop.write({ [AGENT]: 'notes' })],
  [
    'a project agent',
    (shop) => shop.write({ '.claude/agents/old/x.md': '---\nname: shop-billing\ndescription: Mine.\n---\n' }),
  ],
  [
    'a user agent',
    (shop) => writeFiles(shop.home, { '.claude/agents/x.md': '---\nname: shop-billing\ndescription: Mine.\n---\n' }),
  ],
  ['a newer record', (shop) => shop.write({ [RECORD]: { formatVersion: 99 } })],
])('a name held by %s is refused', async (_, prepare) => {
  const shop = project(SHOP);
  prepare(shop);
  expect(await add(billingDraft(), shop)).toMatchObject({
    status: 1,
    json: { written: [], rejected: [{ text: 'shop-billing' }] },
  });
});

test('a file that does not parse cannot run, and the error names it and the line', async () => {
  const { status, json } = await add('name: a\nname: b\n');
  expect([status, json.error]).toEqual([2, expect.stringMatching(/draft is not valid JSON or YAML.*line 2/)]);
});

test('writes nothing without consent', async () => {
  const { shop, status } = await add(billingDraft(), undefined, []);
  expect([status, (await add(billingDraft(), shop, ['--dry-run'])).status, shop.exists('.claude')]).toEqual([
    2,
    0,
    false,
  ]);
});

test('any description reads back whole, in the host and in a YAML parser', () => {
  const pieces = fc.constantFrom(
    '---',
    '-',
    ': ',
    ' #',
    '"',
    "'",
    '\\',
    '{{x}}',
    '[',
    '*',
    '&',
    '|',
    '>',
    'é',
    ' ',
    'true',
    '1',
    'a',
  );
  const descriptions = fc
    .array(pieces, { minLength: 1 })
    .map((parts) => parts.join('').trim())
    .filter(Boolean);
  fc.assert(
    fc.property(descriptions, (description) => {
      const text = writeFrontMatter({ name: 'a', description, domains: [description], tools: 'Read' });
      expect(readAgentFile('a.md', text)).toMatchObject({ description, tools: ['Read'] });
      expect(parse(text.slice(4, -4))).toMatchObject({ description, domains: [description] });
    }),
    { seed: 3, numRuns: 500 },
  );
});
