import { expect, test } from 'vitest';
import { explainFailure } from '../../src/claims/explain.js';
import { applyRename } from '../../src/claims/renames.js';
import { failureOf } from '../../src/claims/stale.js';
import { driftingShop } from '../support/drift.js';
import { SHOP } from '../support/shop.js';

const CHARGE = 'src/billing/charge.ts';
const RETRY = 'src/billing/retry.ts';
const LOOP = 'src/billing/loop.ts';

const FILES = { ...SHOP, [LOOP]: 'repeat(MAX_RETRIES);\n', 'src/billing/pay.ts': 'export const paid = charge(100);\n' };

async function explain(shop, anchor) {
  const repo = await shop.open();
  const reason = failureOf(repo, anchor);
  expect(reason).toBeDefined();
  return explainFailure(repo, { anchor, reason });
}

const RENAMES = {
  'a file': [(shop) => shop.move(RETRY, 'src/pay/attempts.ts'), { path: RETRY }, { path: 'src/pay/attempts.ts' }],
  'a folder of like files': [(shop) => shop.move('src/db', 'src/sql'), { path: 'src/db' }, { path: 'src/sql' }],
  "a glob's folder": [
    (shop) => shop.move('src/db', 'src/sql'),
    { path: 'src/db/*/orders.ts' },
    { path: 'src/sql/*/orders.ts' },
  ],
  "a fact's folder": [
    (shop) => shop.move('src/db', 'src/sql'),
    { fact: { kind: 'mirror', paths: ['src/db/mysql', 'src/db/sqlite'] } },
    { fact: { kind: 'mirror', paths: ['src/sql/mysql', 'src/sql/sqlite'] } },
  ],
  'a script': [
    (shop) => shop.edit('package.json', '"gen"', '"gen:api"'),
    { command: 'npm run gen', cwd: '.', mention: 'npm run gen' },
    { command: 'npm run gen:api', cwd: '.', mention: 'npm run gen:api' },
  ],
  'a file that a command runs': [
    (shop) => shop.move('tools', 'bin'),
    { command: 'node ./tools/gen.js', cwd: '.' },
    { command: 'node ./bin/gen.js', cwd: '.' },
  ],
  'a function': [
    (shop) => shop.edit(CHARGE, 'charge', 'chargeCard'),
    { path: CHARGE, symbol: 'charge' },
    { path: CHARGE, symbol: 'chargeCard' },
  ],
  'a constant in a quote': [
    (shop) => [RETRY, LOOP].map((file) => shop.edit(file, 'MAX_RETRIES', 'MAX_ATTEMPTS')),
    { path: RETRY, quote: 'MAX_RETRIES = 3' },
    { path: RETRY, quote: 'MAX_ATTEMPTS = 3' },
  ],
  'a function that the cited file only calls': [
    (shop) => [CHARGE, 'src/billing/pay.ts'].map((file) => shop.edit(file, 'charge(', 'bill(')),
    { path: 'src/billing/pay.ts', quote: 'charge(100)' },
    { path: 'src/billing/pay.ts', quote: 'bill(100)' },
  ],
  'code from a file that was split up': [
    (shop) => shop.write({ [RETRY]: null, [CHARGE]: `${shop.read(CHARGE)}const MAX_RETRIES = 3;\n` }),
    { path: RETRY, quote: 'MAX_RETRIES = 3' },
    { path: CHARGE, quote: 'MAX_RETRIES = 3' },
  ],
  'code that went to another file': [
    (shop) => shop.write({ 'src/limits.ts': 'export const MAX_RETRIES = 3;\n', [RETRY]: 'export {};\n' }),
    { path: RETRY, quote: 'MAX_RETRIES = 3' },
    { path: 'src/limits.ts', quote: 'MAX_RETRIES = 3' },
  ],
};

test.for(Object.entries(RENAMES))('the new name of %s is found, before and after its commit', async ([, entry]) => {
  const [change, anchor, renamed] = entry;
  const shop = await driftingShop({ files: FILES });
  change(shop);
  expect(await explain(shop, anchor)).toMatchObject({ isUncommitted: true, replacement: { anchor: renamed } });
  const hash = shop.commit('Rename');
  shop.commit('Go on', { 'README.md': 'Shop\n' });
  expect(await explain(shop, anchor)).toMatchObject({ commit: { hash }, replacement: { anchor: renamed } });
});

test('a name is followed where it is used, when its declaration was renamed too', async () => {
  const shop = await driftingShop();
  shop.commit('Use it', { 'src/job.ts': 'for (const bill of bills) charge(bill.cents);\n' });
  for (const file of [CHARGE, 'src/job.ts']) shop.edit(file, 'charge', 'collect');
  shop.commit('Rename');
  const { replacement } = await explain(shop, { path: 'src/job.ts', quote: 'charge(bill.cents)' });
  expect(replacement?.anchor).toMatchObject({ quote: 'collect(bill.cents)' });
});

test('a file is followed through two renames and a rewrite between them', async () => {
  const shop = await driftingShop({ files: FILES });
  shop.move(RETRY, 'src/a.ts');
  const hash = shop.commit('First');
  shop.commit('Rewrite', { 'src/a.ts': 'export const again = true;\n' });
  shop.move('src/a.ts', 'src/b.ts');
  expect(await explain(shop, { path: RETRY })).toMatchObject({
    what: `${RETRY} was renamed to src/b.ts`,
    commit: { hash },
    replacement: { anchor: { path: 'src/b.ts' } },
  });
});

const DOUBTS = {
  'a call of another function': [
    (shop) => shop.edit(CHARGE, 'round', 'floor'),
    { path: CHARGE, quote: 'Math.round(cents)' },
  ],
  'another word in a string': [
    (shop) => shop.edit('src/db/mysql/users.ts', 'mysql', 'maria'),
    { path: 'src/db/mysql/users.ts', quote: "users = 'mysql'" },
  ],
  'a renamed file whose constant changed too': [
    (shop) =>
      shop.write({ [RETRY]: null, 'src/r.ts': "import Stripe from 'stripe';\n\nexport const MAX_RETRIES = 5;\n" }),
    { path: RETRY, quote: 'MAX_RETRIES = 3' },
  ],
  'another function with the same parameters': [
    (shop) => shop.write({ [CHARGE]: 'export function refund(cents: number) {\n  return -cents;\n}\n' }),
    { path: CHARGE, symbol: 'charge' },
  ],
  'a new script that does something else': [
    (shop) => shop.edit('package.json', '"gen": "node', '"gen:api": "deno'),
    { command: 'npm run gen', cwd: '.' },
  ],
  'a deleted file with a twin in a mirror': [
    (shop) => shop.write({ 'src/db/mysql/users.ts': null }),
    { path: 'src/db/mysql/users.ts' },
  ],
  'code that went to two files': [
    (shop) => shop.write({ [RETRY]: '\n', 'a.ts': 'const MAX_RETRIES = 3;\n', 'b.ts': 'let MAX_RETRIES = 3;\n' }),
    { path: RETRY, quote: 'MAX_RETRIES = 3' },
  ],
};

test.for(Object.entries(DOUBTS))('%s is no replacement', async ([, [change, anchor]]) => {
  const shop = await driftingShop({ files: FILES });
  change(shop);
  expect((await explain(shop, anchor)).replacement).toBeUndefined();
  shop.commit('Change');
  expect((await explain(shop, anchor)).replacement).toBeUndefined();
});

test('the commit named is the one that broke the anchor, not a later one on that line or its merge', async () => {
  const shop = await driftingShop({ files: FILES });
  shop.git('switch', '-qc', 'topic');
  shop.edit(RETRY, '= 3', '= 4');
  const hash = shop.commit('Try four times');
  shop.edit(RETRY, '= 4', '= 5');
  shop.commit('Try five times');
  shop.git('switch', '-q', 'main');
  shop.git('merge', '-q', '--no-ff', '-m', 'Merge', 'topic');
  const { commit, what } = await explain(shop, { path: RETRY, quote: 'MAX_RETRIES = 3' });
  expect(commit).toEqual({ hash, subject: 'Try four times' });
  expect(what).toContain('line 3 now reads "export const MAX_RETRIES = 5;"');
});

test('a secret on the changed line is not shown', async () => {
  const shop = await driftingShop({ files: FILES });
  shop.commit('Read the key', { 'src/key.ts': 'const paymentApiKey = env.KEY;\n' });
  shop.write({ 'src/key.ts': `const paymentApiKey = '${'sk_live'}_a1b2c3d4e5f6g7h8';\n` });
  const { what } = await explain(shop, { path: 'src/key.ts', quote: 'paymentApiKey = env.KEY' });
  expect(what).toContain('[redacted]');
  expect(what).not.toContain('a1b2c3');
});

test('a rename replaces whole names only', () => {
  const renamed = (kind, from, text) => applyRename(text, { kind, from, to: '$&' }).replaceAll('$&', 'NEW');
  expect(renamed('path', 'src/db', '`src/db/a.ts` ./src/db src/db. src/db2 web/src/db src/db.ts ../src/db')).toBe(
    '`NEW/a.ts` ./NEW NEW. src/db2 web/src/db src/db.ts ../src/db',
  );
  expect(renamed('task', 'gen', 'run gen, run gen:api, tools/gen.js, regen')).toBe(
    'run NEW, run gen:api, tools/gen.js, regen',
  );
  expect(renamed('symbol', 'charge', '`charge()` recharge charge_all')).toBe('`NEW()` recharge charge_all');
});
