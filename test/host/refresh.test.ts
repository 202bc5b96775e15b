import { expect, test } from 'vitest';
import { IN_BACKGROUND, runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { ROUNDING_CLAIM, thinkers } from '../support/shop.js';
import { AGENT, FIVE_TRIES, shopWithAgent, verdictOnAll } from '../support/team.js';

function type(shop, command, options = {}) {
  const model = obedientModel({ think: thinkers({ revise: verdictOnAll({ action: 'replace', ...FIVE_TRIES }) }) });
  return runHost(shop, { prompt: `/agent-team-creator:${command}`, args: WITH_PLUGIN, model, ...options });
}

test.each([
  ['in the foreground', {}],
  ['in the background', { env: IN_BACKGROUND }],
  ['with hooks off', { args: [...WITH_PLUGIN, '--settings', JSON.stringify({ disableAllHooks: true })] }],
])('refreshes a hand-edited stale agent %s', async (_, options) => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, 'model: inherit', 'model: sonnet # enough here');
  shop.edit(AGENT, `- ${ROUNDING_CLAIM.text}`, '- Ask before touching refunds.');
  const edited = shop.edit(AGENT, 'After a schema change', 'After any change to the schema,');
  shop.edit('src/billing/retry.ts', '= 3', '= 5');
  shop.edit('src/billing/charge.ts', 'round', 'floor');
  shop.commit('Try five times');
  shop.commitMove('src/billing/charge.ts', 'src/billing/pay.ts');

  const run = await type(shop, 'refresh billing', options);
  expect(run.denials).toEqual([]);
  expect(run.subagents.map(({ tools }) => tools)).toEqual([[], []]);
  expect(printedIn(run).at(-2)).toContain(`+- ${FIVE_TRIES.text}`);
  expect(run.said).toContain('Nothing is stale.');
  expect(shop.read(AGENT)).toBe(edited.replace('three', 'five').replace('charge.ts', 'pay.ts'));
});

test('removes the team and brings it back', async () => {
  const shop = await shopWithAgent();
  expect([(await type(shop, 'remove')).denials, shop.exists(AGENT)]).toEqual([[], false]);
  await type(shop, 'undo');
  expect(shop.git('status', '--short')).toBe('');
});
