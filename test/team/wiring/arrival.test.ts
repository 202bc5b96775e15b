import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { conversation } from '../../support/conversation.js';
import { project } from '../../support/project.js';
import { BILLING, SHOP, thinkers } from '../../support/shop.js';
import { AGENT, FIVE_TRIES, RULE, shopWithAgent, verdictOnAll } from '../../support/team.js';
import {
  BILLING_SECTIONS,
  drafted,
  SHARED_CLAIMS,
  SHARED_RULE,
  SHARED_SKILL,
  wiredShop,
} from '../../support/wired-team.js';

const places = async (shop) => (await shop.findings()).map(({ file, rule, severity }) => `${file} ${rule} ${severity}`);

test('an agent whose paths the user deleted is reported, and a refresh takes out the rule that would always load it', async () => {
  const shop = await wiredShop({}, [drafted(BILLING, BILLING_SECTIONS)]);
  shop.edit(AGENT, /^paths: .*\n/m, '');
  expect(await shop.findings()).toMatchObject([{ file: RULE, message: expect.stringContaining('every conversation') }]);
  await shop.refresh();
  expect([shop.exists(RULE), shop.read(AGENT).includes('paths:')]).toEqual([false, false]);
  expect([await shop.findings(), (await shop.refresh()).written]).toEqual([[], []]);
});

test("a rule of the user's with the agent's name is left alone, and the agent's takes another", async () => {
  const shop = await wiredShop({ [RULE]: 'Mine.\n' }, [drafted(BILLING, BILLING_SECTIONS)]);
  expect(shop.read(RULE)).toBe('Mine.\n');
  expect(shop.read('.claude/rules/shop-billing-notes.md')).toContain('@../agents/shop-billing.md');
});

test('a claim that a refresh rewords cannot bring in an import', async () => {
  const shop = await shopWithAgent();
  shop.commit('Retry more', { 'src/billing/retry.ts': 'export const MAX_RETRIES = 5;\n' });
  const revise = verdictOnAll({ action: 'replace', ...FIVE_TRIES, text: `${FIVE_TRIES.text} See @README now.` });
  await conversation(shop, { think: thinkers({ revise }) }).play('refresh');
  expect(shop.read(AGENT)).toContain('See \\@README now.');
  expect((await shop.refresh()).json).toMatchObject({ written: [], findings: [] });
});

describe('the copy of the shared claims', () => {
  const BEHIND = `${SHARED_RULE} stale-wiring warning`;

  test("is reported when it is behind, and a refresh carries over the user's additions and deletions", async () => {
    const shop = await wiredShop();
    shop.write({
      [SHARED_RULE]: await format(shop.read(SHARED_RULE), {
        parser: 'markdown',
        proseWrap: 'always',
        endOfLine: 'crlf',
      }),
    });
    expect(await places(shop)).toEqual([]);
    shop.edit(SHARED_SKILL, `- ${SHARED_CLAIMS[0].text}`, '- Mine.');
    expect(await places(shop)).toEqual([BEHIND]);
    await shop.refresh();
    expect(['- Mine.\r\n', 'prints no error'].map((text) => shop.read(SHARED_RULE).includes(text))).toEqual([
      true,
      false,
    ]);
    expect(await places(shop)).toEqual([]);
  });

  test('is never written over when the user edited it', async () => {
    const shop = await wiredShop();
    shop.edit(SHARED_RULE, /$/, '- In the copy.\n');
    shop.edit(SHARED_SKILL, /$/, '- In the skill.\n');
    expect(await shop.refresh()).toMatchObject({ written: [], notes: [expect.stringContaining('Move your edit')] });
    expect(await places(shop)).toEqual([BEHIND]);
  });

  test('does not return once it is deleted, and goes with the skill', async () => {
    const [withoutRule, withoutSkill] = [await wiredShop(), await wiredShop()];
    withoutRule.write({ [SHARED_RULE]: null });
    withoutSkill.write({ [SHARED_SKILL]: null });
    for (const shop of [withoutRule, withoutSkill]) {
      await shop.refresh();
      expect([shop.exists(SHARED_RULE), await places(shop)]).toEqual([false, []]);
    }
  });
});

test('the roster gives what an edit brings, from the commits that touch a scope', async () => {
  const shop = await wiredShop();
  const touch = (...files) =>
    shop.commit('Change', Object.fromEntries(files.map((file) => [file, crypto.randomUUID()])));
  for (const file of ['src/billing/a.ts', 'src/billing/b.ts', 'src/billing/c.ts', 'notes.txt']) touch(file);
  touch('src/billing/a.ts', 'src/db/a.ts');
  const { agents, edit } = (await shop.cli('roster', '--json')).json;
  const [billing, db] = agents.map(({ tokens }) => tokens.read);
  expect(edit.most - edit.median).toBe(db);
  expect(edit.median).toBeGreaterThan(billing);
  expect((await shop.cli('roster')).stdout).toContain(`A typical edit brings about ${edit.median} tokens`);
});

test('a specialist that is too long to arrive with every edit goes back to its drafter', async () => {
  const long = (number) => ({
    text: `Claim ${number} says ${'that many things can go wrong here, '.repeat(14)}`,
    anchors: [{ path: 'package.json' }],
  });
  const draft = (_, turn) => ({
    sections: [{ title: 'Traps', claims: [...Array(turn === 0 ? 12 : 2).keys()].map(long) }],
  });
  const chat = conversation(project(SHOP), { think: thinkers({ roster: { agents: [BILLING] }, draft }) });
  expect(await chat.play('generate')).toContain('2 claims drafted');
  expect(chat.prompts['draft-shop-billing']).toMatch(/The claims come to about \d+ tokens/);
});
