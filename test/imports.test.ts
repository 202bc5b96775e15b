import fs from 'node:fs';
import path from 'node:path';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { CHECKOUT } from './support/project.js';

/** A folder imports only from its own row and from later rows. */
const LAYERS = [
  ['cli', 'hooks'],
  ...'features terminal drafting run store team targets claims scan syntax plan markdown repo text'
    .split(' ')
    .map((name) => [name]),
];
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(file.split('/')[1]));

const sources = glob.sync('src/*/**/*.ts', { cwd: CHECKOUT }).map((file) => {
  const text = fs.readFileSync(path.join(CHECKOUT, file), 'utf8');
  const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name,
  );
  return { file, text, imports, layer: file.split('/')[1] };
});

const importsThat = (isWrong) =>
  sources.flatMap(({ file, imports }) =>
    imports.filter((name) => /^src\/\w+\//.test(name) && isWrong(file, name)).map((name) => `${file} imports ${name}`),
  );

test('imports run one way, from the entry points down to text/', () => {
  expect(new Set(sources.map(({ layer }) => layer))).toEqual(new Set(LAYERS.flat()));
  expect(importsThat((file, name) => rowOf(name) < rowOf(file))).toEqual([]);
});

test('one feature does not import another', () => {
  const featureOf = (file) => /^src\/features\/(\w+)\//.exec(file)?.[1];
  expect(
    importsThat((file, name) => featureOf(file) && featureOf(name) && featureOf(file) !== featureOf(name)),
  ).toEqual([]);
});

test('only repo/ calls git', () => {
  const callers = sources.filter(({ text }) => /\bgit(Bytes|Async)?\(/.test(text));
  expect([...new Set(callers.map(({ layer }) => layer))]).toEqual(['repo']);
});

test('only repo/, store/ and the entry points touch files or start programs, and nothing opens a connection', () => {
  const using = (modules) => sources.filter(({ imports }) => imports.some((name) => modules.test(name)));
  const inner = using(/^node:(fs|child_process)/).filter(
    ({ layer }) => !['repo', 'store', 'cli', 'hooks'].includes(layer),
  );
  expect(inner.map(({ file }) => file)).toEqual([]);
  expect(
    [...using(/^node:(https?|http2|net|tls|dgram|dns)/), ...sources.filter(({ text }) => /\bfetch\(/.test(text))].map(
      ({ file }) => file,
    ),
  ).toEqual([]);
});
