import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkDependency, projectName } from '../../../src/scan/ecosystems/index.js';
import { isAtMajor, pickLocked } from '../../../src/scan/ecosystems/versions.js';
import { project } from '../../support/project.js';

test.each([
  ['react', 19, 'holds'],
  ['react', 18, 'fails'],
  ['echo', 5, 'holds'],
  ['zod', 4, 'unknown'],
  ['logrus', undefined, 'fails'],
  ['vue', undefined, 'fails'],
])('the dependency %s at major %s: %s', async (name, major, status) => {
  const repo = await project({
    'package.json': { dependencies: { react: '^19.0.0', zod: '>=3' } },
    'examples/a/package.json': { dependencies: { vue: '3' } },
    'go.mod': 'module a\nrequire x.io/echo/v5 v5.0.0\nrequire x.io/logrus v1.0.0 // indirect\n',
  }).open();
  expect(checkDependency(repo, name, major).status).toBe(status);
});

test('a dependency is unknown, not gone, while a manifest is broken', async () => {
  const repo = await project({ 'package.json': '{"dependencies": <<<<' }).open();
  expect(checkDependency(repo, 'react')).toEqual({
    status: 'unknown',
    reason: expect.stringContaining('package.json'),
  });
});

test('the name comes from a manifest, else the remote, else the folder', async () => {
  const cloned = project({ 'package.json': { name: 'root' } });
  cloned.git('remote', 'add', 'origin', 'git@example.com:acme/till.git');
  const projects = [project({ 'package.json': { name: '@acme/cart-monorepo' } }), cloned, project()];
  expect(await Promise.all(projects.map(async (each) => projectName(await each.open())))).toEqual([
    'cart',
    'till',
    'shop',
  ]);
});

test.for(['code.till.io/api', 'github.com/till/server/v2'])('the module %s is named for its owner', async (name) => {
  expect(projectName(await project({ 'go.mod': `module ${name}\n` }, { git: false }).open())).toBe('till');
});

test('every notation of a range that starts at a version allows it and is at its major', () => {
  const notations = ['@', '^@', '~@', '~> @', '~=@', '==@', '>=@,<999', '[@,999)', '[@]', '@.RELEASE'];
  const number = fc.integer({ min: 1, max: 99 });
  fc.assert(
    fc.property(fc.constantFrom(...notations), number, number, number, (notation, major, minor, patch) => {
      const version = `${major}.${minor}.${patch}`;
      const range = notation.replace('@', version);
      expect(pickLocked(range, ['0.0.1', version, '1000.0.0'])).toBe(version);
      expect([isAtMajor(range, major), isAtMajor(range, major - 1)]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});
