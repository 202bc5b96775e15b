import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAnchor, kindOf } from '../../src/claims/anchors/index.js';
import { findQuote } from '../../src/syntax/occurrences.js';
import { findVerbatim } from '../../src/syntax/text-search.js';
import { project } from '../support/project.js';
import { SHOP } from '../support/shop.js';

const FILES = {
  ...SHOP,
  'src/(shop)/[id]/page.ts': 'export const page = 1;\n',
  'src/cart.ts':
    '// oldTotal is gone\nexport class Cart {\n  total() {\n    return sum(30);\n  }\n  clear() {\n    return reset();\n  }\n}\n',
  'logo.png': new Uint8Array([137, 0, 0, 1]),
  '.gitignore': 'dist\n',
  'dist/out.js': 'built\n',
  '.claude/agent-team.yaml': 'exclude: [legacy]\n',
  'legacy/old.ts': 'old\n',
};

const CASES = [
  ['holds', { path: 'src/billing/retry.ts' }],
  ['holds', { path: './src/billing/' }],
  ['holds', { path: 'src/db/*/orders.ts' }],
  ['holds', { path: 'src/(shop)/[id]/page.ts' }],
  ['fails', { path: 'src/db/*/refunds.ts' }],
  ['fails', { path: 'src/Billing/retry.ts' }, 'it is spelt src/billing/retry.ts'],
  ['fails', { path: 'src/bill' }],
  ['fails', { path: '../shop/package.json' }, 'not a path inside the project'],
  ['fails', { path: 'dist/out.js' }],
  ['unknown', { path: 'legacy/old.ts' }, 'the settings exclude it'],
  ['holds', { path: 'src/cart.ts', symbol: 'Cart.total' }],
  ['holds', { path: 'src/billing', symbol: 'charge' }],
  ['fails', { path: 'src/cart.ts', symbol: 'oldTotal' }, 'does not occur in the code'],
  ['fails', { path: 'src/billing/retry.ts', symbol: 'RETRIES' }],
  ['unknown', { path: 'logo.png', symbol: 'PNG' }, 'it is binary'],
  ['holds', { path: 'src/billing/retry.ts', quote: 'MAX_RETRIES=3' }],
  ['holds', { path: 'src/cart.ts', quote: 'sum(30)', within: 'total' }],
  ['fails', { path: 'src/cart.ts', quote: 'sum(3' }],
  ['fails', { path: 'src/cart.ts', quote: 'sum(30)', within: 'clear' }, 'does not occur in clear'],
  ['fails', { path: 'src/cart.ts', quote: 'sum(30)', within: 'pay' }, 'does not declare pay'],
  ['holds', { path: 'src/billing', absent: 'parseFloat' }],
  ['fails', { path: 'src/billing', absent: 'Math.round' }, 'src/billing/charge.ts:2'],
  ['fails', { path: 'src/refunds', absent: 'parseFloat' }, 'does not exist'],
  ['holds', { command: 'npm run gen', cwd: '.' }],
  ['fails', { command: 'npm run build', cwd: '.' }, 'has no script build'],
  ['unknown', { command: 'terraform plan', cwd: '.' }],
  ['holds', { dependency: 'stripe', major: 14 }],
  ['fails', { dependency: 'stripe', major: '13' }, '14.2.0'],
  ['fails', { dependency: 'paypal' }],
  ['holds', { fact: { kind: 'mirror', paths: ['src/db/mysql', 'src/db/sqlite'] } }],
  ['fails', { fact: { kind: 'mirror', paths: ['src/db/mysql', 'src/billing'] } }],
  ['holds', { fact: { kind: 'generated', paths: ['src/api/client.gen.ts'] } }],
  ['fails', { fact: { kind: 'generated', paths: ['src/cart.ts'] } }],
  ['unknown', { fact: { kind: 'from-a-later-release', paths: [] } }],
  ['holds', { commit: 'abcdef0' }],
  ['holds', { source: 'docs-1' }],
];

test('each kind of anchor holds, fails or is unknown, with the reason', async () => {
  const repo = await project(FILES).open();
  for (const [status, anchor, reason] of CASES) {
    const expected = { status, ...(reason && { reason: expect.stringContaining(reason) }) };
    expect.soft(checkAnchor(repo, anchor), JSON.stringify(anchor)).toMatchObject(expected);
  }
});

test('an anchor gets the same verdict in a commit as in its checkout', async () => {
  const repo = await project(FILES).open();
  const committed = repo.at('HEAD');
  for (const [, anchor] of CASES)
    expect.soft(checkAnchor(committed, anchor), JSON.stringify(anchor)).toEqual(checkAnchor(repo, anchor));
});

test('what a sparse checkout leaves out is unknown', async () => {
  const shop = project(SHOP);
  shop.git('sparse-checkout', 'set', 'src/api');
  const repo = await shop.open();
  for (const anchor of [{ path: 'src/billing' }, { path: 'src/billing/charge.ts', symbol: 'charge' }])
    expect(checkAnchor(repo, anchor).status).toBe('unknown');
});

test('a cited commit must exist', async () => {
  const shop = project(SHOP);
  const repo = await shop.open();
  const hashes = [shop.git('rev-parse', '--short=9', 'HEAD'), '0123456789', 'HEAD'];
  expect(hashes.map((commit) => kindOf({ commit }).whyRefused(repo, { commit }))).toEqual([
    undefined,
    'there is no commit 0123456789',
    expect.stringContaining('is not a commit hash'),
  ]);
});

test('an anchor of an unknown kind is an error, and never holds', async () => {
  const repo = await project(SHOP).open();
  expect(() => checkAnchor(repo, { url: 'https://example.com' })).toThrow('no known kind');
});

test('the quick search for a quote never finds what the full one does not', () => {
  const piece = fc.constantFrom('a', 'ab', '3', '30', '.', ' ', '\n', ';', ',', '(', ')', "'", 'é', '//');
  const text = (maxLength) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(''));
  const property = fc.property(
    text(4),
    text(4),
    text(4),
    fc.constantFrom('a.ts', 'a.py', 'a.txt'),
    (a, quote, b, path) => {
      const isFound = quote === quote.trim() && [...findVerbatim(a + quote + b, quote)].length > 0;
      return !isFound || findQuote(path, a + quote + b, quote).length > 0;
    },
  );
  fc.assert(property, { seed: 4, numRuns: 3000 });
  expect([...findVerbatim('x\nlimit = 3;\nlimit = 30;', 'limit = 3')]).toEqual([{ start: 2, end: 11 }]);
});
