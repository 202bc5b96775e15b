import path from 'node:path';
import { expect, test } from 'vitest';
import { loadHistory } from '../../src/repo/history.js';
import { Repo } from '../../src/repo/repo.js';
import { addCommits, shallowClone, times } from '../support/mining.js';
import { project } from '../support/project.js';

const historyOf = async (source) => loadHistory(await source.open());

test('commits come newest first with what they changed, and without those of bots', async () => {
  const shop = addCommits(project({ 'a.ts': '', 'b.ts': '' }), [
    { subject: 'Rework', files: { 'a.ts': '1', 'b.ts': null, 'größe neu.ts': '' } },
    { author: 'dependabot[bot]', files: ['a.ts'] },
    { author: 'Talbot', subject: 'Tidy', files: ['a.ts'] },
  ]);
  const { commits, complete } = await historyOf(shop);
  expect(complete).toBe(true);
  expect(commits.map(({ subject }) => subject)).toEqual(['Tidy', 'Rework', 'Start the project']);
  expect(commits[1].changes).toEqual([
    { path: 'a.ts', status: 'modified' },
    { path: 'b.ts', status: 'deleted' },
    { path: 'größe neu.ts', status: 'added' },
  ]);
});

test('the period is counted back from the last commit, whatever the date', async () => {
  const commits = [100, 400, 900].map((daysLater) => ({ daysLater, subject: `Day ${daysLater}`, files: ['a.ts'] }));
  const history = await historyOf(addCommits(project({ 'a.ts': '' }), commits));
  expect(history.commits.map(({ subject }) => subject)).toEqual(['Day 900', 'Day 400']);
});

test('the oldest commit of a shallow clone is not taken to add every file', async () => {
  const shop = addCommits(
    project({ 'a.ts': '', 'b.ts': '' }),
    times(3, () => ({ files: ['a.ts'] })),
  );
  const { commits, complete } = await historyOf(shallowClone(shop, 2));
  expect(complete).toBe(false);
  expect(commits.flatMap(({ changes }) => changes)).toEqual([{ path: 'a.ts', status: 'modified' }]);
});

test('a project in a subfolder sees its own paths only', async () => {
  const shop = project({ 'web/a.ts': '', 'api/b.ts': '' });
  const { commits } = await loadHistory(await Repo.open(path.join(shop.root, 'web')));
  expect(commits[0].changes).toEqual([{ path: 'a.ts', status: 'added' }]);
});

test.for([
  [{ git: false }, 'not in a git repository'],
  [{ commit: false }, 'no commit'],
])('with %o there is no history, and the reason is kept', async ([options, reason]) => {
  const repo = await project({ 'a.ts': '' }, options).open();
  expect(await loadHistory(repo)).toEqual({ commits: [], complete: false });
  expect(repo.skipped.get('git history')).toContain(reason);
});
