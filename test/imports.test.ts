import fs from 'node:fs';
import path from 'node:path';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { CHECKOUT } from './support/project.js';

/** A folder imports only from itself and from those after it. */
const LAYERS = ['cli', 'hooks', 'pipeline', 'tickets', 'store', 'team', 'assets', 'claims', 'evidence', 'repo'];

const sources = glob.sync('src/*/**/*.ts', { cwd: CHECKOUT }).map((file) => {
  const text = fs.readFileSync(path.join(CHECKOUT, file), 'utf8');
  const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? path.posix.join(path.posix.dirname(file), name) : name,
  );
  return { file, text, imports, layer: file.split('/')[1] };
});

test('imports run one way, from the entry points down to repo/', () => {
  expect(new Set(sources.map(({ layer }) => layer))).toEqual(new Set(LAYERS));
  const upward = sources.flatMap(({ file, imports, layer }) =>
    imports
      .filter((name) => LAYERS.slice(0, LAYERS.indexOf(layer)).some((above) => name.startsWith(`src/${above}/`)))
      .map((name) => `${file} imports ${name}`),
  );
  expect(upward).toEqual([]);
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
