import { expect, test } from 'vitest';
import { checkAnchor, markAnchor } from '../../src/claims/anchors/index.js';
import { Repo } from '../../src/repo/repo.js';
import { project } from '../support/project.js';
import { type Edit, FALSIFYING, HARMLESS } from './edits.js';

const RECORD = '.claude/agent-team/shop.json';

const pathOf = ([file]: Edit, index: number) => `e${index}/${file}`;
const filesOf = (edits: Edit[], side: 1 | 2) =>
  Object.fromEntries(edits.map((edit, index) => [pathOf(edit, index), `${edit[side]}\n`]));
const recordOf = (anchors: unknown[]) => JSON.stringify({ sections: [{ claims: [{ anchors }] }] }, null, 2);

/** Cites each file, makes the edits, and gives the anchors as they are stored today and as format 1 stored them. */
async function citedAndEdited(edits: Edit[]) {
  const unmarked = edits.map((edit, index) => ({
    path: pathOf(edit, index),
    ...(typeof edit[3] === 'string' ? { quote: edit[3] } : edit[3]),
  }));
  const shop = project({ ...filesOf(edits, 1), [RECORD]: recordOf(unmarked) });
  const before = await shop.open();
  const marked = unmarked.map((anchor) => markAnchor(before, anchor));
  expect(marked.filter((anchor) => checkAnchor(before, anchor).status !== 'holds')).toEqual([]);
  shop.write(filesOf(edits, 2));
  shop.git('commit', '-qam', 'Edit');
  return { shop, marked, unmarked };
}

test.each([
  ['fails', FALSIFYING],
  ['holds', HARMLESS],
])('an anchor %s after each edit of its list, with a mark and without', async (status, edits) => {
  const { shop, marked, unmarked } = await citedAndEdited(edits);
  const repo = await shop.open();
  for (const anchors of [marked, unmarked])
    expect.soft(edits.filter((_, index) => checkAnchor(repo, anchors[index]).status !== status)).toEqual([]);
});

test('a shallow clone fails a marked anchor, and does not guess about one with no mark', async () => {
  const { shop, marked, unmarked } = await citedAndEdited([['a.ts', 'TTL = 60;', 'TTL = 60 * 60;', 'TTL = 60']]);
  shop.git('clone', '-q', '--depth=1', `file://${shop.root}`, '../shallow');
  const repo = await Repo.open(shop.path('../shallow'));
  expect(checkAnchor(repo, marked[0])).toEqual({
    status: 'fails',
    reason: '"TTL = 60" is now part of a longer expression, at e0/a.ts:1',
  });
  expect(checkAnchor(repo, unmarked[0]).status).toBe('unknown');
});

test('an anchor with no mark is judged by the commit that added it, though its record changed later', async () => {
  const { shop, unmarked } = await citedAndEdited([['a.ts', 'TTL = 60;', '// TTL = 60;', 'TTL = 60']]);
  shop.write({
    [RECORD]: recordOf([
      { path: 'e0', symbol: 'other' },
      { ...unmarked[0], example: true },
    ]),
  });
  shop.git('commit', '-qam', 'Refresh');
  expect(checkAnchor(await shop.open(), unmarked[0]).status).toBe('fails');
});

test('a lost negation fails a marked anchor', async () => {
  const { shop, marked } = await citedAndEdited([
    ['a.ts', 'if (!u.banned) go();', 'if (u.banned) go();', 'u.banned) go()'],
  ]);
  expect(checkAnchor(await shop.open(), marked[0]).status).toBe('fails');
});

test('in a language that cannot be lexed, what may be a comment is unknown', async () => {
  const { shop, marked } = await citedAndEdited([
    ['a.adb', 'Max := 3;', '-- Max := 3;', 'Max := 3'],
    ['a.adb', 'Max := 3;', 'Max := 3; -- tries', 'Max := 3'],
    ['a.adb', 'Go;', '-- Free\nGo;', { absent: 'Free' }],
  ]);
  const repo = await shop.open();
  expect(marked.map((anchor) => checkAnchor(repo, anchor).status)).toEqual(['unknown', 'holds', 'unknown']);
});
