import { expect, test } from 'vitest';
import { admitClaim } from '../../src/claims/admit.js';
import { checkAnchor } from '../../src/claims/anchors/index.js';
import { project } from '../support/project.js';

const USERS = 'function deleteUser() {\n  drop(users);\n}\n\nfunction deleteTeam() {\n  drop(sessions);\n}\n';

test('text can be absent from one symbol, which must then exist', async () => {
  const repo = await project({ 'users.ts': USERS }).open();
  const status = (within) => checkAnchor(repo, { path: 'users.ts', absent: 'sessions', within }).status;
  expect(['deleteUser', 'deleteTeam', 'deleteGhost', undefined].map(status)).toEqual([
    'holds',
    'fails',
    'fails',
    'fails',
  ]);
});

test('a name in backticks that a cited file declares is watched as an example', async () => {
  const repo = await project({ 'users.ts': USERS }).open();
  const anchors = [{ path: 'users.ts', quote: 'drop(sessions)' }];
  const claim = { text: 'Unlike `deleteUser` and `someLibraryCall`, it ends `sessions`.', anchors, basis: 'inferred' };
  expect(admitClaim(repo, claim, { facts: () => [], sources: [], scope: [] }).anchors).toEqual([
    { ...anchors[0], seen: ['code'] },
    { path: 'users.ts', symbol: 'deleteUser', example: true, mention: 'deleteUser' },
  ]);
});
