import { describe, expect, test } from 'vitest';
import { whyRefused } from '../../../src/hooks/guard-rules.js';
import { conversation, sendHook } from '../../support/conversation.js';
import { project } from '../../support/project.js';
import { BILLING, SHOP, thinkers } from '../../support/shop.js';
import { snapshot } from '../../support/snapshot.js';
import { AGENT, RECORD, verdictOnAll } from '../../support/team.js';
import {
  DB,
  DB_AGENT,
  DB_RULE,
  DB_SECTIONS,
  GUARD,
  GUARD_SETTING,
  RECIPE_SKILL,
  SHARED_RULE,
  SHARED_SKILL,
  wiredShop,
} from '../../support/wired-team.js';

const places = async (shop) =>
  (await shop.findings()).filter(({ rule }) => rule.startsWith('stale-')).map(({ file, rule }) => `${file} ${rule}`);
const remove = async (shop, ...args) => (await shop.cli('remove', ...args, '--yes', '--json')).json;

function move(shop, from, to) {
  shop.git('mv', from, to);
  shop.commit(`Move ${from}`);
}

describe('refresh', () => {
  test('a stale shared claim is reported at its line, and repaired around a hand edit', async () => {
    const shop = await wiredShop();
    shop.edit(SHARED_SKILL, /$/, '- Mine.\n');
    const before = shop.read(SHARED_SKILL);
    move(shop, 'tools/gen.js', 'tools/make.js');
    const line = before.split('\n').findIndex((text) => text.includes('tools/gen.js')) + 1;
    expect(await shop.findings()).toMatchObject([
      { file: SHARED_RULE, rule: 'stale-wiring', severity: 'warning' },
      { file: SHARED_SKILL, line, rule: 'stale-path', severity: 'error' },
    ]);
    expect(sendHook(shop, { hook_event_name: 'SessionStart' }).output.systemMessage).toContain('in shop-shared');
    expect((await shop.cli('refresh', '--dry-run', '--json')).json.findings).toEqual([]);
    await shop.refresh();
    expect(shop.read(SHARED_SKILL)).toBe(before.replace('gen.js', 'make.js'));
    expect([await shop.findings(), (await shop.refresh()).written]).toEqual([[], []]);
  });

  test.each([
    ['The client is now written by hand.', true],
    ['The client is written by !`touch made` now.', false],
  ])('a drafter rewords a shared claim as %j: %s', async (text, isTaken) => {
    const shop = await wiredShop();
    shop.commit('Drop the generator', { 'tools/gen.js': null });
    const revise = verdictOnAll({ action: 'replace', text, anchors: [{ path: 'package.json' }] });
    const talk = conversation(shop, { think: thinkers({ revise }) });
    await talk.play('refresh');
    expect(talk.replies['revise-shop-shared']).toContain(text);
    expect(shop.read(SHARED_SKILL).includes(text)).toBe(isTaken);
  });

  test('a rule follows a renamed folder, and keeps its edits and line ends', async () => {
    const shop = await wiredShop();
    shop.edit(DB_RULE, 'you edit', 'any work');
    shop.edit(DB_RULE, /\n/g, '\r\n');
    const before = shop.read(DB_RULE);
    move(shop, 'src/db', 'src/tables');
    await shop.refresh();
    expect(shop.read(DB_RULE)).toBe(before.replace('src/db/', 'src/tables/'));
  });

  test('the rule and the recipe follow an agent that the user renamed', async () => {
    const shop = await wiredShop();
    const moved = '.claude/agents/data/my tables.md';
    shop.write({ [moved]: shop.read(DB_AGENT).replace('name: shop-db', 'name: shop-tables'), [DB_AGENT]: null });
    expect(await places(shop)).toEqual([`${DB_RULE} stale-wiring`, `${RECIPE_SKILL} stale-wiring`]);
    await shop.refresh();
    expect(shop.read(RECIPE_SKILL)).toContain('agent: shop-tables\n');
    expect(shop.read(DB_RULE)).toContain('\n@../agents/data/my\\ tables.md\n');
    expect(await places(shop)).toEqual([]);
  });

  test('wiring that the user deleted does not return', async () => {
    const shop = await wiredShop();
    shop.write({ [DB_RULE]: null, [RECIPE_SKILL]: null, [SHARED_SKILL]: null });
    move(shop, 'src/db', 'src/tables');
    await shop.refresh();
    expect([DB_RULE, RECIPE_SKILL, SHARED_SKILL].filter(shop.exists)).toEqual([]);
    expect(shop.read(DB_AGENT)).not.toContain('skills:');
    expect(await shop.findings()).toEqual([]);
  });

  test('a skill goes with the steps of its recipe, and a rule with its agent', async () => {
    const shop = await wiredShop();
    shop.edit(DB_AGENT, /^\d\. .*\n/gm, '');
    await shop.refresh();
    expect([RECIPE_SKILL, DB_RULE].map(shop.exists)).toEqual([false, true]);
    shop.write({ [DB_AGENT]: null });
    expect(await places(shop)).toEqual([`${DB_RULE} stale-wiring`, `${SHARED_RULE} stale-wiring`]);
    await shop.refresh();
    expect([DB_RULE, DB_AGENT].filter(shop.exists)).toEqual([]);
  });

  test("the guard's list follows the generated files", async () => {
    const shop = await wiredShop();
    move(shop, 'src/api', 'src/client');
    await shop.refresh();
    expect(JSON.parse(shop.read(RECORD)).outputs).toMatchObject([{ paths: ['src/client/client.gen.ts'] }]);
  });

  test("the guard's list outlasts a sparse checkout, and loses what the settings exclude", async () => {
    const shop = await wiredShop();
    shop.git('sparse-checkout', 'set', '.claude', 'src/billing', 'src/db', 'tools');
    expect([shop.exists('src/api'), (await shop.refresh()).written]).toEqual([false, []]);
    shop.git('sparse-checkout', 'disable');
    shop.write({ '.claude/agent-team.yaml': 'exclude: [src/api]\n' });
    await shop.refresh();
    expect(JSON.parse(shop.read(RECORD))).not.toHaveProperty('outputs');
  });

  test('a new draft of an agent keeps its wiring', async () => {
    const shop = await wiredShop();
    shop.write({
      '../draft.json': { ...DB, name: 'shop-db', description: 'Alters tables.', sections: [DB_SECTIONS[0]] },
    });
    expect((await shop.cli('add', '../draft.json', '--yes')).status).toBe(0);
    expect(shop.read(DB_AGENT)).toMatch(/Alters tables[\s\S]*skills: \[shop-shared\]/);
    expect((await remove(shop)).removed).toContain(RECIPE_SKILL);
  });

  test('two branches that refresh different agents merge without conflict', async () => {
    const shop = await wiredShop();
    for (const [branch, from] of [
      ['one', BILLING.scope[0]],
      ['two', DB.scope[0]],
    ]) {
      shop.git('checkout', '-q', '-b', branch, 'main');
      move(shop, from.slice(0, -3), `src/${branch}`);
      shop.write({ [`src/${branch}/types.ts`]: '// Code generated by npm run gen. DO NOT EDIT.\n' });
      expect((await shop.refresh()).written).toHaveLength(5);
      shop.commit('Refresh');
    }
    shop.git('merge', '--no-edit', 'one');
    const edit = {
      cwd: shop.root,
      agent_type: 'shop-db',
      tool_name: 'Edit',
      tool_input: { file_path: 'src/one/types.ts' },
    };
    expect(whyRefused(edit, undefined)).toContain('is generated');
    expect([await shop.findings(), (await shop.refresh()).written]).toEqual([[], []]);
  });
});

describe('remove', () => {
  test('takes out all the wiring, and undo brings it back', async () => {
    const shop = await wiredShop();
    const before = snapshot(shop.root);
    expect([(await remove(shop)).kept, shop.exists('.claude')]).toEqual([[], false]);
    await shop.cli('undo', '--yes');
    expect(snapshot(shop.root)).toEqual(before);
  });

  test("takes an agent's own wiring with it, and the shared skill with the last that preloads it", async () => {
    const shop = await wiredShop();
    await remove(shop, 'db');
    expect([DB_RULE, RECIPE_SKILL, SHARED_SKILL].filter(shop.exists)).toEqual([SHARED_SKILL]);
    await remove(shop, 'billing');
    expect(shop.exists('.claude')).toBe(false);
  });

  test('keeps edited wiring, and the skill that a kept agent preloads', async () => {
    const shop = await wiredShop();
    shop.edit(AGENT, 'three', '3');
    shop.edit(DB_RULE, 'you edit', 'any work');
    expect((await remove(shop)).kept).toEqual([AGENT, DB_RULE, SHARED_SKILL]);
    expect(shop.teamFiles()).toEqual([AGENT, DB_RULE, SHARED_SKILL]);
  });
});

describe('the committed guard', () => {
  const refresh = async (shop) => (await shop.cli('refresh', '--yes', '--json')).json;

  test('comes and goes with its setting, and check tells when a refresh is due', async () => {
    const shop = await wiredShop();
    const before = snapshot(shop.root);
    shop.write(GUARD_SETTING);
    expect(await places(shop)).toEqual([`${AGENT} stale-wiring`, `${DB_AGENT} stale-wiring`]);
    expect(await refresh(shop)).toMatchObject({
      written: expect.arrayContaining([GUARD, AGENT, DB_AGENT]),
      findings: [],
    });
    expect(shop.read(GUARD).match(/require\("(?!fs"|path"|node:)/)).toBeNull();
    expect((await refresh(shop)).written).toEqual([]);
    shop.write({ '.claude/agent-team.yaml': null });
    await refresh(shop);
    expect(snapshot(shop.root)).toEqual(before);
  });

  test('is written with an mined team, once, and goes with undo and remove', async () => {
    const shop = project({ ...SHOP, ...GUARD_SETTING });
    const before = snapshot(shop.root);
    const generate = async () => (await shop.cli('generate', '--yes', '--json')).json.written;
    for (const verb of ['undo', 'remove']) {
      expect(await generate()).toContain(GUARD);
      expect([await generate(), (await shop.cli('check', '--json')).json.findings]).toEqual([[], []]);
      await shop.cli(verb, '--yes');
      expect(snapshot(shop.root)).toEqual(before);
    }
  });

  test('is brought back when missing, and kept when edited', async () => {
    const shop = await wiredShop();
    shop.write(GUARD_SETTING);
    await refresh(shop);
    shop.write({ [GUARD]: null });
    expect(await places(shop)).toContain(`${AGENT} stale-wiring`);
    expect((await refresh(shop)).written).toEqual([GUARD]);
    shop.edit(GUARD, /$/, '// Mine.\n');
    expect([(await refresh(shop)).written, (await remove(shop)).kept]).toEqual([[], [GUARD]]);
  });

  test("is not wired where someone else's file has its name", async () => {
    const shop = await wiredShop({ ...GUARD_SETTING, [GUARD]: 'mine' });
    expect(shop.reports.at(-1).notes).toEqual([expect.stringContaining('is not ours')]);
    expect([shop.read(GUARD), shop.read(AGENT).includes('hooks')]).toEqual(['mine', false]);
  });
});
