import fs from 'node:fs';
import { expect, test } from 'vitest';
import { normalisePath, pathMatcher } from '../../src/repo/paths.js';
import { findRoot } from '../../src/repo/root.js';
import { project, writeFiles } from '../support/project.js';

test.each([true, false])('lists what is on disk and not ignored (git: %s)', async (git) => {
  const shop = project({ '.gitignore': 'dist/\n', 'a.ts': '', 'gone.ts': '', 'dist/a.js': '', 'é/ü.ts': '' }, { git });
  shop.write({ 'gone.ts': null, 'new.ts': '', '.agent-team/run.json': '' });
  expect((await shop.open()).files).toEqual(['.gitignore', 'a.ts', 'new.ts', 'é/ü.ts']);
});

test('reads a BOM, CRLF and UTF-16 as plain text, and says why it skips a binary file', async () => {
  const repo = await project({
    'bom.txt': '\ufeffa\r\nb',
    'wide.txt': Buffer.from('\ufeffa\r\nb', 'utf16le'),
    'image.png': Buffer.from([137, 0, 1]),
  }).open();
  expect(['bom.txt', 'wide.txt', 'image.png'].map((path) => repo.read(path))).toEqual(['a\nb', 'a\nb', undefined]);
  expect([...repo.skipped]).toEqual([['image.png', 'it is binary']]);
});

test('follows a link only to a listed file', async () => {
  const shop = project({ '.gitignore': '.env\n', '.env': 'secret', 'AGENTS.md': 'rules' });
  writeFiles(shop.home, { key: 'secret' });
  const links = { 'CLAUDE.md': 'AGENTS.md', env: '.env', key: '../home/key', loop: 'loop' };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, shop.path(link));
  const repo = await shop.open();
  expect(Object.keys(links).map((path) => repo.read(path))).toEqual(['rules', undefined, undefined, undefined]);
});

test('tells a path outside a sparse checkout or excluded by the settings from a missing one', async () => {
  const shop = project({ 'a/x.ts': '', 'b/y.ts': '', 'c/z.ts': '', '.claude/agent-team.yaml': 'exclude: [c]' });
  shop.git('sparse-checkout', 'set', 'a', 'c', '.claude');
  const repo = await shop.open();
  expect(['b', 'b/y.ts', 'c/z.ts', 'a/missing.ts'].map((path) => repo.whyUnseen(path))).toEqual([
    'it is outside the sparse checkout',
    'it is outside the sparse checkout',
    'the settings exclude it',
    undefined,
  ]);
});

test('a misspelt setting is refused with the file and the settings that exist', async () => {
  await expect(project({ '.claude/agent-team.yaml': 'teamsize: 2' }).open()).rejects.toThrow(
    /agent-team\.yaml.*teamsize.*teamSize/,
  );
});

test('brackets and parentheses in a pattern are literal', () => {
  const matches = pathMatcher(['app/(shop)/[id]/*.tsx', 'db/{a,b}', '!db/b/old']);
  const paths = ['app/(shop)/[id]/page.tsx', 'app/shop/i/page.tsx', 'db/a/x/y.go', 'db/b/old/y.go', 'db/c/y.go'];
  expect(paths.filter(matches)).toEqual(['app/(shop)/[id]/page.tsx', 'db/a/x/y.go']);
});

test('a path that leaves the project has no normal form', () => {
  expect(['./a//b/', 'a/..', 'a\\b', '../a', '/etc', 'C:/x', '~/x'].map(normalisePath)).toEqual([
    'a/b',
    '.',
    'a/b',
    ...Array(4).fill(undefined),
  ]);
});

test('the project is the nearest folder with records, else the top of the work tree', () => {
  const shop = project({ 'web/.claude/agent-team/a.json': '{}', 'web/src/a.ts': '', 'api/src/a.ts': '' });
  expect([findRoot(shop.path('web/src')), findRoot(shop.path('api/src'))]).toEqual([shop.path('web'), shop.root]);
});

test('records above a nested repository count, but not those above a worktree', () => {
  const shop = project({ 'a.ts': '' });
  shop.git('init', '-q', 'nested');
  shop.git('worktree', 'add', '-q', 'branch');
  expect(findRoot(shop.path('nested'))).toBe(shop.path('nested'));
  shop.write({ '.claude/agent-team/a.json': '{}' });
  expect([findRoot(shop.path('nested')), findRoot(shop.path('branch'))]).toEqual([shop.root, shop.path('branch')]);
});

test('a program named git in the project is not run, even where the working folder is searched first', () => {
  const shop = project({ git: '#!/bin/sh\ntouch ran\n', 'a.js': '' });
  fs.chmodSync(shop.path('git'), 0o755);
  shop.env.PATH = `.:${shop.env.PATH}`;
  expect(shop.spawnCli('scan', '--json').json.files).toBe(2);
  expect(shop.exists('ran')).toBe(false);
});
