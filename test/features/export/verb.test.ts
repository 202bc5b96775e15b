import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation } from '../../support/conversation.js';
import { ALL_TOOLS, CHOICE, exportedShop, exportsOf } from '../../support/exported-team.js';
import { PAYMENTS, PAYMENTS_FILE } from '../../support/hand-written.js';
import { project } from '../../support/project.js';
import { RETRY_CLAIM, SHOP } from '../../support/shop.js';
import { AGENT } from '../../support/team.js';
import { SHARED_CLAIMS, SHARED_SKILL } from '../../support/wired-team.js';

const [BILLING, DB, REVIEWER] = ['shop-billing', 'shop-db', 'shop-reviewer'].map(exportsOf);
const FORMAT_1 = JSON.parse(fs.readFileSync(new URL('../../team/fixtures/format-1.json', import.meta.url), 'utf8'));

test('writes what each tool lacks and nothing else, and a second run changes nothing', async () => {
  const theirs = { 'AGENTS.md': '# Ours\n', 'GEMINI.md': '# Ours\n', 'opencode.json': '{}\n' };
  const shop = await exportedShop(ALL_TOOLS, theirs);
  const rules = ['shop-billing', 'shop-db'].flatMap((name) => [
    `.github/instructions/${name}.instructions.md`,
    `.cursor/rules/${name}.mdc`,
  ]);
  const agents = [BILLING, DB, REVIEWER].flatMap(Object.values);
  expect(shop.first.written.toSorted()).toEqual([CHOICE, ...agents, ...rules, '.cursor/rules/shop-shared.mdc'].sort());
  for (const path of Object.values(BILLING)) {
    expect(shop.parsed(path).body).toContain(RETRY_CLAIM.text);
    expect(shop.parsed(path).body.split(SHARED_CLAIMS[0].text)).toHaveLength(2);
  }
  for (const path of rules) expect(shop.read(path)).not.toContain(SHARED_CLAIMS[0].text);
  expect(shop.parsed(rules[0]).applyTo).toBe('src/billing/**/*');
  expect(shop.read('.cursor/rules/shop-shared.mdc')).toMatch(
    /^---\nglobs: src\/billing\/\*\*\/\*,src\/db\/\*\*\/\*\nalwaysApply: false\n---\n/,
  );
  expect((await shop.run('export', ...ALL_TOOLS)).written).toEqual([]);
  expect((await shop.run('refresh')).written).toEqual([]);
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
});

test("a reviewer is read-only in each tool's terms, with no key but the tool's own, and Codex comes with a warning", async () => {
  const shop = await exportedShop();
  const common = {
    description: 'Reviews a change for a missed driver.',
    body: expect.stringContaining('Change nothing'),
  };
  const named = { ...common, name: 'shop-reviewer' };
  const read = { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' };
  expect(Object.values(REVIEWER).map(shop.parsed)).toEqual([
    { ...named, tools: ['read', 'search'] },
    { ...named, readonly: true },
    { ...named, sandbox_mode: 'read-only' },
    { ...named, tools: ['read_file', 'grep_search', 'glob', 'list_directory'], max_turns: 60 },
    { ...common, mode: 'subagent', permission: { '*': 'deny', read, grep: 'allow', glob: 'allow' } },
  ]);
  expect(shop.first.notes.join()).toContain('Codex: Read-only is not enforced for shop-reviewer');
  expect(shop.parsed(BILLING.opencode).permission).toEqual({ webfetch: 'deny', websearch: 'deny', task: 'deny' });
});

test.each([
  ['tools: Read, mcp__db, mcp__docs__find', ['read', 'db/*', 'docs/find'], 'read-only'],
  ['disallowedTools: Write, Bash', ['read', 'search', 'web'], 'read-only'],
  ['tools: Read, Edit, Bash\npermissionMode: plan', ['read'], 'read-only'],
  ['tools: []', [], 'read-only'],
  ['tools: Write, Bash(git log *)', ['edit', 'execute'], undefined],
  ['effort: high', undefined, undefined],
])('an agent edited to have %j gets no more in another tool', async (keys, tools, sandbox) => {
  const shop = await exportedShop([]);
  shop.edit(AGENT, /^tools: .*/m, keys);
  await shop.run('export', 'copilot', 'codex');
  expect(shop.parsed(BILLING.copilot).tools).toEqual(tools);
  expect(shop.parsed(BILLING.codex).sandbox_mode).toBe(sandbox);
});

test("a skill of the user's that an agent preloads goes with it, and Cursor needs no copy of an agent that has none", async () => {
  const shop = await exportedShop([], {
    '.claude/skills/money/SKILL.md': '---\ndescription: Money.\n---\nRound half to even.\n',
  });
  shop.edit(AGENT, '[shop-shared]', '[money, plugin:other, ../../x, absent]');
  await shop.run('export', 'cursor');
  expect(shop.parsed(BILLING.cursor).body).toContain('## From `.claude/skills/money/SKILL.md`\n\nRound half to even.');
  shop.edit(AGENT, /^skills: .*\n/m, '');
  await shop.run('export');
  expect(shop.exists(BILLING.cursor)).toBe(false);
});

test('an @ is escaped only for the tool that would load a file', async () => {
  const shop = await exportedShop();
  await shop.run('remember', 'Ask @finance before a refund.', '--agent', 'billing');
  expect(shop.read(AGENT)).toContain('Ask \\@finance');
  for (const [tool, path] of Object.entries(BILLING))
    expect(shop.parsed(path).body).toContain(tool === 'cursor' ? 'Ask \\@finance' : 'Ask @finance');
});

test("an agent over a tool's limit is reported and not cut, and the other tools get it whole", async () => {
  const shop = await exportedShop(['copilot', 'codex']);
  const long = 'word '.repeat(6000).trim();
  shop.write({ [SHARED_SKILL]: `${shop.read(SHARED_SKILL)}\n${long}\n` });
  const { kept, notes } = await shop.run('export');
  expect(kept).toContain(AGENT);
  expect(notes[0]).toMatch(/not exported to .github\/agents.* 30\d{3} characters, and Copilot takes 30000/);
  expect(shop.exists(BILLING.copilot)).toBe(false);
  expect(shop.parsed(BILLING.codex).body).toContain(long);
  expect(await shop.staleExports()).toMatchObject([{ file: AGENT }, { file: '.claude/agents/shop-db.md' }]);
});

test.each([
  ['plan', "replace OpenCode's own agent"],
  ['Shop DB', 'has the same name'],
])('an agent renamed to %j takes the place of no other', async (name, cause) => {
  const shop = await exportedShop(['opencode']);
  shop.edit('.claude/agents/shop-reviewer.md', 'name: shop-reviewer', `name: ${name}`);
  expect(await shop.run('export')).toMatchObject({
    written: [REVIEWER.opencode],
    notes: [expect.stringContaining(cause)],
  });
});

test("a file that is not ours is kept and reported, and nothing is written through a link to another tool's folder", async () => {
  const shop = await exportedShop([], {
    [BILLING.gemini]: 'Mine.\n',
    '.gemini/agents/other.md': 'Mine.\n',
    '.opencode/x': '',
  });
  fs.symlinkSync('../.claude/agents', shop.path('.opencode/agents'));
  const { written, kept } = await shop.run('export', 'gemini', 'opencode');
  expect(written).toEqual([CHOICE, DB.gemini, REVIEWER.gemini]);
  expect(kept).toEqual([BILLING.gemini, BILLING.opencode, DB.opencode, REVIEWER.opencode]);
  expect((await shop.run('remember', 'Tools are pinned.', '--files', 'tools/gen.js')).written).toContain(
    '.gemini/agents/shop-tools.md',
  );
  await shop.run('remove');
  expect(fs.readdirSync(shop.path('.gemini/agents'))).toEqual(['other.md', 'shop-billing.md']);
});

test("--stop deletes one tool's exports but for an edited one, and later writes leave that tool alone", async () => {
  const shop = await exportedShop(['codex', 'gemini']);
  shop.edit(DB.codex, 'Changes tables.', 'Changes rows.');
  expect(await shop.run('export', '--stop', 'codex')).toMatchObject({
    written: [CHOICE, BILLING.codex, REVIEWER.codex],
    kept: [DB.codex],
  });
  shop.edit(AGENT, 'three times', 'thrice');
  expect((await shop.run('export')).written).toEqual([BILLING.gemini]);
  await shop.run('export', '--stop');
  expect([CHOICE, '.gemini'].filter(shop.exists)).toEqual([]);
});

test('bad input writes nothing and says what to do', async () => {
  const shop = await exportedShop([]);
  const known = 'copilot, cursor, codex, gemini and opencode';
  for (const args of [['codex', 'windsurf'], ['constructor'], []])
    expect(await shop.cli('export', ...args, '--yes')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(known),
    });
  expect((await shop.cli('export', 'codex')).status).toBe(2);
  expect((await shop.cli('export', 'Codex,gemini', '--dry-run', '--json')).json.written).toEqual([]);
  expect(shop.git('status', '--short')).toBe('');
  expect((await project(SHOP).cli('export', 'codex', '--yes')).stderr).toContain('There is no team to export');
});

test.each(['{', '{"tools": ["windsurf"]}', '[]'])(
  'the damaged choice %j stops export alone, and is reported',
  async (text) => {
    const shop = await exportedShop(['codex']);
    shop.write({ [CHOICE]: text });
    expect((await shop.run('export', 'gemini')).error).toContain(CHOICE);
    expect(await shop.staleExports()).toMatchObject([{ file: CHOICE }]);
    expect((await shop.run('remember', 'Refunds are manual.', '--agent', 'billing')).written).toContain(AGENT);
    expect(shop.read(CHOICE)).toBe(text);
  },
);

test('a team from release 0.1.0 is exported with its hand edits, its adopted agent and a rule', async () => {
  const shop = project(FORMAT_1);
  const { written } = (await shop.cli('export', 'copilot', '--yes', '--json')).json;
  const rule = '.github/instructions/shop-billing.instructions.md';
  expect(written).toEqual([CHOICE, exportsOf('payments').copilot, BILLING.copilot, rule]);
  expect(shop.read(rule)).toContain('Ask Finance first');
});

test('the slash command shows the plan with its cautions, and writes only after a yes', async () => {
  const shop = await exportedShop([]);
  const declining = conversation(shop, { answers: { export: 'cancel' } });
  expect(await declining.play('export', 'codex')).toContain('Cancelled');
  expect(declining.shown[0]).toMatch(/create {2}.codex.*Read-only is not enforced/s);
  expect(shop.exists('.codex')).toBe(false);
  expect(await conversation(shop, {}).play('export', 'codex')).toContain('Changed 4 files');
  expect(await conversation(shop, {}).play('export')).toContain('up to date');
  await conversation(shop, {}).play('export', 'codex --stop --yes');
  expect(shop.git('status', '--short')).toBe('');
});

test('generate mentions export only for a tool that shows signs of use', async () => {
  const closing = async (files) => (await project({ ...SHOP, ...files }).cli('generate', '--yes')).stdout;
  expect(await closing({ '.cursor/rules/a.mdc': '', 'GEMINI.md': '' })).toContain(
    '/agent-team-creator:export cursor gemini.',
  );
  expect(await closing({})).not.toContain(':export');
});

test('an agent that was written by hand and not adopted is named, and not exported', async () => {
  const { first } = await exportedShop(['opencode'], { [PAYMENTS_FILE]: PAYMENTS });
  expect(first.written).not.toContain(exportsOf('payments').opencode);
  expect(first.notes).toEqual([expect.stringContaining('Not exported, as written by hand: payments.')]);
});
