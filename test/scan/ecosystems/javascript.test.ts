import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('follows catalogs to the lock file, and leaves out members and fixtures', async () => {
  const { stack, packages } = await stackOf({
    'package.json': '\ufeff{ // tools\r\n "devDependencies": { "vitest": "^3.0.0", }, }',
    'pnpm-workspace.yaml': 'catalog:\n  zod: ^4.1.0\ncatalogs:\n  next:\n    react: 19.1.0\n',
    'pnpm-lock.yaml': 'packages:\n\n  zod@3.25.0:\n    x: 1\n\n  zod@4.1.12:\n    x: 1\n\n  vitest@2.0.0:\n    x: 1\n',
    'apps/web/package.json': { dependencies: { zod: 'catalog:', react: 'catalog:next', ui: 'workspace:*' } },
    'apps/web/test/fixtures/a/package.json': { dependencies: { vue: '3' } },
    'template-svelte/package.json': { dependencies: { svelte: '5' } },
  });
  expect(stack).toEqual({ zod: '4.1.12', react: '19.1.0', vitest: '^3.0.0' });
  expect(packages).toEqual({ '.': 'pnpm', 'apps/web': 'pnpm' });
});

test.each([
  ['package-lock.json', 'npm', '{"packages": {"node_modules/@a/b": {\n "version": "1.2.3"}}}'],
  ['yarn.lock', 'yarn', '"@a/b@^1.0.0":\n  version "1.2.3"\n'],
  ['yarn.lock', 'yarn', '"@a/b@npm:^1.0.0":\n  version: 1.2.3\n'],
  ['bun.lock', 'bun', '{\n  "packages": {\n    "@a/b": ["@a/b@1.2.3", ""],\n  }\n}'],
])('reads the version from %s', async (file, manager, lock) => {
  const found = await stackOf({ 'package.json': { dependencies: { '@a/b': '^1.0.0' } }, [file]: lock });
  expect(found).toEqual({ stack: { '@a/b': '1.2.3' }, packages: { '.': manager }, skipped: {} });
});

test('leaves out what serves only the examples or the docs site', async () => {
  const { stack, packages } = await stackOf({
    'package.json': { scripts: { test: 'mocha' }, devDependencies: { ejs: '3', mocha: '11', chai: '5', typedoc: '1' } },
    'examples/views.js': "require('ejs'); require('chai'); require('mocha');",
    'lib/index.js': "/**\n * app.engine(require('ejs'))\n */",
    'test/index.js': "require('chai');",
    'docs/package.json': { dependencies: { vue: '3' } },
  });
  expect(stack).toEqual({ mocha: '11', chai: '5' });
  expect(Object.keys(packages)).toEqual(['.', 'docs']);
});

test("neither an address nor another package's version passes for a version", async () => {
  const dependencies = { a: 'git+https://user:secret1@example.com/a.git', vite: 'npm:other@^0.1.0' };
  expect((await stackOf({ 'package.json': { dependencies } })).stack).toEqual({ a: null, vite: null });
});
