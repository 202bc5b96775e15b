import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { driftingShop, RECORD } from '../support/drift.js';
import { CHECKOUT, project } from '../support/project.js';
import { SHOP } from '../support/shop.js';

/** What the user is told. The hook must succeed whatever happens. */
function start(shop, { cwd = shop.root, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [path.join(CHECKOUT, 'scripts/hook.cjs')], {
    input: JSON.stringify({ hook_event_name: 'SessionStart', source: 'startup', session_id: 'one', cwd }),
    env: { ...shop.env, ...env },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout && JSON.parse(stdout).systemMessage;
}

async function staleShop() {
  const shop = await driftingShop();
  shop.edit('src/billing/retry.ts', '= 3', '= 5');
  shop.commit('Try five times');
  return shop;
}

test('stale claims are told in one line, and again only when another goes stale', async () => {
  const shop = await staleShop();
  expect(start(shop, { cwd: shop.path('src/db') })).toMatch(/^1 stale claim in shop-billing\. .*refresh.*$/);
  expect(shop.git('status', '--porcelain')).toBe('');
  shop.edit('src/billing/retry.ts', '= 5', '= 6');
  expect(start(shop)).toBe('');
  shop.write({ 'tools/gen.js': null });
  expect(start(shop)).toMatch(/^2 stale claims/);
  shop.git('checkout', 'tools');
  expect(start(shop)).toBe('');
});

test('with no team, or only a lost example, nothing is said or written', async () => {
  const withTeam = await driftingShop();
  withTeam.write({ 'src/billing/charge.test.ts': null });
  for (const shop of [project(SHOP), withTeam]) expect([start(shop), shop.exists('.agent-team')]).toEqual(['', false]);
});

test('a setting or a variable turns the notice off', async () => {
  const shop = await staleShop();
  expect(start(shop, { env: { AGENT_TEAM_STARTUP_CHECK: '0' } })).toBe('');
  shop.write({ '.claude/agent-team.yaml': 'startupCheck: false\n' });
  expect(start(shop)).toBe('');
  shop.write({ '.claude/agent-team.yaml': 'startupCheck: true\n' });
  expect(start(shop)).toContain('stale');
});

test.for([
  ['a damaged record', { [RECORD]: '{' }],
  ['bad settings', { '.claude/agent-team.yaml': 'teamSize: [' }],
  ['a work folder that cannot be made', { '.agent-team': 'a file\n' }],
])('%s does not fail the start', async ([, files]) => {
  const shop = await staleShop();
  shop.write(files);
  expect(start(shop)).toBe('');
});
