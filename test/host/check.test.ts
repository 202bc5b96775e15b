import { expect, test } from 'vitest';
import { AGENT, CLAIMS, driftingShop } from '../support/drift.js';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { toolCall } from '../support/scripted-model.js';

const noticesOf = ({ events }) =>
  events.filter((event) => event.subtype === 'hook_response' && event.hook_event === 'SessionStart' && event.stdout);

test('the host shows the notice of stale agents once, and never to the model', async () => {
  const shop = await driftingShop();
  shop.write({ 'tools/gen.js': null });
  const first = await runHost(shop, { args: WITH_PLUGIN });
  expect(noticesOf(first)).toMatchObject([
    { exit_code: 0, stdout: expect.stringContaining('1 stale claim in shop-billing') },
  ]);
  expect(JSON.stringify(first.main.body)).not.toContain('1 stale claim');
  expect(noticesOf(await runHost(shop, { args: WITH_PLUGIN }))).toEqual([]);
});

test('the slash command runs check with no question, whatever words follow it', async () => {
  const shop = await driftingShop();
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
      input: { command: expect.stringMatching(/" check --exit-zero$/) },
      // The host would show a command that exits with 1 as one that failed.
      isError: false,
      result: expect.stringContaining('tools/gen.js was deleted'),
    },
  ]);
});

test.each([
  ['yes', 'pay.ts', /Changed 2 files[\s\S]*Left to do:\n.*tools\/gen\.js was deleted/],
  ['cancel', 'charge.ts', /Nothing was written/],
])('with --fix it shows the repairs and asks, and the answer is %s', async (given, named, said) => {
  const shop = await driftingShop({
    claims: [CLAIMS.mention, { ...CLAIMS.rounding, text: '`src/billing/charge.ts` rounds.' }],
  });
  shop.write({ 'tools/gen.js': null });
  shop.move('src/billing/charge.ts', 'src/billing/pay.ts');
  const model = obedientModel({ answer: () => given });
  const run = await runHost(shop, { prompt: '/agent-team-creator:check --fix', args: WITH_PLUGIN, model });
  expect(run.denials).toEqual([]);
  expect(printedIn(run)[0]).toMatch(/\+- .*pay\.ts[\s\S]*Make these repairs\?/);
  expect(run.said).toMatch(said);
  expect(shop.read(AGENT)).toContain(named);
});
