import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads the lock file with a tilde as Composer means it, and leaves out extensions and vendored code', async () => {
  const { stack, packages } = await stackOf({
    'composer.json': { require: { php: '^8.2', 'ext-gd': '*', 'a/b': '~1.0' }, 'require-dev': { 'c/d': '^11' } },
    'composer.lock': JSON.stringify({ packages: [{ name: 'a/b', version: 'v1.4.2' }] }, null, 4),
    'vendor/a/b/composer.json': { require: { 'e/f': '1' } },
  });
  expect(stack).toEqual({ php: '^8.2', 'a/b': '1.4.2', 'c/d': '^11' });
  expect(packages).toEqual({ '.': 'composer' });
});
