import { expect, test } from 'vitest';
import { claimsOf } from '../../../src/claims/claim.js';
import { scanProject } from '../../../src/scan/scan.js';
import { minedDraft } from '../../../src/team/mined/draft.js';
import { addCommits, grid, times } from '../../support/mining.js';
import { project } from '../../support/project.js';

async function textsFor(source, scope) {
  const sections = minedDraft(await scanProject(await source.open()), { scope, role: 'specialist' });
  return claimsOf(sections).map(({ text }) => text);
}

test('no agent is told to read a doc, which may be out of date', async () => {
  const shop = project({ 'src/filter/a.ts': '', 'src/filter/MAINTENANCE.md': 'How to add an operator.' });
  expect(await textsFor(shop, ['**'])).toEqual([]);
});

test('only an agent whose scope holds the translations is told who supplies them', async () => {
  const shop = project({
    ...grid(['web/lang'], ['en.json', 'de.json']),
    'api/main.go': '',
    'crowdin.yml': 'files:\n  - source: /web/lang/en.json\n    translation: /web/lang/%locale%.json\n',
  });
  expect(await textsFor(shop, ['api/**'])).toEqual([]);
  expect(await textsFor(shop, ['web/**'])).toEqual([expect.stringContaining('Crowdin supplies')]);
});

test('files that only change together are a lead, and make no claim', async () => {
  const commits = ['cart', 'pay'].flatMap((name) => times(12, () => ({ files: [`${name}/form.ts`, 'db/schema.sql'] })));
  const noise = times(70, (index) => ({ files: [`src/other${index % 9}.ts`] }));
  const shop = addCommits(project({ 'README.md': '' }), [...noise, ...commits]);
  const { facts } = await scanProject(await shop.open());
  expect(facts).toContainEqual(expect.objectContaining({ id: 'co-change:pay/form.ts', anchors: [] }));
  expect(await textsFor(shop, ['**'])).toEqual([]);
});
