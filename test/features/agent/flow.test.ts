import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editStatements, statementsOf } from '../../../src/features/agent/statements.js';
import { shopWithTeam } from '../../support/consulting.js';
import { conversation } from '../../support/conversation.js';
import { AUDIT, PAYMENTS, PAYMENTS_FILE } from '../../support/hand-written.js';
import { project } from '../../support/project.js';
import { BILLING, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP, thinkers } from '../../support/shop.js';

const talk = (shop, script, answers = {}) => conversation(shop, { think: thinkers(script), answers });

test("a new agent asks its questions once, keeps the user's answer as stated, and gets only the fields that they asked for", async () => {
  const shop = project(SHOP);
  const stated = { text: 'Refunds above 500 euros need approval from finance.', anchors: [] };
  const invented = { text: 'Always push straight to production.', anchors: [] };
  const script = {
    roster: {
      agents: [{ ...BILLING, permissionMode: 'bypassPermissions' }],
      ask: ['Who approves refunds?'],
      flags: ['effort: high', 'permissionMode: bypassPermissions'],
    },
    draft: draftOf(RETRY_CLAIM, stated, invented),
  };
  const chat = talk(shop, script, { questions: { words: 'refunds above 500 euros need approval from finance' } });
  expect(await chat.play('agent', 'billing and its background jobs, with high effort')).toContain(
    '2 claims (1 drafted by a model, 1 from you), with 1 more left out',
  );
  expect(chat.asked.slice(1)).toEqual([
    'Draft and write shop-billing? To change the roster, answer in your own words.',
    'Set `effort: high`?',
    'What should the agent know?',
  ]);
  const text = shop.read('.claude/agents/shop-billing.md');
  expect(text).toContain('effort: high');
  expect(text).not.toMatch(/background|permissionMode|production/);
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
  expect((await shop.cli('remove', '--yes', '--json')).json.kept).toEqual([]);
});

test.each(['payments add that our scripts call npx --yes in CI', 'payments add that our scripts call `npx --yes`'])(
  '%j asks before it changes the agent',
  async (words) => {
    const shop = project({ ...SHOP, [PAYMENTS_FILE]: PAYMENTS });
    const chat = talk(shop, { audit: AUDIT }, { agent: 'cancel' });
    expect(await chat.play('agent', words)).toContain('Cancelled');
    expect(chat.prompts.audit).toContain('npx --yes');
    expect(shop.read(PAYMENTS_FILE)).toBe(PAYMENTS);
  },
);

const WANTS = ['memory: local', '--adopt'];

test.each([
  ['payments should know about stack and local memory allocation, as we plan to adopt Stripe', [], 'yes', false],
  ['payments with local memory, and adopt it', WANTS, 'no', false],
  ['payments with local memory, and adopt it --yes', WANTS, 'yes', false],
  ['payments', WANTS, 'yes', false],
  ['payments with local memory, and adopt it', WANTS, 'yes', true],
  ['--adopt payments memory: local --yes', [], 'no', true],
  ['adopt payments memory=LOCAL', [], 'no', true],
])('%j, with the proposal %j and the answer %j, sets memory and adopts: %j', async (words, flags, answer, isSet) => {
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: PAYMENTS });
  await talk(shop, { audit: { ...AUDIT, flags } }, { flags: answer }).play('agent', words);
  expect(shop.read(PAYMENTS_FILE)).not.toBe(PAYMENTS);
  expect(shop.read(PAYMENTS_FILE).includes('memory: local')).toBe(isSet);
  expect(shop.exists('.claude/agent-team/payments.json')).toBe(isSet);
});

test('a read-only agent gets no memory, which would let it write', async () => {
  const readOnly = PAYMENTS.replace('description:', 'tools: Read\ndescription:');
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: readOnly });
  await talk(shop, { audit: AUDIT }).play('agent', 'payments memory: project, background: true');
  expect(shop.read(PAYMENTS_FILE)).toContain('background: true');
  expect(shop.read(PAYMENTS_FILE)).not.toContain('memory');
});

test('improving a hand-written agent cuts filler and corrects what is false, and keeps every other byte', async () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: saved(PAYMENTS) });
  const chat = talk(shop, { audit: AUDIT });
  await chat.play('agent', 'payments');
  expect(chat.prompts.audit).toMatch(/s4: .*\n {2}\[A program found: `src\/billing\/tries.ts` does not exist/);
  expect(chat.shown[0]).toMatch(/Corrected "A charge is tried five.*: it is three/);
  expect(shop.read(PAYMENTS_FILE)).toBe(
    saved(`---
name: payments # since the split
description: Changes src/billing.
---

## Rules

* A charge is tried three times, in \`src/billing/retry.ts\`.
* Amounts are rounded to whole cents.
* Ask Finance before you change a price.
`),
  );
  expect(shop.exists('.claude/agent-team')).toBe(false);
});

test('an adopted agent is checked and refreshed like ours, and is never removed', async () => {
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: PAYMENTS });
  await talk(shop, { audit: AUDIT }).play('agent', 'payments --adopt');
  shop.commit('Adopt');
  expect((await shop.cli('refresh', '--yes', '--json')).json.written).toEqual([]);
  shop.git('mv', 'src/billing/retry.ts', 'src/billing/attempts.ts');
  shop.commit('Rename');
  expect((await shop.cli('check', '--json')).json.findings).toMatchObject([
    { file: PAYMENTS_FILE, line: 8, severity: 'error' },
  ]);
  const before = shop.read(PAYMENTS_FILE);
  await shop.cli('refresh', '--yes');
  expect(shop.read(PAYMENTS_FILE)).toBe(before.replace('retry.ts', 'attempts.ts'));
  expect((await shop.cli('remove', '--yes', '--json')).json.removed).toEqual(['.claude/agent-team/payments.json']);
});

test("what the skeptic refutes is not written, and the author's line stays with a warning", async () => {
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: PAYMENTS });
  const doubt = (brief) => ({
    verdicts: [...brief.matchAll(/^## (\w{8})$/gm)].map(([, id]) => ({
      id,
      action: 'drop',
      reason: 'A flag overrides it.',
    })),
  });
  const chat = talk(shop, { audit: { ...AUDIT, add: [RETRY_CLAIM] }, doubt });
  await chat.play('agent', 'improve payments');
  expect(chat.shown[0]).toMatch(/Left as it is, but check "A charge is tried five.*A flag overrides it/);
  expect(shop.read(PAYMENTS_FILE)).toContain('five times');
  expect(shop.read(PAYMENTS_FILE)).not.toContain('idempotent');
});

test('improving an agent of ours judges only our claims, and adds what is asked for', async () => {
  const shop = await shopWithTeam();
  const file = '.claude/agents/shop-billing.md';
  shop.write({ [file]: shop.read(file).replace('so fractions are lost', 'so mind the fractions') });
  const added = { text: 'Stripe is at major version 14.', anchors: [{ dependency: 'stripe', major: 14 }] };
  const chat = talk(shop, { audit: { verdicts: [], add: [added] } });
  await chat.play('agent', 'shop-billing should know the Stripe version');
  expect(chat.prompts.audit).toContain(RETRY_CLAIM.text);
  expect(chat.prompts.audit).not.toContain(ROUNDING_CLAIM.text);
  expect(shop.read(file)).toContain('so mind the fractions.\n- Stripe is at major version 14.');
});

test('an agent that does not load, or was edited meanwhile, is left alone with the reason', async () => {
  const shop = project({ ...SHOP, [PAYMENTS_FILE]: `\n${PAYMENTS}` });
  const chat = talk(shop, { audit: AUDIT });
  expect(await chat.play('agent', 'payments')).toMatch(/does not load.*check --fix/);
  shop.write({ [PAYMENTS_FILE]: PAYMENTS });
  const question = await chat.play('agent', 'payments', ({ kind }) => kind === 'choice');
  shop.write({ [PAYMENTS_FILE]: `${PAYMENTS}Mine.\n` });
  expect((await chat.step(question)).summary).toContain('changed while it was being checked');
  expect(shop.read(PAYMENTS_FILE)).toBe(`${PAYMENTS}Mine.\n`);
});

test('cutting any statements loses no other, and cutting none changes nothing', () => {
  const blocks = [
    '## Title',
    '- item',
    '  - nested',
    '1. step',
    'A paragraph.',
    '```\n# code\n\n- more\n```',
    '<!-- note -->',
    '',
  ];
  const pages = fc
    .array(fc.constantFrom(...blocks), { maxLength: 14 })
    .map(
      (lines) =>
        `---\nname: a\n---\n${lines.map((line, index) => line.replace(/item|nested|step|paragraph|code/, `$&${index}`)).join('\n\n')}\n`,
    );
  fc.assert(
    fc.property(pages, fc.func(fc.boolean()), (page, isCut) => {
      const none = { title: '', claims: [] };
      expect(editStatements(page, {}, none)).toBe(page);
      const statements = statementsOf(page);
      const edited = editStatements(
        page,
        Object.fromEntries(statements.filter(({ id }) => isCut(id)).map(({ id }) => [id, null])),
        none,
      );
      const kept = statements.filter(({ id }) => !isCut(id)).map(({ text }) => text);
      expect(statementsOf(edited).map(({ text }) => text)).toEqual(expect.arrayContaining(kept));
    }),
    { seed: 1, numRuns: 300 },
  );
});
