import { expect, test } from 'vitest';
import { exportsOf } from '../support/exported-team.js';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel } from '../support/obedient-model.js';
import { RETRY_CLAIM } from '../support/shop.js';
import { shopWithAgent } from '../support/team.js';

test('the typed command exports the team, with no permission refused', async () => {
  const shop = await shopWithAgent();
  const prompt = '/agent-team-creator:export codex gemini --yes';
  const run = await runHost(shop, { prompt, args: WITH_PLUGIN, model: obedientModel() });
  expect(run.denials).toEqual([]);
  expect(run.said).toContain('Changed 3 files');
  expect(shop.read(exportsOf('shop-billing').codex)).toContain(RETRY_CLAIM.text);
});
