import { expect, test } from 'vitest';
import { conversation } from '../../support/conversation.js';
import { BILLING, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, thinkers } from '../../support/shop.js';
import { AGENT, FIVE_TRIES, RECORD, shopWithAgent, verdictOnAll } from '../../support/team.js';

const REPLACE = verdictOnAll({ action: 'replace', ...FIVE_TRIES });
const SEARCH = {
  'src/search/index.ts': 'export const PAGE_SIZE = 20;\n',
  'src/search/rank.ts': 'export function rank() {}\n',
};
const SEARCH_CLAIM = {
  text: 'Pages hold 20 hits.',
  anchors: [{ path: 'src/search/index.ts', quote: 'PAGE_SIZE = 20' }],
};

const talkTo = (shop, script = {}, answers = {}) =>
  conversation(shop, { think: thinkers({ revise: REPLACE, ...script }), answers });
const isFinalQuestion = (need) => need.choice?.id.startsWith('refresh-');

async function staleShop() {
  const shop = await shopWithAgent();
  shop.edit('src/billing/retry.ts', '= 3', '= 5');
  shop.commit('Try five times');
  return shop;
}

test.each(['refresh', 'generate'])('%s with nothing stale calls no model and shows no diff', async (flow) => {
  const talk = talkTo(await shopWithAgent());
  expect([await talk.play(flow), talk.prompts, talk.asked]).toEqual(['Nothing is stale.', {}, []]);
});

test('a rename needs no model', async () => {
  const shop = await shopWithAgent();
  shop.commitMove('src/billing', 'src/money');
  const talk = talkTo(shop);
  expect(await talk.play('refresh')).toContain('Nothing is stale.');
  expect([talk.prompts, talk.shown]).toEqual([
    {},
    [expect.stringContaining('+- Every payment goes through `src/money/')],
  ]);
});

test('the drafter gets only the stale claim and its diff, and the skeptic its replacement', async () => {
  const shop = await staleShop();
  const before = shop.edit(AGENT, /$/, '- Mine.\n');
  const talk = talkTo(shop);
  expect(await talk.play('refresh', 'billing')).toContain('Nothing is stale.');
  const { 'revise-shop-billing': brief, 'doubt-shop-billing': doubt } = talk.prompts;
  expect(brief).toMatch(/tried three times[\s\S]*Try five times[\s\S]*\+export const MAX_RETRIES = 5/);
  expect(brief).not.toContain(ROUNDING_CLAIM.text);
  expect(doubt).toContain(FIVE_TRIES.text);
  expect(shop.read(AGENT)).toBe(before.replace('three', 'five'));
});

test('a change that is not committed is shown too', async () => {
  const shop = await shopWithAgent();
  shop.edit('src/billing/retry.ts', '= 3', '= 5');
  const talk = talkTo(shop);
  await talk.play('refresh', '--yes');
  expect([talk.prompts['revise-shop-billing'], talk.asked]).toEqual([
    expect.stringContaining('-export const MAX_RETRIES = 3'),
    [],
  ]);
  expect(shop.read(AGENT)).toContain(FIVE_TRIES.text);
});

test.each([
  ['the drafter drops', { revise: verdictOnAll({ action: 'drop', reason: 'no retries' }) }],
  ['the skeptic refutes', { doubt: verdictOnAll({ action: 'drop', reason: 'no retries' }) }],
])('a claim that %s goes, with the reason shown', async (_, script) => {
  const shop = await staleShop();
  const before = shop.read(AGENT);
  const talk = talkTo(shop, script);
  await talk.play('refresh');
  expect([shop.read(AGENT), talk.shown]).toEqual([
    before.replace(`- ${RETRY_CLAIM.text}\n`, ''),
    [expect.stringContaining('no retries')],
  ]);
});

test.each([
  ['the drafter keeps a failed anchor', { revise: verdictOnAll({ action: 'keep' }) }],
  ['the drafter talks nonsense', { revise: 'Sure!' }],
  ['the skeptic talks nonsense', { doubt: 'Sure!' }],
])('when %s, the claim stays and is reported', async (_, script) => {
  const shop = await staleShop();
  expect(await talkTo(shop, script).play('refresh')).toMatch(/left as it is[\s\S]*Left to do:\n.*MAX_RETRIES/);
  expect(shop.git('status', '--short')).toBe('');
});

test('nothing is written without a yes, and an edit after the diff leads to a new diff', async () => {
  const shop = await staleShop();
  const talk = talkTo(shop);
  await talk.play('refresh', '', isFinalQuestion);
  const edited = shop.edit(AGENT, 'whole cents', 'cents');
  expect((await talk.next('--answer', 'yes')).choice.show).toContain('rounded to cents');
  expect((await talk.next('--answer', 'cancel')).summary).toContain('Cancelled');
  expect(shop.read(AGENT)).toBe(edited);
});

test('a claim that the user rewords while the models work keeps their words', async () => {
  const shop = await staleShop();
  const talk = talkTo(shop);
  let need = await talk.start('refresh');
  const edited = shop.edit(AGENT, 'three times', 'many times');
  while (need.kind !== 'over') need = await talk.step(need);
  expect([need.summary, shop.read(AGENT)]).toEqual([expect.stringContaining('This stale claim stays'), edited]);
});

test("a stale claim in the user's words goes to them and to no model", async () => {
  const shop = await staleShop();
  const edited = shop.edit(AGENT, 'three times', 'five times');
  const talk = talkTo(shop);
  expect(await talk.play('refresh')).toContain('Left to do');
  await talk.start('refresh');
  expect((await talk.step(await talk.next('--answer', 'right'))).summary).toMatch(
    /Changed 1 file\..*\n\nNothing is stale/,
  );
  expect([talk.prompts, shop.read(AGENT)]).toEqual([{}, edited]);
});

test('proposes an agent for new code, or stops raising it', async () => {
  const shop = await shopWithAgent();
  shop.commit('Add search', SEARCH);
  const roster = { agents: [{ ...BILLING, name: 'search', scope: ['src/search/**'] }] };
  expect(await talkTo(shop, { roster, draft: draftOf(SEARCH_CLAIM) }).play('refresh')).toContain('Nothing is stale.');
  expect(shop.read('.claude/agents/shop-search.md')).toContain(SEARCH_CLAIM.text);
  await shop.cli('undo', '--yes');
  const talk = talkTo(shop, {}, { uncovered: 'never' });
  expect([await talk.play('refresh'), talk.prompts]).toEqual([expect.stringContaining('Nothing is stale.'), {}]);
});

test('proposes to retire an agent whose area is gone', async () => {
  const shop = await shopWithAgent();
  shop.commit('Drop billing', { 'src/billing': null });
  await talkTo(shop, {}, { 'retire-shop-billing': 'keep' }).play('refresh');
  expect(shop.git('status', '--short')).toBe('');
  await talkTo(shop).play('refresh');
  expect([shop.exists(AGENT), shop.exists(RECORD)]).toEqual([false, false]);
});

test('generate with a focus adds an agent, but not one that was deleted', async () => {
  const shop = await shopWithAgent();
  shop.commit('Add search', { ...SEARCH, [AGENT]: null });
  const agents = [
    { ...BILLING, name: 'search', scope: ['src/search/**'] },
    { ...BILLING, name: 'money' },
  ];
  const talk = talkTo(shop, { roster: { agents }, draft: draftOf(SEARCH_CLAIM) });
  expect(await talk.play('generate', 'search and money')).toContain('Wrote 1 agent');
  expect(talk.prompts['roster-1']).toContain('the user deleted shop-billing');
});
