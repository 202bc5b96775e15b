import { format } from 'prettier';
import { expect, test } from 'vitest';
import { instructionItems } from '../../../src/drafting/briefs/instructions.js';
import { conversation } from '../../support/conversation.js';
import { CHOICE, exportedShop, exportsOf } from '../../support/exported-team.js';
import { AUDIT, PAYMENTS, PAYMENTS_FILE } from '../../support/hand-written.js';
import { billingDraft, BILLING as PROFILE, thinkers } from '../../support/shop.js';
import { AGENT, RECORD, RULE } from '../../support/team.js';
import { SHARED_SKILL } from '../../support/wired-team.js';

const BILLING = exportsOf('shop-billing');
const RULES = ['.github/instructions/shop-billing.instructions.md', '.cursor/rules/shop-billing.mdc'];
const COPIES = [...Object.values(BILLING), ...RULES].sort();
const filesOf = (findings) => findings.map(({ file }) => file);

test('check warns of the exports that a hand edit left behind, refresh carries it over, and undo takes that back', async () => {
  const shop = await exportedShop();
  shop.edit(AGENT, '## Traps\n', '## Traps\n\n- Refunds are manual.');
  expect(filesOf(await shop.staleExports())).toEqual(COPIES);
  expect((await shop.cli('check')).status).toBe(0);
  expect((await shop.cli('refresh', '--dry-run', '--json')).json.findings).toEqual([]);
  await shop.run('refresh');
  for (const path of COPIES) expect(shop.read(path)).toContain('Refunds are manual.');
  expect(await shop.staleExports()).toEqual([]);
  await shop.run('undo');
  expect(shop.git('diff', '--name-only')).toBe(AGENT);
});

test('a preview lists the exports that change, and shows the diff only once', async () => {
  const shop = await exportedShop();
  const { stdout } = await shop.cli('remember', 'Refunds are manual.', '--agent', 'shop-billing', '--dry-run');
  for (const path of COPIES) expect(stdout).toContain(`change  ${path}`);
  expect(stdout.match(/^\+\+\+ .*/gm)).toEqual([`+++ b/${AGENT}`]);
});

const play = (shop, script, ...command) => conversation(shop, { think: thinkers(script) }).play(...command);
const TAX_SCRIPT = {
  roster: {
    agents: [{ ...PROFILE, name: 'tax', description: 'Changes the generator.', domains: ['tax'], scope: ['tools/**'] }],
  },
};

test.each([
  [
    'add',
    'shop-tax',
    'three times',
    (shop) => {
      shop.write({ '../tax.json': billingDraft({ name: 'shop-tax' }) });
      return shop.run('add', '../tax.json');
    },
  ],
  [
    'remember',
    'shop-db',
    'Rows are never deleted.',
    (shop) => shop.run('remember', 'Rows are never deleted.', '--agent', 'db'),
  ],
  ['generate', 'shop-tools-tax', 'three times', (shop) => play(shop, TAX_SCRIPT, 'generate', 'tools')],
  [
    'agent --adopt',
    'payments',
    'src/billing',
    (shop) => {
      shop.write({ [PAYMENTS_FILE]: PAYMENTS });
      return play(shop, { audit: AUDIT }, 'agent', 'payments --adopt');
    },
  ],
  [
    'the slash command refresh',
    'shop-db',
    'for an hour',
    (shop) => {
      shop.edit(SHARED_SKILL, 'for a minute', 'for an hour');
      return play(shop, {}, 'refresh');
    },
  ],
  [
    'a repair by check --fix',
    'shop-billing',
    '"execute"',
    (shop) => {
      shop.edit(AGENT, /^tools: .*/m, 'tools: Read, bash');
      return shop.run('check', '--fix');
    },
  ],
])('%s carries the exports along', async (_, name, text, write) => {
  const shop = await exportedShop(['copilot']);
  await write(shop);
  expect(JSON.stringify(shop.parsed(exportsOf(name).copilot))).toContain(text);
  expect(await shop.staleExports()).toEqual([]);
});

test('a renamed agent takes its exports along, and a deleted one takes them away', async () => {
  const shop = await exportedShop();
  shop.edit(AGENT, 'name: shop-billing', 'name: shop-money');
  shop.move(AGENT, '.claude/agents/shop-money.md');
  await shop.run('refresh');
  const renamed = COPIES.map((path) => path.replace('billing', 'money'));
  expect([...COPIES, ...renamed].filter(shop.exists)).toEqual(renamed);
  shop.write({ '.claude/agents/shop-money.md': null });
  expect(filesOf(await shop.staleExports())).toEqual(expect.arrayContaining(renamed));
  await shop.run('refresh');
  expect(renamed.filter(shop.exists)).toEqual([]);
});

test('the rules follow a moved folder, and go when the user deletes the rule of Claude Code', async () => {
  const shop = await exportedShop(['copilot', 'cursor']);
  shop.commitMove('src/billing', 'src/money');
  await shop.run('refresh');
  expect(shop.parsed(RULES[0]).applyTo).toBe('src/money/**/*');
  shop.write({ [RULE]: null });
  await shop.run('refresh');
  expect(RULES.filter(shop.exists)).toEqual([]);
});

test('remove takes out the exports of one agent, or all of them with their folders and the choice of tools', async () => {
  const shop = await exportedShop();
  expect((await shop.run('remove', 'billing')).removed).toEqual(expect.arrayContaining(COPIES));
  expect(await shop.staleExports()).toEqual([]);
  await shop.run('remove');
  expect(['.claude', '.github', '.cursor', '.codex', '.gemini', '.opencode'].filter(shop.exists)).toEqual([]);
  await shop.run('undo');
  await shop.run('undo');
  expect(shop.git('status', '--short')).toBe('');
});

test('an edited export is never overwritten or deleted, and is a finding only once it is behind', async () => {
  const shop = await exportedShop(['gemini']);
  const edited = shop.edit(BILLING.gemini, 'max_turns: 100', 'max_turns: 20');
  expect(await shop.staleExports()).toEqual([]);
  expect((await shop.run('export')).kept).toEqual([BILLING.gemini]);
  const { notes } = await shop.run('remember', 'Refunds are manual.', '--agent', 'billing');
  expect(notes.join()).toContain(`${BILLING.gemini}: It is behind ${AGENT}, but was edited.`);
  expect(filesOf(await shop.staleExports())).toEqual([BILLING.gemini]);
  expect((await shop.run('remove')).kept).toEqual([BILLING.gemini]);
  expect(shop.read(BILLING.gemini)).toBe(edited);
});

test("a copy of an export is the user's, and so is an export without its notice", async () => {
  const shop = await exportedShop(['gemini']);
  shop.write({ '.gemini/agents/mine.md': shop.read(BILLING.gemini) });
  shop.edit(BILLING.gemini, /^# Exported by.*\n/m, '');
  shop.edit(AGENT, 'three times', 'thrice');
  expect((await shop.run('export')).written).toEqual([]);
});

test.each([
  ['a CRLF checkout', (text) => text.replaceAll('\n', '\r\n'), /./],
  ['a BOM', (text) => `\uFEFF${text}`, /^(?!\.claude\/.*\.md)/],
  ['a formatter', (text) => format(text, { parser: 'markdown', singleQuote: true }), /^(?!\.claude).*\.mdc?$/],
])("after %s in a teammate's clone, the exports are ours and up to date", async (_, change, which) => {
  const shop = await exportedShop();
  shop.edit(AGENT, 'must be idempotent', "*must* be idempotent, and that's __final__");
  await shop.run('refresh');
  for (const path of shop
    .git('ls-files', '.[a-z]*')
    .split('\n')
    .filter((each) => which.test(each)))
    shop.write({ [path]: await change(shop.read(path)) });
  shop.write({ '.agent-team': null });
  expect(await shop.staleExports()).toEqual([]);
  expect(await shop.run('export')).toMatchObject({ written: [], kept: [] });
  shop.edit(AGENT, 'three times', 'thrice');
  expect((await shop.run('export')).written.toSorted()).toEqual(COPIES);
});

test.each([
  [RECORD, '{'],
  [AGENT, '<<<<<<< ours\n=======\n>>>>>>> theirs\n'],
  [AGENT, '---\nname: shop-billing\n---\nNo description.\n'],
  [SHARED_SKILL, '<<<<<<< ours\n'],
])('while %s cannot be read, its exports stay as they are', async (file, text) => {
  const shop = await exportedShop();
  shop.write({ [file]: text });
  const { written, notes } = await shop.run('export');
  expect(written.filter((path) => COPIES.includes(path))).toEqual([]);
  expect(notes.join()).toContain('shop-billing is left out');
});

test.each([
  ['left as it is', () => {}],
  [
    'settled by taking one side of the notice',
    (shop) => shop.edit(BILLING.codex, /^<{7}.*\n(.*\n)={7}\n.*\n>{7}.*\n/, '$1'),
  ],
])('a merge conflict in an export, %s, is mended by a refresh', async (_, settle) => {
  const shop = await exportedShop(['codex']);
  const commitEdit = async (from, to) => {
    shop.edit(AGENT, from, to);
    await shop.run('export');
    shop.commit('Reword');
  };
  shop.git('branch', 'other');
  await commitEdit('Finish the whole change', 'Finish it');
  shop.git('checkout', '-q', 'other');
  await commitEdit('three times', 'thrice');
  expect(() => shop.git('merge', 'main')).toThrow();
  settle(shop);
  expect(filesOf(await shop.staleExports())).toEqual([BILLING.codex]);
  await shop.run('refresh');
  expect(shop.parsed(BILLING.codex).body).toMatch(/Finish it.*thrice/s);
  expect(await shop.run('export')).toMatchObject({ written: [], kept: [] });
});

test('the slash command generate reports an export that it could not write, and says to commit the others', async () => {
  const shop = await exportedShop(['gemini'], { '.gemini/agents/shop-tools-tax.md': 'Mine.\n' });
  const closing = await play(shop, TAX_SCRIPT, 'generate', 'tools');
  expect(closing).toMatch(/shop-tools-tax.md: It is not ours.*commit what changed in .gemini\/agents/s);
});

test('a missing export is a finding, unless git ignores it', async () => {
  const shop = await exportedShop(['codex', 'gemini'], { '.gitignore': '.gemini/\n' });
  expect(shop.first.notes.join()).toContain('git ignores .gemini/agents');
  shop.write({ '.gemini': null, [BILLING.codex]: null });
  expect(await shop.staleExports()).toMatchObject([
    { file: AGENT, message: `Its export ${BILLING.codex} is missing.` },
  ]);
  expect((await shop.run('export')).written).toEqual(expect.arrayContaining([BILLING.codex, BILLING.gemini]));
  expect(JSON.parse(shop.read(CHOICE))).toEqual({ tools: ['codex', 'gemini'] });
});

test("exports are not taken for the project's own guidance, nor mined for files that change together", async () => {
  const shop = await exportedShop(undefined, { '.cursor/rules/ours.mdc': 'Keep each charge idempotent.\n' });
  for (let round = 0; round < 12; round++) {
    shop.edit(AGENT, '## Traps\n', `## Traps\n\n- Note ${round}.`);
    await shop.run('export');
    shop.commit(`Add note ${round}`);
  }
  const guidance = instructionItems(await shop.open(), 'charge idempotent').join();
  expect(guidance.match(/\.cursor\S+mdc/g)).toEqual(['.cursor/rules/ours.mdc']);
  expect(JSON.stringify((await shop.cli('scan', '--json')).json.facts)).not.toContain('shop-billing');
});

test('a new agent is exported with the fields that the user asked for', async () => {
  const shop = await exportedShop(['codex']);
  await play(shop, TAX_SCRIPT, 'agent', 'one for the generator permissionMode: plan');
  expect(shop.parsed(exportsOf('shop-tax').codex).sandbox_mode).toBe('read-only');
});

test("Copilot's copy has the file name of the agent, or Copilot would list both; a change of letter case blocks nothing", async () => {
  const shop = await exportedShop(['copilot']);
  shop.move(AGENT, '.claude/agents/Money.md');
  await shop.run('refresh');
  expect(shop.parsed(exportsOf('Money').copilot).name).toBe('shop-billing');
  shop.move('.claude/agents/Money.md', '.claude/agents/money.md');
  expect((await shop.run('refresh')).written).toContain(exportsOf('Money').copilot);
});

test('conflict markers that someone typed into an export are an edit like any other', async () => {
  const shop = await exportedShop(['gemini']);
  const edited = `${shop.read(BILLING.gemini)}\n<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> other\n`;
  shop.write({ [BILLING.gemini]: edited });
  await shop.run('refresh');
  expect(shop.read(BILLING.gemini)).toBe(edited);
});

test('exports whose choice of tools is lost are still checked and removed', async () => {
  const shop = await exportedShop(['codex']);
  shop.write({ [CHOICE]: null });
  shop.edit(AGENT, '## Traps\n', '## Traps\n\n- Refunds are manual.');
  expect(filesOf(await shop.staleExports())).toEqual([BILLING.codex]);
  await shop.run('remove');
  expect(shop.exists('.codex')).toBe(false);
});

test('a BOM is no edit, so remove deletes the agent with its exports', async () => {
  const shop = await exportedShop(['codex']);
  shop.write({ [AGENT]: `\uFEFF${shop.read(AGENT)}` });
  expect((await shop.run('remove')).removed).toEqual(expect.arrayContaining([AGENT, BILLING.codex]));
});

test('in OpenCode a reviewer that may use the web is still denied every other tool', async () => {
  const shop = await exportedShop(['opencode']);
  shop.edit('.claude/agents/shop-reviewer.md', 'Grep, Glob', 'Grep, WebFetch');
  await shop.run('refresh');
  const { permission } = shop.parsed(exportsOf('shop-reviewer').opencode);
  expect(permission).toMatchObject({ '*': 'deny', grep: 'allow', webfetch: 'ask' });
});

test("a preloaded skill's own folder is spelt out, as only Claude Code fills that in", async () => {
  const skill = `---\ndescription: Counts.\n---\nRun \${CLAUDE_SKILL_DIR}/count.sh.\n`;
  const shop = await exportedShop(['codex'], { '.claude/skills/count/SKILL.md': skill });
  shop.edit(AGENT, 'skills: [', 'skills: [count, ');
  await shop.run('refresh');
  expect(shop.parsed(BILLING.codex).body).toContain('Run .claude/skills/count/count.sh.');
});
