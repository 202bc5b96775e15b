import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStamp, stamped } from '../../src/plan/export-stamp.js';
import { mayImport } from '../../src/targets/claude/render/imports.js';
import { rulePaths } from '../../src/targets/claude/render/wiring.js';
import { globList } from '../../src/targets/export-text.js';
import { EXPORT_TARGETS, TOOLS } from '../../src/targets/registry.js';
import { parseExport } from '../support/exported-team.js';

const PIECES = [
  "'''",
  '"""',
  '"',
  '---',
  '\n---\n',
  '\\',
  '\\n',
  '\\u0041',
  ' @a.md',
  `\${HOME}`,
  '$&',
  '$1',
  '{env:A}',
  ': ',
  ' #',
  'é',
  '日本',
  '😀',
  '\n',
  '\t',
  '\x7f',
  '\x1b',
  ' ',
  '`',
  '-->',
  'word',
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => `a${pieces.join('')}z`);

test.each(TOOLS)('any text survives in the format of %s, and the file is known as ours until it is edited', (tool) => {
  const kind = EXPORT_TARGETS[tool].agents;
  const path = `${kind.folder}/a${kind.extension}`;
  const survives = (description, body, source) => {
    const agent = {
      slug: 'a',
      name: 'a',
      source,
      description,
      body,
      abilities: ['read'],
      mcpTools: [],
      hasSkills: false,
    };
    const text = stamped(path, source, (notice) => kind.render(agent, notice));
    const read = parseExport(path, text);
    expect(read.description).toBe(description);
    if (tool === 'cursor') {
      expect(read.body.replaceAll('\\@', '@')).toContain(body);
      expect(mayImport(read.body.replace(/<!-- .* -->/, ''))).toBe(false);
    } else if (tool === 'gemini') {
      expect(read.body.replaceAll('$\\{', '${')).toContain(body);
      expect(read.body).not.toMatch(/\$\{\w+\}/);
    } else expect(read.body.trim()).toBe(body);
    expect(readStamp(path, text).isEdited).toBe(false);
    expect(readStamp(path, `${text}More.`).isEdited).toBe(true);
  };
  fc.assert(fc.property(awkward, awkward, awkward, survives), { seed: 17, numRuns: 200 });
});

test.each([
  [['src/db/**', '!src/db/old/**'], 'src/db/**/*'],
  [['**'], '**/*'],
  [['*.go', 'go.mod'], '*.go,go.mod'],
  [['src/{a,b}/*.{ts,js}'], 'src/a/*.ts,src/a/*.js,src/b/*.ts,src/b/*.js'],
  [['app/[id]/(shop)/**', 'docs/a, b #1.md'], 'app/?id?/(shop)/**/*,docs/a? b ?1.md'],
  [['bin/setup'], 'bin/setup,bin/setup/**'],
])('the scope %j becomes the globs %j', (scope, globs) => {
  expect(globList(rulePaths(scope)).split(',').sort()).toEqual(globs.split(',').sort());
});

test('paths that a user wrote mean what they mean to Claude Code', () => {
  expect(globList(['*.sql', 'db/seeds/', ''])).toBe('**/*.sql,db/seeds,db/seeds/**');
});
