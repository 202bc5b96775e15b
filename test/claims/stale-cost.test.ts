import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { explainFailure } from '../../src/claims/explain.js';
import { driftingShop } from '../support/drift.js';

const INDEXES = Array.from({ length: 120 }, (_, index) => index);
const fileOf = (index) => `src/old/f${index}.ts`;
const limits = (indexes, value) =>
  Object.fromEntries(indexes.map((index) => [fileOf(index), `export const LIMIT_${index} = ${value};\n`]));
const inThrees = INDEXES.filter((index) => index % 3 === 0).map((first) => [first, first + 1, first + 2]);

const CHANGES = {
  'one commit renames their folder': [
    (shop) => {
      shop.move('src/old', 'src/new');
      shop.commit('Rename');
    },
    (index) => ({ commit: { subject: 'Rename' }, replacement: { anchor: { path: `src/new/f${index}.ts` } } }),
  ],
  'one commit changes them all': [
    (shop) => shop.commit('Raise', limits(INDEXES, 5)),
    () => ({ commit: { subject: 'Raise' } }),
  ],
  'the work tree changes them all': [(shop) => shop.write(limits(INDEXES, 5)), () => ({ isUncommitted: true })],
  'forty commits rename three files each': [
    (shop) => {
      for (const indexes of inThrees) {
        for (const index of indexes) shop.move(fileOf(index), `src/old/g${index}.ts`);
        shop.commit(`Rename ${indexes[0]}`);
      }
    },
    (index) => ({
      commit: { subject: `Rename ${index - (index % 3)}` },
      replacement: { anchor: { path: `src/old/g${index}.ts` } },
    }),
  ],
  'forty commits change three each': [
    (shop) => inThrees.map((indexes) => shop.commit(`Raise ${indexes[0]}`, limits(indexes, 5))),
    (index) => ({ commit: { subject: `Raise ${index - (index % 3)}` } }),
  ],
};

test.for(Object.entries(CHANGES))('120 lost quotes take few git processes when %s', async ([, [change, expected]]) => {
  const shop = await driftingShop();
  shop.commit('Add limits', limits(INDEXES, 3));
  change(shop);
  const repo = await shop.open();
  const trace = join(shop.root, '.git', 'trace');
  writeFileSync(trace, '');
  vi.stubEnv('GIT_TRACE', trace);
  onTestFinished(() => void vi.unstubAllEnvs());
  const explanations = INDEXES.map((index) =>
    explainFailure(repo, { anchor: { path: fileOf(index), quote: `LIMIT_${index} = 3` }, reason: 'it is lost' }),
  );
  expect(explanations).toMatchObject(INDEXES.map((index) => expected(index)));
  const processes = readFileSync(trace, 'utf8').split('trace: built-in: git').length - 1;
  expect(processes).toBeGreaterThan(0);
  expect(processes).toBeLessThan(30);
});

test('a merge that itself changed the cited line is named', async () => {
  const shop = await driftingShop();
  shop.commit('Add a limit', limits([0], 3));
  shop.git('switch', '-qc', 'topic');
  shop.commit('Add another', limits([1], 3));
  shop.git('switch', '-q', 'main');
  shop.commit('Add a third', limits([2], 3));
  shop.git('merge', '-q', '--no-commit', 'topic');
  const hash = shop.commit('Merge', limits([0], 5));
  const failure = { anchor: { path: fileOf(0), quote: 'LIMIT_0 = 3' }, reason: 'it is lost' };
  expect(explainFailure(await shop.open(), failure).commit).toEqual({ hash, subject: 'Merge' });
});
