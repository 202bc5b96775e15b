import { expect, test } from 'vitest';
import { AUDIT, PAYMENTS, PAYMENTS_FILE } from '../support/hand-written.js';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel } from '../support/obedient-model.js';
import { project } from '../support/project.js';
import { BILLING, SHOP, thinkers } from '../support/shop.js';

async function type(shop, words, script) {
  const model = obedientModel({ think: thinkers(script) });
  const run = await runHost(shop, { prompt: `/agent-team-creator:agent ${words}`, args: WITH_PLUGIN, model });
  expect(run.denials).toEqual([]);
  return (await runHost(shop, { model: () => 'Hello.' })).init.agents;
}

test('plain words make one agent, which the next run of the host has', async () => {
  const shop = project(SHOP);
  expect(
    await type(shop, 'one for invoices, in its own worktree', {
      roster: { agents: [BILLING], flags: ['isolation: worktree'] },
    }),
  ).toContain('shop-billing');
  expect(shop.read('.claude/agents/shop-billing.md')).toContain('isolation: worktree');
});

test('a name improves and adopts a hand-written agent, which still loads', async () => {
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: PAYMENTS });
  expect(await type(shop, 'payments --adopt', { audit: AUDIT })).toContain('payments');
  expect(shop.read(PAYMENTS_FILE)).toContain('tried three times');
  expect(shop.read(PAYMENTS_FILE)).not.toContain('world-class');
  expect(shop.exists('.claude/agent-team/payments.json')).toBe(true);
});
