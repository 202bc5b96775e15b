import { describe, expect, test } from 'vitest';
import { mine } from '../../../src/scan/miners/index.js';
import { addCommits, grid, mined, minedFromFiles } from '../../support/mining.js';
import { project } from '../../support/project.js';

describe('past mistakes', () => {
  test('fixes are listed by folder without the trivial ones, and cannot become claims', async () => {
    const subjects = ['fix: charge only once', 'Fix a typo', 'Add refunds', 'Fix rounding of cents'];
    const shop = addCommits(
      project({ 'README.md': '' }),
      subjects.map((subject) => ({ subject, files: ['billing/charge.ts'] })),
    );
    const [fact] = (await mined(shop)).of('fixes');
    expect(fact.text).toMatch(/^2 commits fixed code in `billing`.*rounding of cents.*charge only once/);
    expect(fact.anchors).toEqual([]);
  });

  test('a comment that warns is quoted, and the same words in a string are not', async () => {
    const { of } = await minedFromFiles({
      'src/a.ts': '// Keep this in sync with the server.\nexport const a = 1;\n',
      'src/b.ts': "export const b = 'Keep this in sync with the server.';\n",
    });
    expect(of('comment').map(({ text }) => text)).toEqual([
      'A comment in `src/a.ts` warns: "Keep this in sync with the server."',
    ]);
  });
});

describe('docs', () => {
  test("notes beside the code are pointed to, and a package's README is not", async () => {
    const { of } = await minedFromFiles({
      ...grid(['src/filter', 'packages/ui'], ['a.ts']),
      'src/filter/MAINTENANCE.md': 'How to add an operator.',
      'packages/ui/package.json': { name: 'ui' },
      'packages/ui/README.md': 'How to install it. '.repeat(100),
    });
    expect(of('doc').map(({ text }) => text)).toEqual(['`src/filter/MAINTENANCE.md` may explain the code beside it.']);
  });

  test('a doc is stale where it names a deleted path, but not one that never existed', async () => {
    const shop = project({
      'AGENTS.md': 'See `src/old.ts`, `src/new.ts` and `dist/out.js`.',
      ...grid(['src'], ['old.ts', 'new.ts']),
    });
    shop.commit('Drop the old code', { 'src/old.ts': null });
    expect((await mined(shop)).of('stale-doc').map(({ anchors }) => anchors)).toEqual([
      [{ path: 'AGENTS.md', quote: 'src/old.ts' }],
    ]);
  });
});

describe('policies on AI', () => {
  test('a restriction becomes a notice and no claim', async () => {
    const { notices, facts } = await minedFromFiles({
      'CONTRIBUTING.md': '# Rules\n\nWe do not accept AI-generated pull requests.\n',
    });
    expect(notices).toEqual([expect.stringContaining('"We do not accept AI-generated pull requests."')]);
    expect(facts.filter(({ text }) => text.includes('AI'))).toEqual([]);
  });

  test('the lead-in to a list is not quoted', async () => {
    const { notices } = await minedFromFiles({ 'AGENTS.md': 'If an LLM wrote your patch, you must:\n- Say so\n' });
    expect(notices).toEqual(['AGENTS.md has a policy on AI contributions. Read it before you use agents here.']);
  });

  test('a product that uses AI has no such policy', async () => {
    expect((await minedFromFiles({ 'README.md': 'You must set a key to use the AI summaries.\n' })).notices).toEqual(
      [],
    );
  });
});

test('a miner that fails is named, and the others still report', async () => {
  const repo = await project(grid(['db/mysql', 'db/sqlite'], ['a.go', 'b.go']), { git: false }).open();
  // Only the miner of docs looks for this file.
  const hasFile = repo.hasFile.bind(repo);
  repo.hasFile = (path) => (path === 'CODEOWNERS' ? JSON.parse('{') : hasFile(path));
  expect(mine(repo, { commits: [], complete: false }).mirrors).toHaveLength(1);
  expect(repo.skipped.get('the miner of docs')).toContain('it failed');
});
