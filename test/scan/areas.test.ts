import { expect, test } from 'vitest';
import { addCommits, grid, mined, minedFromFiles, times } from '../support/mining.js';
import { project } from '../support/project.js';

const FILES = ['a.ts', 'b.ts', 'c.ts'];
const FOLDERS = ['proto', 'server', 'store', 'web'];
const scopesAfter = async (commits) =>
  (await mined(addCommits(project(grid(FOLDERS, FILES)), commits))).areas.map(({ scope }) => scope);

test('folders that change together are one area, and the busiest comes first', async () => {
  const scopes = await scopesAfter([
    ...times(12, () => ({ files: ['web/a.ts'] })),
    ...times(6, () => ({ files: ['server/a.ts', 'proto/a.ts'] })),
    ...times(2, () => ({ files: ['server/b.ts'] })),
  ]);
  expect(scopes).toEqual([['web/**'], ['server/**', 'proto/**'], ['store/**']]);
});

test('updates of every manifest join nothing', async () => {
  const scopes = await scopesAfter([
    ...times(12, () => ({ files: ['web/a.ts'] })),
    ...times(8, () => ({ files: ['server/package.json', 'store/package.json'] })),
  ]);
  expect(scopes).toHaveLength(4);
});

test('without history each package is an area with a name of its own, and docs are none', async () => {
  const { areas } = await minedFromFiles(grid(['apps/admin', 'packages/admin', 'packages/ui', 'docs'], FILES));
  expect(areas.map(({ name }) => name)).toEqual(['admin', 'packages-admin', 'ui']);
});

test("an area without tests of its own has the project's test folder", async () => {
  const { areas } = await minedFromFiles({ ...grid(['api', 'web', 'tests'], FILES), 'web/a.test.ts': '' });
  expect(areas.map(({ tests }) => tests)).toEqual([['tests/**'], []]);
});

test('files at the root are named for that when a layout folder is already the core', async () => {
  const atRoot = Object.fromEntries(FILES.map((file) => [file, 'export {};\n']));
  const { areas } = await minedFromFiles({ ...grid(['src'], [...FILES, 'd.ts', 'e.ts']), ...atRoot });
  expect(areas.map(({ name }) => name)).toEqual(['core', 'root']);
});
