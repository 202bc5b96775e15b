import { expect, test } from 'vitest';
import { shopWithTeam } from '../../support/consulting.js';

async function routedShop() {
  const shop = await shopWithTeam();
  const route = async (...args) => (await shop.cli('route', '--json', ...args)).json.agents;
  return { ...shop, route, names: async (...args) => (await route(...args)).map(({ name }) => name) };
}

test('files go to the scope that holds most of them, and a hand-written agent has the scope that it names', async () => {
  const shop = await routedShop();
  expect(await shop.route('--files', 'src/billing/not-yet-made.ts')).toEqual([
    { name: 'shop-billing', reason: 'its scope holds src/billing/not-yet-made.ts' },
  ]);
  const files = ['src/billing/retry.ts', './src/db/mysql/users.ts', shop.path('src/db/sqlite/users.ts')];
  expect(await shop.names('--files', ...files)).toEqual(['storage', 'shop-billing']);
  expect(await shop.names('--files', 'README.md')).toEqual([]);
  expect((await shop.cli('route', '--files', '../elsewhere.ts')).stderr).toContain('is outside the project');
});

test('an agent whose scope holds a file comes before one that only mentions it', async () => {
  const shop = await routedShop();
  shop.write({
    '.claude/agents/a.md': '---\nname: a\ndescription: Writes docs.\n---\nCopy the style of `src/billing/retry.ts`.\n',
  });
  expect(await shop.names('--files', 'src/billing/retry.ts')).toEqual(['shop-billing', 'a']);
});

test("text goes by domains, the area's words, the description and the paths of a trace, with the reason", async () => {
  const shop = await routedShop();
  expect((await shop.route('Billing is off by a cent'))[0]).toMatchObject({
    name: 'shop-billing',
    reason: expect.stringContaining('domains'),
  });
  expect((await shop.route('carts are slow on Postgres'))[0]).toMatchObject({
    name: 'storage',
    reason: expect.stringContaining('"postgres"'),
  });
  expect(await shop.names('a query returns nothing')).toEqual(['storage']);
  expect(await shop.names('TypeError\n    at x (C:\\app\\src\\db\\mysql\\users.ts:1:7)')).toEqual(['storage']);
  expect((await shop.names('review my billing change'))[0]).toBe('shop-reviewer');
});

test('nothing fits a task of no area, nor what a description rules out', async () => {
  const shop = await routedShop();
  for (const task of ['bake a chocolate cake', 'fix a typo in the README of the shop', 'add refunds'])
    expect(await shop.names(task)).toEqual([]);
  expect((await shop.cli('route', 'bake')).stdout).toContain('work alone');
  expect((await shop.cli('route')).status).toBe(2);
});

test('commit subjects teach an area words that stand in none of its paths', async () => {
  const shop = await routedShop();
  expect(await shop.names('dunning is late')).toEqual([]);
  for (const tries of [4, 5, 6])
    shop.commit('Tune dunning', { 'src/billing/retry.ts': `export const MAX_RETRIES = ${tries};\n` });
  expect(await shop.names('dunning is late')).toEqual(['shop-billing']);
});

test('a task that is mostly in the words of uncovered code goes to nobody', async () => {
  const shop = await routedShop();
  const task = 'sidebar tooltip theme for carts';
  expect(await shop.names(task)).toEqual(['storage']);
  for (const step of [1, 2, 3, 4, 5, 6, 7, 8])
    shop.commit('Tune the sidebar tooltip theme', { 'ui/sidebar/tooltip-theme.ts': `${step}` });
  expect(await shop.names(task)).toEqual([]);
});

test('domains edited by hand count, and an agent that does not load is never named', async () => {
  const shop = await routedShop();
  const file = '.claude/agents/shop-billing.md';
  shop.write({
    [file]: shop.read(file).replace('[billing]', '[billing, sales tax]'),
    '.claude/agents/storage.md': `\n${shop.read('.claude/agents/storage.md')}`,
  });
  expect(await shop.names('sales tax in Ohio')).toEqual(['shop-billing']);
  expect(await shop.names('--files', 'src/db/mysql/users.ts')).toEqual([]);
});

test('the roster shows scope, tools, cost and coverage, and its diagram keeps odd names as text', async () => {
  const shop = await routedShop();
  shop.write({ '.claude/agents/odd.md': '---\nname: a"]-->b<i>\ndescription: Odd.\n---\n' });
  for (let step = 0; step < 10; step++)
    shop.commit('Work', { [step < 4 ? 'src/billing/a.ts' : 'README.md']: `${step}` });
  const { agents, coverage, mermaid } = (await shop.cli('roster', '--json')).json;
  const billing = agents.find(({ name }) => name === 'shop-billing');
  expect(billing).toMatchObject({ scope: ['src/billing/**'], tools: expect.arrayContaining(['Edit']) });
  expect(billing.tokens.use).toBeGreaterThan(billing.tokens.always);
  expect(coverage).toMatchObject({
    commits: 11,
    covered: 5,
    overlapping: 0,
    byAgent: { 'shop-billing': 5, storage: 1 },
  });
  expect(mermaid).toContain('["a#34;#93;--#62;b#60;i#62;<br>all tools');
  expect(mermaid).toMatch(/-\.-> scope\d\("the whole project"\)/);
  expect((await shop.cli('roster')).stdout).toContain('Covers  src/billing/**');
});
