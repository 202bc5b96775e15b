import { expect, test } from 'vitest';
import { admitClaim } from '../../src/claims/admit.js';
import { project } from '../support/project.js';
import { SHOP } from '../support/shop.js';

const FILES = {
  ...SHOP,
  '.env': 'MODE=live\n',
  '.gitignore': 'src/built/\n',
  'src/noisy.ts': 'log(step);\n'.repeat(5),
  'web/package.json': { name: 'web', scripts: { preview: 'vite preview' } },
};
const STRIPE = { dependency: 'stripe' };
const MIRROR = { kind: 'mirror', paths: ['src/db/mysql', 'src/db/sqlite'] };
const citable = { facts: () => [{ id: 'mirror:db', anchors: [], parameters: MIRROR }], sources: ['docs-1'], scope: [] };

async function admitter() {
  const repo = await project(FILES).open();
  return (text, anchors = [STRIPE], basis = 'inferred') => admitClaim(repo, { text, anchors, basis }, citable);
}

test('saying that one path is gone excuses no other', async () => {
  const repo = await project(SHOP).open();
  const admit = (text) =>
    admitClaim(repo, { text, anchors: [], basis: 'stated' }, { facts: () => [], sources: [], scope: [] });
  expect(admit('There is no `src/billing/old.ts` or `src/billing/older.ts`.').ok).toBe(true);
  expect(admit('`src/billing/old.ts` was removed, so use `src/billing/retry.ts`.').ok).toBe(true);
  for (const text of [
    'There is no `src/billing/old.ts`, so use `src/billing/new.ts`.',
    'There is no cache: see `src/billing/new.ts`.',
  ])
    expect(admit(text).reason).toContain('`src/billing/new.ts` does not exist');
});

test('anchors are stored in a form that needs no scan to check', async () => {
  const admit = await admitter();
  const given = [{ path: './src/billing/' }, { command: 'npm test' }, { fact: 'mirror:db' }, { source: 'docs-1' }];
  expect(admit('True.', given)).toEqual({
    ok: true,
    anchors: [{ path: 'src/billing' }, { command: 'npm test', cwd: '.' }, { fact: MIRROR }, { source: 'docs-1' }],
  });
});

test('a claim is refused when an anchor fails, or could never fail', async () => {
  const admit = await admitter();
  for (const [anchors, reason] of [
    [[], 'no anchor'],
    [[STRIPE, { path: 'src/refunds.ts' }], 'does not exist'],
    [[{ path: 'src/refunds.ts', example: true }], 'does not exist'],
    [[{ fact: 'mirror:invented' }], 'no checked fact'],
    [[{ source: 'docs-2' }], 'no source'],
    [[{ commit: '0123456789' }], 'no commit'],
    [[{ path: '.env', quote: 'MODE=live' }], 'may hold secrets'],
    [[{ path: 'src/billing/charge.ts', quote: 'return' }], 'too common'],
    [[{ path: 'src/noisy.ts', quote: 'log(step)' }], 'too common'],
  ])
    expect.soft(admit('True.', anchors)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test('only what the user stated may stand without an anchor, and nothing may hold private data', async () => {
  const admit = await admitter();
  expect(admit('Deploys are on Tuesdays.', [], 'stated')).toEqual({ ok: true, anchors: [] });
  expect(admit('Logs are in /home/someone/logs.', [], 'stated').reason).toContain('absolute path');
});

test('a path or command in backticks becomes an anchor', async () => {
  const admit = await admitter();
  for (const [mention, anchor] of [
    ['src/billing/retry.ts', { path: 'src/billing/retry.ts' }],
    ['src/billing/retry.ts:3', { path: 'src/billing/retry.ts' }],
    ['retry.ts', { path: 'src/billing/retry.ts' }],
    ['db/mysql/', { path: 'src/db/mysql' }],
    ['src/db/*/orders.ts', { path: 'src/db/*/orders.ts' }],
    ['npm run gen', { command: 'npm run gen', cwd: '.' }],
    ['npm run preview', { command: 'npm run preview', cwd: 'web' }],
  ])
    expect.soft(admit(`See \`${mention}\`.`).anchors).toEqual([STRIPE, { ...anchor, mention }]);
});

test('a dead path or command in backticks refuses the claim, unless the claim says that it is gone', async () => {
  const admit = await admitter();
  expect(admit('See `src/billing/refund.ts`.').reason).toContain('does not exist');
  expect(admit('Run `npm run deploy`.').reason).toContain('cannot run');
  expect(admit('`src/billing/refund.ts` no longer exists.')).toEqual({ ok: true, anchors: [STRIPE] });
});

test('backticks that need not name a file of the project are left alone', async () => {
  const admit = await admitter();
  for (const span of [
    ...['/api/v1/orders', 'orders.ts', 'Math.round', 'src/db/<driver>/x.ts', 'src/db/NN_name.sql', 'application/json'],
    ...['stripe/lib/errors.js', 'dist/index.js', 'src/built/out.js', 'github.com/org/tool.go', 'git status'],
  ])
    expect.soft(admit(`See \`${span}\`.`), span).toEqual({ ok: true, anchors: [STRIPE] });
});

test('anchors from an earlier wording are worked out again', async () => {
  const admit = await admitter();
  const earlier = [STRIPE, { path: 'src/gone.ts', mention: 'src/gone.ts' }];
  expect(admit('No path any more.', earlier)).toEqual({ ok: true, anchors: [STRIPE] });
});
