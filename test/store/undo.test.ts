import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStored } from '../../src/repo/stored.js';
import { applyChanges } from '../../src/store/apply.js';
import { beginEntry } from '../../src/store/journal.js';
import { undoChanges } from '../../src/store/undo.js';
import { project } from '../support/project.js';
import { snapshot } from '../support/snapshot.js';
import { CREATED, DELETED, EDITED, PLAN, plannedProject } from './plan.js';

const undo = (shop) => applyChanges(shop.root, undoChanges(shop.root), 'undo');
const set = (shop, texts) =>
  applyChanges(
    shop.root,
    Object.entries(texts).map(([path, after]) => ({ path, before: readStored(shop.root, path), after })),
    'test',
  );

test('undo brings back bytes and modes, takes away new folders, and then has nothing to do', async () => {
  const shop = plannedProject();
  const before = snapshot(shop.root);
  await applyChanges(shop.root, PLAN, 'test');
  expect((await shop.cli('undo', '--yes', '--json')).json.written).toEqual([CREATED, DELETED, EDITED]);
  expect(snapshot(shop.root)).toEqual(before);
  expect((await shop.cli('undo', '--yes', '--json')).json.written).toEqual([]);
});

test('undo writes nothing with --dry-run, or with neither --yes nor a terminal', async () => {
  const shop = plannedProject();
  await applyChanges(shop.root, PLAN, 'test');
  const written = snapshot(shop.root);
  expect([(await shop.cli('undo', '--dry-run')).status, (await shop.cli('undo')).status]).toEqual([0, 2]);
  expect(snapshot(shop.root)).toEqual(written);
});

test.each([CREATED, DELETED, EDITED])('undo refuses as a whole when %s has changed since', async (file) => {
  const shop = plannedProject();
  await applyChanges(shop.root, PLAN, 'test');
  shop.write({ [file]: 'mine' });
  const edited = snapshot(shop.root);
  expect(await shop.cli('undo', '--yes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${file} has changed`),
  });
  expect(snapshot(shop.root)).toEqual(edited);
});

test('an undo is refused when another write came after its preview', async () => {
  const shop = project({}, { git: false });
  await set(shop, { a: 'first' });
  const previewed = undoChanges(shop.root);
  await set(shop, { b: 'second' });
  await expect(applyChanges(shop.root, previewed, 'undo')).rejects.toThrow('Another write came');
  expect(shop.read('a')).toBe('first');
});

test("undo keeps a new folder that now holds the user's file", async () => {
  const shop = project({}, { git: false });
  await set(shop, { [EDITED]: 'first' });
  shop.write({ '.claude/agents/mine.md': 'mine' });
  await undo(shop);
  expect(fs.readdirSync(shop.path('.claude/agents'))).toEqual(['mine.md']);
});

test('on another branch undo refuses, and still takes the write back where it stands', async () => {
  const shop = project({ 'README.md': 'Shop' });
  await set(shop, { [EDITED]: 'first' });
  shop.commit('First');
  shop.git('checkout', '-qb', 'other');
  await set(shop, { [EDITED]: 'second' });
  shop.commit('Second');
  shop.git('checkout', '-q', '-');
  const before = snapshot(shop.root);
  expect(await shop.cli('undo', '--yes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another branch'),
  });
  expect(snapshot(shop.root)).toEqual(before);
  shop.git('checkout', '-q', 'other');
  await undo(shop);
  expect(shop.read(EDITED)).toBe('first');
});

test('undo goes past a reverted write only once the user has deleted the journal file that it names', async () => {
  const shop = project({}, { git: false });
  await set(shop, { [EDITED]: 'first' });
  await set(shop, { [EDITED]: 'second' });
  shop.write({ [EDITED]: 'first' });
  const { stderr } = await shop.cli('undo', '--yes');
  expect(shop.read(EDITED)).toBe('first');
  fs.rmSync(shop.path(/\S+\.json/.exec(stderr)[0]));
  await undo(shop);
  expect(shop.exists(EDITED)).toBe(false);
});

test('undoing the deletion of a link brings back the link', async () => {
  const shop = project({ 'docs/agent.md': 'text', '.claude/agents/other.md': '' }, { git: false });
  fs.symlinkSync('../../docs/agent.md', shop.path(DELETED));
  const before = snapshot(shop.root);
  await set(shop, { [DELETED]: null });
  expect([shop.exists(DELETED), shop.read('docs/agent.md')]).toEqual([false, 'text']);
  await undo(shop);
  expect(snapshot(shop.root)).toEqual(before);
});

test('the last twenty writes can be undone', async () => {
  const shop = project({}, { git: false });
  for (let count = 1; count <= 22; count++) await set(shop, { a: `${count}` });
  while ((await undo(shop)).length > 0);
  expect(shop.read('a')).toBe('2');
});

test('a damaged journal is named, and nothing changes', async () => {
  const shop = project({}, { git: false });
  await set(shop, { a: 'text' });
  shop.write({ '.agent-team/journal/1.json': '{"version": 1, "cha' });
  expect(await shop.cli('undo', '--yes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('journal/1.json is damaged'),
  });
  expect(shop.read('a')).toBe('text');
});

test('any series of writes is undone state by state', async () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom('\uFEFF', '\r\n', '\n', '\0', '\uD83D'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  });
  const plan = fc.dictionary(
    fc.constantFrom(CREATED, DELETED, EDITED, '.claude/skills/a b/SKILL.md'),
    fc.option(text, { freq: 3 }),
  );
  const property = fc.asyncProperty(fc.array(plan, { maxLength: 5 }), async (plans) => {
    const shop = plannedProject();
    const states = [];
    for (const texts of plans) {
      const state = snapshot(shop.root);
      if ((await set(shop, texts)).length > 0) states.unshift(state);
    }
    for (const state of states) {
      await undo(shop);
      expect(snapshot(shop.root)).toEqual(state);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a dry run shows the rollback of an interrupted write, and leaves it to the real undo', async () => {
  const shop = plannedProject();
  beginEntry(shop.root, { version: 1, label: 'generate', changes: PLAN, folders: [] });
  shop.write({ [CREATED]: '{}\n' });
  expect((await shop.cli('undo', '--dry-run')).stdout).toMatch(new RegExp(`interrupted.*\n  delete  ${CREATED}`));
  expect(shop.exists(CREATED)).toBe(true);
  expect((await shop.cli('undo', '--json')).json.written).toEqual([CREATED]);
});
