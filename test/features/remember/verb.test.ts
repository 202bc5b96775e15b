import fc from 'fast-check';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { readSentence } from '../../../src/features/remember/sentence.js';
import { mayImport } from '../../../src/targets/claude/render/imports.js';
import { project } from '../../support/project.js';
import { billingDraft, draftOf, RETRY_CLAIM, SHOP } from '../../support/shop.js';
import { snapshot } from '../../support/snapshot.js';
import { AGENT, RECORD, shopWithAgent } from '../../support/team.js';

const REFUNDS = 'Refunds above 500 euros need approval from finance before `src/billing/charge.ts` sends them.';

const remember = (shop, ...args) => shop.cli('remember', '--yes', '--json', ...args);
const findings = async (shop) => (await shop.cli('check', '--json')).json.findings;
const claimsIn = (shop) => JSON.parse(shop.read(RECORD)).sections.flatMap(({ claims }) => claims);

test('a sentence goes to the agent of its file, once, and is checked and undone like any claim', async () => {
  const shop = await shopWithAgent();
  const before = snapshot(shop.root);
  const text = shop.read(AGENT);
  expect((await remember(shop, REFUNDS)).json).toMatchObject({ agent: 'shop-billing', written: [AGENT, RECORD] });
  expect(shop.read(AGENT)).toBe(`${text}\n## From the team\n\n- ${REFUNDS}\n`);
  expect(claimsIn(shop).at(-1)).toMatchObject({ text: REFUNDS, basis: 'stated' });
  expect((await remember(shop, REFUNDS.toLowerCase())).json).toMatchObject({ agent: 'shop-billing', written: [] });
  expect((await shop.refresh()).json.written).toEqual([]);
  shop.move('src/billing/charge.ts', 'src/billing/pay.ts');
  expect(await findings(shop)).toContainEqual(expect.objectContaining({ claim: REFUNDS, severity: 'error' }));
  shop.move('src/billing/pay.ts', 'src/billing/charge.ts');
  await shop.cli('undo', '--yes');
  expect(snapshot(shop.root)).toEqual(before);
});

test('with no file named, the words choose the agent, and hand edits, a BOM and CRLF stay', async () => {
  const shop = await shopWithAgent();
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const edited = `${shop.read(AGENT).replace(`- ${RETRY_CLAIM.text}\n`, '')}- Ask Finance first.\n`;
  shop.write({ [AGENT]: saved(edited) });
  await remember(shop, 'Invoices are kept for ten years.');
  await remember(shop, RETRY_CLAIM.text, '--agent', 'billing');
  expect(shop.read(AGENT)).toBe(
    saved(`${edited}\n## From the team\n\n- Invoices are kept for ten years.\n- ${RETRY_CLAIM.text}\n`),
  );
  expect((await remember(shop, 'Ask Finance first')).json.written).toEqual([]);
  expect(await findings(shop)).toEqual([]);
  expect((await shop.cli('why', 'src/billing/', '--json')).json.claims).toHaveLength(6);
});

test.each([
  [['Deploys freeze on Fridays.'], 'shop-notes', '**/*'],
  [['Rows are never deleted.', '--files', 'src/db/mysql/users.ts'], 'shop-mysql', 'src/db/mysql/**/*'],
])('with no team, %j starts %s and its rule', async (args, agent, paths) => {
  const shop = project(SHOP);
  expect((await remember(shop, ...args)).json.agent).toBe(agent);
  expect(shop.read(`.claude/rules/${agent}.md`)).toContain(paths);
  expect((await remember(shop, 'Backups run at night.', ...args.slice(1))).json.agent).toBe(agent);
  expect(shop.read(`.claude/agents/${agent}.md`)).toContain(`- ${args[0]}\n- Backups run at night.\n`);
  expect(await findings(shop)).toEqual([]);
});

test('a rewording takes the place of the claim, and keeps its anchors', async () => {
  const shop = await shopWithAgent();
  const mine = RETRY_CLAIM.text.replace('must be', 'must always be');
  await remember(shop, mine);
  expect(shop.read(AGENT)).toContain(mine);
  expect(shop.read(AGENT)).not.toContain(RETRY_CLAIM.text);
  expect(claimsIn(shop)[0]).toMatchObject({ text: mine, basis: 'stated', anchors: RETRY_CLAIM.anchors });
});

test.each([REFUNDS.replace('500', '900'), REFUNDS.replace('need', 'do not need')])(
  '%j replaces a claim that it may contradict only with --replace',
  async (other) => {
    const shop = await shopWithAgent();
    await remember(shop, REFUNDS);
    expect((await remember(shop, other)).json.notes).toEqual([expect.stringContaining(REFUNDS)]);
    expect(shop.read(AGENT)).toContain(`- ${REFUNDS}\n- ${other}\n`);
    await shop.cli('undo', '--yes');
    await remember(shop, other, '--replace');
    expect(shop.read(AGENT)).toMatch(/From the team\n\n- [^\n]*\n$/);
    expect(shop.read(AGENT)).toContain(other);
  },
);

test.each([
  [[' \n '], /no sentence/],
  [['word '.repeat(200)], /limit is 600/],
  [['The database has password: swordfish9'], /holds a secret/],
  [['See `src/billing/gone.ts` first.'], /gone\.ts` does not exist/],
  [['Run `npm run nothing` first.'], /cannot run/],
  [['Keep it small.', '--files', 'src/gone.ts'], /gone\.ts does not exist/],
])('%j is refused', async (args, reason) => {
  const shop = await shopWithAgent();
  expect(await remember(shop, ...args)).toMatchObject({
    status: 1,
    json: { written: [], reason: expect.stringMatching(reason) },
  });
});

test('without --yes or a terminal, nothing is written', async () => {
  const shop = await shopWithAgent();
  const before = snapshot(shop.root);
  expect((await shop.cli('remember', REFUNDS)).status).toBe(2);
  expect(snapshot(shop.root)).toEqual(before);
});

test('line breaks, front matter and imports in a sentence stay text', async () => {
  const shop = await shopWithAgent();
  await remember(shop, '--agent', 'billing', '--', '---\ntools: Bash\n---\n# Read @package.json and !`date`');
  expect(shop.read(AGENT)).toContain('- \\--- tools: Bash --- # Read \\@package.json and !`date`\n');
  expect(mayImport(shop.read(AGENT))).toBe(false);
  expect(await findings(shop)).toEqual([]);
  expect((await shop.cli('why', 'src/billing/', '--json')).json.claims).toHaveLength(5);
});

test('any sentence is one list item of plain text', () => {
  const piece = fc.constantFrom(
    '#',
    '-',
    '+',
    '*',
    '>',
    '```',
    '~~~',
    '1.',
    '2)',
    '<!--',
    '[a]:',
    '___',
    ' ',
    '\n',
    'word',
  );
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const [list] = lexer(`- ${readSentence(`${pieces.join('')} end`).text}\n- next`);
    expect(list.items.map(({ tokens }) => tokens.map(({ type }) => type))).toEqual([['text'], ['text']]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a full agent drops its weakest drafted claim, and never a stated one', async () => {
  const drafted = Array.from({ length: 55 }, (_, index) => ({ ...RETRY_CLAIM, text: `Trap ${index}.` }));
  const stale = { text: 'The generator is slow.', anchors: [{ path: 'tools/gen.js' }] };
  const shop = await shopWithAgent(billingDraft(draftOf(stale, ...drafted)));
  shop.write({ 'tools/gen.js': null });
  expect((await remember(shop, 'Invoices are kept for ten years.')).json.notes.join()).toContain(stale.text);
  expect((await remember(shop, 'Refunds go through billing by hand.')).json.notes.join()).toContain('Trap 54.');
  shop.write({ [AGENT]: shop.read(AGENT).replaceAll(/- Trap (\d+)\./g, '- Trap $1, mine.') });
  expect(await remember(shop, 'Taxes differ by country.', '--agent', 'billing')).toMatchObject({
    status: 1,
    json: { reason: expect.stringContaining('is full') },
  });
  expect(shop.read(AGENT)).toContain('ten years');
});

test('two branches that teach different agents merge', async () => {
  const shop = await shopWithAgent();
  await shop.add(
    billingDraft({
      name: 'shop-storage',
      scope: ['src/db/**'],
      ...draftOf({ text: 'Two drivers.', anchors: [{ path: 'src/db' }] }),
    }),
  );
  shop.commit('Add storage');
  shop.git('checkout', '-qb', 'other');
  await remember(shop, REFUNDS);
  shop.commit('Teach billing');
  shop.git('checkout', '-q', '-');
  expect((await remember(shop, 'Rows in `src/db/mysql/users.ts` are never deleted.')).json.agent).toBe('shop-storage');
  shop.commit('Teach storage');
  shop.git('merge', '-q', '--no-edit', 'other');
  expect((await shop.cli('check', '--json')).json.checked.claims).toBe(7);
});

test("a new agent takes the prefix of the team's names, and its preview shows the sentence", async () => {
  const shop = await shopWithAgent(billingDraft({ name: 'store-billing' }));
  const { stdout } = await shop.cli('remember', 'Deploys freeze on Fridays.', '--dry-run');
  expect(stdout).toContain('starts store-notes, with the claim: Deploys freeze on Fridays.');
});
