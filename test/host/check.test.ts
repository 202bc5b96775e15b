import { expect, test } from 'vitest';
import { shopWithAgent } from '../support/drift.js';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { toolCall } from '../support/scripted-model.js';

const noticesOf = ({ events }) =>
  events.filter((event) => event.subtype === 'hook_response' && event.hook_event === 'SessionStart');

test('the host shows the notice of stale agents once, and never to the model', async () => {
  const shop = await shopWithAgent();
  shop.write({ 'tools/gen.js': null });
  const first = await runHost(shop, { args: WITH_PLUGIN });
  expect(noticesOf(first)).toMatchObject([
    { exit_code: 0, stdout: expect.stringContaining('1 stale claim in shop-billing') },
  ]);
  expect(JSON.stringify(first.main.body)).not.toContain('1 stale claim');
  expect(noticesOf(await runHost(shop, { args: WITH_PLUGIN }))).toMatchObject([{ exit_code: 0, stdout: '' }]);
});

test('the slash command runs check with no question, whatever words follow it', async () => {
  const shop = await shopWithAgent();
  shop.write({ 'tools/gen.js': null });
  const model = ({ turn, text }) =>
    turn === 0 ? toolCall('Bash', { command: /^ {4}(node .*)$/m.exec(text)[1] }) : 'done';
  const { main, denials } = await runHost(shop, {
    prompt: "/agent-team-creator:check billing's agent",
    args: WITH_PLUGIN,
    model,
  });
  expect(denials).toEqual([]);
  expect(main.calls).toMatchObject([
    {
      input: { command: expect.stringMatching(/" check$/) },
      result: expect.stringContaining('tools/gen.js was deleted'),
    },
  ]);
});
