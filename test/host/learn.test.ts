import { expect, test } from 'vitest';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { LESSON, shopWithFix, TIP_BUG, teaching } from '../support/learning.js';
import { obedientModel } from '../support/obedient-model.js';
import { thinkers } from '../support/shop.js';
import { AGENT } from '../support/team.js';

test.each(['refresh', 'refresh --learn --yes'])('%s learns from a fix, and reads it once', async (command) => {
  const shop = await shopWithFix();
  const type = () => {
    const model = obedientModel({ think: thinkers({ learn: teaching({ ...LESSON, bugs: [TIP_BUG] }) }) });
    return runHost(shop, { prompt: `/agent-team-creator:${command}`, args: WITH_PLUGIN, model });
  };
  const run = await type();
  expect([run.denials, run.subagents.map(({ tools }) => tools)]).toEqual([[], [[], []]]);
  expect(shop.read(AGENT)).toContain(`## Lessons from fixes\n\n- ${LESSON.text}`);
  expect(run.said).toContain('src/billing/tip.ts:2: A tip is not clamped.');
  expect((await type()).subagents).toEqual([]);
});
