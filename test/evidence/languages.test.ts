import { expect, test } from 'vitest';
import { findLanguages } from '../../src/evidence/languages.js';
import { project } from '../support/project.js';

const bytes = (count) => 'x'.repeat(count);
const languagesOf = async (files, generated = []) =>
  findLanguages(await project(files, { commit: false }).open(), new Set(generated));

test('shares are by bytes, without fixtures, vendored, generated or compiled files, prose or data', async () => {
  const noise = ['test/fixtures/a.js', 'vendor/a.js', 'a.min.js', 'api.js', 'site.css', 'README.md', 'a.json'];
  const own = { 'a.ts': bytes(20), 'b.tsx': bytes(10), 'site.scss': bytes(10) };
  const files = { ...Object.fromEntries(noise.map((path) => [path, bytes(999)])), ...own };
  expect(await languagesOf(files, ['api.js'])).toEqual([
    { name: 'TypeScript', share: 0.75 },
    { name: 'SCSS', share: 0.25 },
  ]);
});

test('the linguist attributes overrule the names of files and folders', async () => {
  const found = await languagesOf({
    '.gitattributes': 'lib/** linguist-vendored\r\nvendor/** -linguist-vendored\r\n*.inc linguist-language=PHP\r\n',
    'lib/a.js': bytes(99),
    'vendor/a.go': bytes(20),
    'a.inc': bytes(10),
  });
  expect(found.map(({ name }) => name)).toEqual(['Go', 'PHP']);
});

test.each([
  ['a.cc', 'C++'],
  ['a.c', 'C'],
])('a header beside %s is %s', async (source, name) => {
  expect(await languagesOf({ [source]: 'x', 'a.h': bytes(99) })).toEqual([{ name, share: 1 }]);
});
