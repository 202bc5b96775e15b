import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withLock } from '../../src/store/lock.js';
import { project } from '../support/project.js';

const FOREIGN = '.agent-team/locks/write+another-machine+1+x';

test('holders of one lock take turns, also after one of them fails', async () => {
  const { root } = project({}, { git: false });
  const events = [];
  const hold = () =>
    withLock(root, 'write', async () => {
      events.push('in');
      await sleep(20);
      events.push('out');
      throw new Error('failed');
    });
  await Promise.allSettled([hold(), hold(), hold()]);
  expect(events).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
});

test("another machine's lock holds until it has been silent for a minute, and blocks no other name", async () => {
  const shop = project({ [FOREIGN]: '' }, { git: false });
  await expect(withLock(shop.root, 'write', () => 'held', 100)).rejects.toThrow('Another run has held the write lock');
  expect(await withLock(shop.root, 'other', () => 'held', 100)).toBe('held');
  const earlier = new Date(Date.now() - 61_000);
  fs.utimesSync(shop.path(FOREIGN), earlier, earlier);
  expect(await withLock(shop.root, 'write', () => 'held', 100)).toBe('held');
});
