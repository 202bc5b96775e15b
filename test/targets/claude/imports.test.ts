import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayImport, withoutImports } from '../../../src/targets/claude/render/imports.js';
import { normalised } from '../../../src/text/likeness.js';

test.each([
  ['Use `@Transactional` and `@/lib/db`.', 'Use `@Transactional` and `@/lib/db`.'],
  ['Mail ops@example.com.', 'Mail ops@example.com.'],
  ['See @README and `@types`.', 'See \\@README and `@types`.'],
  ['See **@README**.', 'See **\\@README**.'],
])('%s is written as %s', (text, written) => {
  expect(withoutImports(text)).toBe(written);
});

test('no text holds an import afterwards, its words are the same, and a second pass changes nothing', () => {
  const piece = fc.constantFrom(
    '@',
    '@a',
    ' ',
    '`',
    '``',
    '\\',
    '*',
    '_',
    '[',
    '](x)',
    '<b>',
    '<!--',
    '-->',
    'a',
    '&amp;',
  );
  const holds = fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
    const text = pieces.join('');
    const written = withoutImports(text);
    expect(mayImport(written)).toBe(false);
    expect(normalised(written).replaceAll('\\', '')).toBe(normalised(text).replaceAll('\\', ''));
    expect(withoutImports(written)).toBe(written);
  });
  fc.assert(holds, { seed: 1, numRuns: 5000 });
});
