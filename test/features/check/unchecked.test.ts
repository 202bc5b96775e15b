import { expect, test } from 'vitest';
import { driftingShop } from '../../support/drift.js';
import { ROUNDING_CLAIM } from '../../support/shop.js';
import { AGENT } from '../../support/team.js';

const RETRY = 'src/billing/retry.ts';
const CHARGE = 'src/billing/charge.ts';
const THREE = { text: 'A charge is tried three times.', anchors: [{ path: RETRY, quote: 'MAX_RETRIES = 3' }] };

test('an accepted claim rests on the new value of the setting that it quoted', async () => {
  const shop = await driftingShop({ claims: [THREE] });
  shop.edit(RETRY, '= 3', '= 5');
  shop.edit(AGENT, 'three', 'five');
  expect((await shop.refresh('--accept')).json.findings).toEqual([]);
  shop.edit(RETRY, '= 5', '= 9');
  expect(await shop.findings()).toMatchObject([{ rule: 'stale-quote', severity: 'error' }]);
});

test('an accepted claim with no anchor is counted apart, until it names something', async () => {
  const shop = await driftingShop({ claims: [THREE, ROUNDING_CLAIM] });
  shop.edit(CHARGE, 'Math.round', 'Math.floor');
  shop.edit(AGENT, 'rounded to', 'rounded down to');
  expect((await shop.refresh('--accept')).json.notes.join()).toContain('has no anchor left');
  const { json } = await shop.cli('check', '--json');
  expect([json.checked.claims, json.unchecked]).toMatchObject([1, [{ file: AGENT, status: 'unanchored' }]]);
  expect((await shop.cli('check')).stdout).toContain('Not checked, for lack of an anchor: 1 claim');

  shop.edit(AGENT, 'whole cents', `whole cents by \`charge\` in \`${CHARGE}\``);
  await shop.refresh('--accept');
  expect((await shop.cli('check', '--json')).json).toMatchObject({
    checked: { claims: 2 },
    unchecked: [],
    findings: [],
  });
  expect((await shop.refresh('--accept')).json.written).toEqual([]);
  shop.edit(CHARGE, 'Math.floor', 'Math.ceil');
  expect(await shop.findings()).toMatchObject([{ rule: 'reread' }]);
});

test('a claim whose file cannot be seen is not counted as checked', async () => {
  const shop = await driftingShop({ claims: [THREE, ROUNDING_CLAIM] });
  shop.write({ '.claude/agent-team.yaml': `exclude: [${RETRY}]\n` });
  const { json } = await shop.cli('check', '--json');
  expect([json.checked.claims, json.unchecked]).toMatchObject([1, [{ claim: THREE.text, status: 'unknown' }]]);
});

test('the root of a monorepo names the teams of its packages, and does not fail for them', async () => {
  const shop = await driftingShop({ claims: [THREE] });
  shop.edit(RETRY, '= 3', '= 5');
  for (const folder of ['.claude', 'src']) shop.move(folder, `packages/pay/${folder}`);
  const { status, stdout } = await shop.cli('check');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Not checked: the team in packages/pay/.')]);
  expect((await shop.cli('check', '--json')).json.otherTeams).toEqual(['packages/pay']);
  expect((await shop.cli('-C', 'packages/pay', 'check')).status).toBe(1);
});
