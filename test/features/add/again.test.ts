import { expect, test } from 'vitest';
import { draftOf, RETRY_CLAIM, ROUNDING_CLAIM } from '../../support/shop.js';
import {
  AGENT,
  CHARGE_CLAIM,
  FIVE_TRIES,
  fullDraft,
  GEN_CLAIM,
  RECORD,
  RULE,
  shopWithAgent,
} from '../../support/team.js';

const STRIPE_CLAIM = { text: 'Stripe is pinned to version 14.', anchors: [{ dependency: 'stripe', major: 14 }] };

test('a new draft merges around hand edits', async () => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, 'model: inherit', 'model: opus # worth it');
  shop.edit(AGENT, 'three times', 'three times at most');
  const edited = shop.edit(AGENT, /$/, '\n## Mine\n\nAsk about refunds.\n');
  const retry = { ...RETRY_CLAIM, text: 'Each charge is tried three times, so keep `charge` idempotent.' };
  const draft = fullDraft({
    description: 'Changes bills.',
    ...draftOf(retry, ROUNDING_CLAIM, CHARGE_CLAIM, STRIPE_CLAIM),
  });
  expect((await shop.add(draft)).json).toMatchObject({
    written: [AGENT, RECORD],
    notes: [expect.stringContaining(retry.text)],
  });
  expect(shop.read(AGENT)).toBe(
    edited.replace(GEN_CLAIM.text, STRIPE_CLAIM.text).replace(/description: .*/, 'description: Changes bills.'),
  );
  expect((await shop.add(draft)).json.written).toEqual([]);
});

test('a new draft does not hide that a line of the user is stale', async () => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, 'three times', 'three times at most');
  shop.edit('src/billing/retry.ts', '= 3', '= 5');
  expect((await shop.add(fullDraft(draftOf(FIVE_TRIES, ROUNDING_CLAIM)))).status).toBe(0);
  expect((await shop.cli('check', '--json')).json.findings).toMatchObject([
    { claim: expect.stringContaining('at most') },
  ]);
});

test('a deleted claim does not return, even in other words', async () => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, `- ${ROUNDING_CLAIM.text}\n`, '');
  expect((await shop.add(fullDraft())).json.written).toEqual([]);
  await shop.add(fullDraft(draftOf(RETRY_CLAIM, STRIPE_CLAIM)));
  const again = { ...ROUNDING_CLAIM, text: 'Every amount gets rounded to cents; a fraction is dropped.' };
  const { json } = await shop.add(fullDraft(draftOf(RETRY_CLAIM, again, STRIPE_CLAIM)));
  expect(json).toMatchObject({ written: [], notes: [expect.stringContaining('You deleted this')] });
  expect(shop.read(AGENT)).not.toContain('rounded');
});

test('a moved and renamed agent is updated where it is', async () => {
  const shop = await shopWithAgent();
  const moved = '.claude/agents/money/bills.md';
  shop.write({ [moved]: shop.read(AGENT).replace('name: shop-billing', 'name: bills'), [AGENT]: null });
  expect((await shop.add(fullDraft({ scope: ['src/**'] }))).json.written).toEqual([moved, RECORD, RULE]);
  expect(shop.read(moved)).toMatch(/name: bills\n[\s\S]*notes are about `src\/\*\*`/);
});

test('a deleted agent returns only after remove', async () => {
  const shop = await shopWithAgent();
  shop.write({ [AGENT]: null });
  expect(await shop.add(fullDraft())).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('remove shop-billing'),
  });
  await shop.cli('remove', 'shop-billing', '--yes');
  expect((await shop.add(fullDraft())).json.written).toEqual([AGENT, RECORD, RULE]);
});
