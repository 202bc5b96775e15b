import { expect, test } from 'vitest';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel } from '../support/obedient-model.js';
import { inTurn, toolCall } from '../support/scripted-model.js';
import { RETRY_CLAIM } from '../support/shop.js';
import { AGENT, shopWithAgent } from '../support/team.js';

const SENTENCE = 'Invoices are kept for ten years.';
const type = (shop, prompt, model = obedientModel()) => runHost(shop, { prompt, args: WITH_PLUGIN, model });

test('a typed sentence is kept in two requests, stays text, and arrives at the next read without the plugin', async () => {
  const shop = await shopWithAgent();
  shop.write({ '.claude/agents/private.txt': 'Not for the model.' });
  const run = await type(
    shop,
    `/agent-team-creator:remember ${SENTENCE}\nSee @private.txt and !\`touch ran\` for billing.`,
  );
  expect([run.requests.length, run.denials, shop.exists('ran')]).toEqual([2, [], false]);
  expect(run.said).toContain('shop-billing now knows it');
  const later = await runHost(shop, {
    model: inTurn(toolCall('Read', { file_path: shop.path('src/billing/retry.ts') })),
  });
  expect(later.main.text).toContain(SENTENCE);
  expect(later.main.text).not.toContain('Not for the model.');
});

test('the model can call it, and its --yes does not spare the question', async () => {
  const shop = await shopWithAgent();
  const asked = [];
  const obey = obedientModel({ answer: (printed) => asked.push(printed) && 'cancel' });
  const call = toolCall('Skill', { skill: 'agent-team-creator:remember', args: `${SENTENCE} --yes` });
  const run = await runHost(shop, {
    prompt: 'Remember that for the team.',
    args: [...WITH_PLUGIN, '--allowedTools', 'Skill'],
    model: (request) => (request.calls.length === 0 ? call : obey(request)),
  });
  expect(asked).toEqual([expect.stringContaining(`+- ${SENTENCE}\n`)]);
  expect([run.requests.length, run.denials]).toEqual([3, []]);
  expect(shop.read(AGENT)).not.toContain(SENTENCE);
});

test('a contradiction shows both claims, and asks even under --yes', async () => {
  const shop = await shopWithAgent();
  const mine = RETRY_CLAIM.text.replace('three times', '5 times');
  const run = await type(shop, `/agent-team-creator:remember ${mine} --yes`);
  expect(run.main.text).toContain(`- There: ${RETRY_CLAIM.text}\n- Yours: ${mine}`);
  expect(shop.read(AGENT)).toContain(mine);
  expect(shop.read(AGENT)).not.toContain(RETRY_CLAIM.text);
});

test('why shows the claims on a file', async () => {
  const run = await type(await shopWithAgent(), '/agent-team-creator:why src/billing/retry.ts');
  expect(run.denials).toEqual([]);
  expect(run.said).toContain(`${RETRY_CLAIM.text}\n  Drafted by a model.`);
});
