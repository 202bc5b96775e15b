import fs from 'node:fs';
import { expect, test } from 'vitest';
import { applyChanges } from '../../src/store/apply.js';
import { recover } from '../../src/store/recover.js';
import { project } from '../support/project.js';
import { snapshot } from '../support/snapshot.js';
import { CREATED, DELETED, EDITED, PLAN, plannedProject } from './plan.js';

const create = (path, after = 'text') => ({ path, before: null, after });

test('a plan is written, modes are kept, and git sees nothing of the journal', async () => {
  const shop = plannedProject({ git: true });
  shop.commit('Set the modes');
  expect(await applyChanges(shop.root, PLAN, 'test')).toEqual([CREATED, DELETED, EDITED]);
  expect(snapshot(shop.root)[EDITED]).toBe('600 new text\n');
  expect(shop.git('status', '--porcelain', '-uall').split(/\n ?/)).toEqual([
    `D ${DELETED}`,
    `M ${EDITED}`,
    `?? ${CREATED}`,
  ]);
});

test('a plan that changes nothing leaves no trace', async () => {
  const shop = project({ a: 'same' }, { git: false });
  expect(await applyChanges(shop.root, [{ path: 'a', before: 'same', after: 'same' }], 'test')).toEqual([]);
  expect(fs.readdirSync(shop.root)).toEqual(['a']);
});

test.each([
  ['edited', { [EDITED]: 'mine' }],
  ['saved with other line ends', { [EDITED]: '\uFEFFcafé\nmixed\n' }],
  ['deleted', { [EDITED]: null }],
  ['created', { [CREATED]: '' }],
  ['saved as UTF-16', { [DELETED]: Buffer.from('\uFEFFno line end', 'utf16le') }],
])('a file %s after the preview stops the whole write', async (_, edit) => {
  const shop = plannedProject();
  shop.write(edit);
  const before = snapshot(shop.root);
  await expect(applyChanges(shop.root, PLAN, 'test')).rejects.toThrow(Object.keys(edit)[0]);
  expect(snapshot(shop.root)).toEqual(before);
});

test.each([
  ['a path above the project', [create('../outside')], /not a plain path/],
  ["a path in git's folder", [create('.git/hooks/pre-commit')], /git's own folder/],
  ['two names that differ in letter case', [create('a.md'), create('A.md')], /are one file/],
  ['a file and a folder of one name', [create('a'), create('a/b')], /a is not a regular file/],
  ['a name that is too long', [create('a'), create(`b/${'n'.repeat(250)}`)], /ENAMETOOLONG/],
  ['a text over 4 MiB', [create('a', 'x'.repeat(4 * 1024 * 1024 + 1))], /larger than 4 MiB/],
])('%s is refused, and nothing changes', async (_, changes, message) => {
  const shop = project({}, { git: false });
  await expect(applyChanges(shop.root, changes, 'test')).rejects.toThrow(message);
  expect(snapshot(shop.root)).toEqual({});
});

test.each(['.claude', '.claude/agents', '.agent-team', '.agent-team/journal'])(
  'a link at %s that leaves the project is refused',
  async (link) => {
    const shop = project({}, { git: false });
    fs.mkdirSync(shop.path(`${link}/..`), { recursive: true });
    fs.symlinkSync(shop.home, shop.path(link));
    await expect(applyChanges(shop.root, [create(EDITED)], 'test')).rejects.toThrow(/link/);
    expect(fs.readdirSync(shop.home)).toEqual([]);
    expect(shop.exists(EDITED)).toBe(false);
  },
);

test('a link to nothing is refused', async () => {
  const shop = project({}, { git: false });
  fs.symlinkSync('gone', shop.path('.claude'));
  await expect(applyChanges(shop.root, [create(EDITED)], 'test')).rejects.toThrow('a link to nothing');
});

test('links within the project are written through, and stay links', async () => {
  const shop = project({ 'config/agents/other.md': 'other', 'docs/agent.md': 'old' }, { git: false });
  fs.symlinkSync('config', shop.path('.claude'));
  fs.symlinkSync('../../docs/agent.md', shop.path(EDITED));
  await applyChanges(shop.root, [create(CREATED), { path: EDITED, before: 'old', after: 'new' }], 'test');
  expect(snapshot(shop.root)).toMatchObject({
    '.claude': 'link to config',
    'config/agents/edited.md': 'link to ../../docs/agent.md',
  });
  expect([shop.read('docs/agent.md'), shop.read('config/agent-team/created.json')]).toEqual(['new', 'text']);
});

test('an unfinished write that came with a clone is not acted on', async () => {
  const changes = [{ path: 'a', before: 'theirs', after: 'mine' }, create('b')];
  const shop = project({
    a: 'mine',
    '.agent-team/journal/pending.json': { version: 1, label: 'test', changes, folders: [] },
  });
  await expect(recover(shop.root)).rejects.toThrow('is tracked by git');
  expect(shop.read('a')).toBe('mine');
});
