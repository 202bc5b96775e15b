import { expect, test } from 'vitest';
import { conversation } from '../../support/conversation.js';
import { thinkers } from '../../support/shop.js';
import { AGENT, fullDraft, RECORD, RULE, shopWithAgent } from '../../support/team.js';

const [TAX, TAX_RECORD, TAX_RULE] = [AGENT, RECORD, RULE].map((file) => file.replace('billing', 'tax'));
const remove = async (shop, ...args) => (await shop.cli('remove', ...args, '--yes', '--json')).json;

test('takes out what we wrote, keeps edited and hand-written files, and can be undone', async () => {
  const shop = await shopWithAgent();
  await shop.add(fullDraft({ name: 'shop-tax' }));
  shop.write({ '.claude/agents/mine.md': '---\nname: mine\ndescription: Mine.\n---\n' });
  shop.edit(TAX, 'three', '3');
  shop.commit('Edit');
  expect(await remove(shop)).toMatchObject({ removed: [AGENT, RECORD, TAX_RECORD, RULE, TAX_RULE], kept: [TAX] });
  expect(shop.git('diff', '--name-only').split('\n')).toEqual([RECORD, TAX_RECORD, AGENT, RULE, TAX_RULE]);
  await shop.cli('undo', '--yes');
  expect(shop.git('status', '--short')).toBe('');
});

test('takes out one agent by its short name, and a CRLF checkout is no edit', async () => {
  const shop = await shopWithAgent();
  await shop.add(fullDraft({ name: 'shop-tax' }));
  shop.edit(TAX, /\n/g, '\r\n');
  expect((await remove(shop, 'nope')).error).toContain('shop-billing, shop-tax');
  expect(await remove(shop, 'tax')).toMatchObject({ removed: [TAX, TAX_RECORD, TAX_RULE], kept: [] });
});

test('an agent whose record is broken is kept and listed', async () => {
  const shop = await shopWithAgent();
  shop.write({ [RECORD]: '{' });
  expect(await remove(shop)).toMatchObject({ removed: [], kept: [AGENT, RECORD] });
});

test('the slash commands for remove and undo ask first', async () => {
  const shop = await shopWithAgent();
  const play = (flow, answer) => conversation(shop, { think: thinkers(), answers: { [flow]: answer } }).play(flow);
  expect([await play('remove', 'cancel'), shop.exists(AGENT)]).toEqual([expect.stringContaining('Cancelled'), true]);
  expect([await play('remove', 'yes'), shop.exists('.claude')]).toEqual([
    expect.stringContaining('Removed 3 files'),
    false,
  ]);
  expect([await play('undo', 'cancel'), shop.exists(AGENT)]).toEqual([expect.stringContaining('Cancelled'), false]);
  await play('undo', 'yes');
  expect(shop.git('status', '--short')).toBe('');
});

test('a file edited while the question is open is not removed', async () => {
  const shop = await shopWithAgent();
  const talk = conversation(shop, { think: thinkers() });
  await talk.start('remove');
  const edited = shop.edit(AGENT, 'three', '3');
  await expect(talk.next('--answer', 'yes')).rejects.toThrow('changed after the plan was made');
  expect([shop.read(AGENT), shop.exists(RECORD)]).toEqual([edited, true]);
});
