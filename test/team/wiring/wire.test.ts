import fs from 'node:fs';
import { estimateTokenCount } from 'tokenx';
import { describe, expect, test } from 'vitest';
import { recipeName } from '../../../src/team/wiring/recipe-name.js';
import { conversation } from '../../support/conversation.js';
import { project, writeFiles } from '../../support/project.js';
import { BILLING, REVIEWER, SHOP, thinkers } from '../../support/shop.js';
import { AGENT, fullDraft, RECORD, RULE, shopWithAgent } from '../../support/team.js';
import {
  BILLING_SECTIONS,
  DB,
  DB_AGENT,
  DB_RULE,
  DB_SECTIONS,
  drafted,
  RECIPE_SKILL,
  SHARED_CLAIMS,
  SHARED_RULE,
  SHARED_SKILL,
  STEPS,
  wiredShop,
} from '../../support/wired-team.js';

const holding = (shop, text) =>
  shop.teamFiles().filter((file) => file.endsWith('.md') && shop.read(file).includes(text));
const claimsSaying = (...texts) => texts.map((text) => ({ text, anchors: [{ path: 'package.json' }] }));
const sharing = (claims, second = DB) => [
  drafted(BILLING, [BILLING_SECTIONS[0], { title: 'Everywhere', claims }]),
  drafted(second, [DB_SECTIONS[0], { title: 'Everywhere', claims }]),
];

test('shared claims stand in the skill and its rule, a recipe in its agent, and fresh wiring needs no repair', async () => {
  const shop = await wiredShop();
  expect(holding(shop, SHARED_CLAIMS[0].text)).toEqual([SHARED_RULE, SHARED_SKILL]);
  expect(holding(shop, 'skills: [shop-shared]')).toEqual([AGENT, DB_AGENT]);
  expect(holding(shop, STEPS[0].text)).toEqual([DB_AGENT]);
  expect(shop.read(RECIPE_SKILL)).toContain('context: fork\nagent: shop-db\n');
  expect((await shop.cli('check', '--json')).json).toMatchObject({ findings: [], checked: { agents: 2, claims: 9 } });
  expect((await shop.refresh()).written).toEqual([]);
});

test('a run shows the servers in the roster, takes the name of a recipe from the drafter, and lists the wiring', async () => {
  const shop = project({ ...SHOP, '.mcp.json': { mcpServers: { pay: { url: 'https://mcp.stripe.com' } } } });
  const draft = (brief) => ({ sections: brief.includes('task draft-shop-db') ? DB_SECTIONS : BILLING_SECTIONS });
  const chat = conversation(shop, { think: thinkers({ roster: { agents: [BILLING, DB] }, draft }) });
  const summary = await chat.play('generate');
  expect(chat.shown[0].match(/\*\*shop-\w+|MCP servers: .*/g)).toEqual([
    '**shop-billing',
    'MCP servers: pay',
    '**shop-db',
  ]);
  for (const part of [SHARED_SKILL, DB_RULE, '/add-table runs', 'MCP servers: pay']) expect(summary).toContain(part);
  await shop.cli('undo', '--yes');
  expect(shop.exists('.claude')).toBe(false);
});

test('add writes an agent with its rule but no recipe skill, and a refresh adds none', async () => {
  const shop = await shopWithAgent();
  expect((await shop.refresh()).json.written).toEqual([]);
  expect((await shop.add(fullDraft({ name: 'shop-db', sections: DB_SECTIONS }))).json.written).toEqual([
    DB_AGENT,
    RECORD.replace('billing', 'db'),
    DB_RULE,
  ]);
  expect((await shop.refresh()).json.written).toEqual([]);
});

describe('the shared skill', () => {
  test.each([
    ['two claims', sharing(SHARED_CLAIMS.slice(1))],
    ['three short claims', sharing(claimsSaying('One.', 'Two.', 'Three.'))],
    ['a specialist and its reviewer', sharing(SHARED_CLAIMS, REVIEWER)],
    ['all that an agent knows', [drafted(BILLING, BILLING_SECTIONS), drafted(DB, [DB_SECTIONS[1]])]],
  ])('is not written for %s', async (_, agents) => {
    expect((await wiredShop({}, agents)).exists(SHARED_SKILL)).toBe(false);
  });

  test('leaves in the agents any claim that a skill would run or fill in', async () => {
    const live = claimsSaying('Never write !`date` in a page.', 'Postgres counts from $1.');
    const own = (name) => ({ title: 'More', claims: claimsSaying(`Of ${name}.`, `Also of ${name}.`) });
    const common = { title: 'Everywhere', claims: [...SHARED_CLAIMS, ...live] };
    const shop = await wiredShop({}, [drafted(BILLING, [own('billing'), common]), drafted(DB, [own('db'), common])]);
    expect(holding(shop, SHARED_CLAIMS[0].text)).toEqual([SHARED_RULE, SHARED_SKILL]);
    for (const { text } of live) expect(holding(shop, text)).toEqual([AGENT, DB_AGENT]);
  });

  test('keeps to its budget, and what does not fit stays in the agents', async () => {
    const many = (word) => claimsSaying(...Array.from({ length: 20 }, (_, n) => `${word} ${n} ${'表'.repeat(500)}`));
    const agents = [BILLING, DB].map((each) =>
      drafted(each, [{ title: 'All', claims: [...many('Both'), ...many(each.name)] }]),
    );
    const shop = await wiredShop({}, agents);
    expect(estimateTokenCount(shop.read(SHARED_SKILL))).toBeLessThanOrEqual(5000);
    expect(holding(shop, 'Both 19 ')).toEqual([AGENT, DB_AGENT]);
  });

  test('is preloaded by a later agent that has all its claims, and by no other', async () => {
    const shop = await wiredShop();
    const fewer = [BILLING_SECTIONS[0], { title: 'Everywhere', claims: SHARED_CLAIMS.slice(1) }];
    await shop.deliver([
      drafted({ ...BILLING, name: 'tax' }, BILLING_SECTIONS),
      drafted({ ...BILLING, name: 'vat' }, fewer),
    ]);
    expect(
      holding(shop, 'skills: [')
        .map((file) => /shop-(\w+)/.exec(file)[1])
        .sort(),
    ).toEqual(['billing', 'db', 'tax']);
  });
});

test.each([
  [{ title: 'Anything', skill: '/add-migration' }, 'add-migration'],
  [{ title: 'Adding an RPC' }, 'add-rpc'],
  [{ title: 'To add or change a locale (three files)' }, 'add-locale'],
  [{ title: 'Schema or stored-data change', skill: 'review' }, 'change-schema'],
  [{ title: 'New endpoint', skill: '../up' }, 'add-endpoint'],
  [{ title: 'Verify' }, undefined],
  [{ title: 'Constructor order' }, undefined],
])('the recipe %j is called %s', (section, name) => {
  expect(recipeName(section)).toBe(name);
});

describe('what is not ours', () => {
  test.each([
    '.claude/skills/Add-Table/notes.txt',
    '.claude/commands/db/add-table.md',
    '../home/.claude/skills/add-table/SKILL.md',
  ])('a recipe gives way to %s', async (file) => {
    const shop = project({ ...SHOP, [file]: 'mine' });
    const think = thinkers({ roster: { agents: [DB] }, draft: { sections: DB_SECTIONS } });
    expect(await conversation(shop, { think }).play('generate')).toContain('/shop-db-add-table runs');
    expect([shop.read(file), shop.exists(RECIPE_SKILL)]).toEqual(['mine', false]);
  });

  test('a rule and a skill of the same names are left as they are, also by refresh and remove', async () => {
    const shop = await wiredShop({ [DB_RULE]: 'mine', [SHARED_SKILL]: 'mine' });
    expect(shop.read(DB_AGENT)).toContain('skills: [shop-shared-claims]');
    await shop.refresh();
    await shop.cli('remove', '--yes');
    expect(shop.teamFiles().map(shop.read)).toEqual(['mine', 'mine']);
  });

  test('a skills folder that leads outside the project gets nothing, and the agents keep their claims', async () => {
    const shop = await wiredShop({}, []);
    writeFiles(shop.home, { 'elsewhere/a.txt': '' });
    fs.mkdirSync(shop.path('.claude'));
    fs.symlinkSync(`${shop.home}/elsewhere`, shop.path('.claude/skills'));
    await shop.deliver(sharing(SHARED_CLAIMS));
    expect(fs.readdirSync(`${shop.home}/elsewhere`)).toEqual(['a.txt']);
    expect(holding(shop, SHARED_CLAIMS[0].text)).toEqual([AGENT, DB_AGENT]);
  });
});

test('a specialist for the whole project gets a rule, and a reviewer gets none', async () => {
  const agents = [
    { ...REVIEWER, scope: ['src/db/**'] },
    { ...BILLING, scope: ['**'] },
  ];
  const shop = await wiredShop(
    {},
    agents.map((each) => drafted(each, BILLING_SECTIONS)),
  );
  expect(shop.teamFiles().filter((file) => file.includes('/rules/'))).toEqual([RULE]);
});
