import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readAgentFile } from '../../../src/targets/claude/agent-file.js';
import expected from './fixtures/agent-forms/expected.json';

const read = (file) => readAgentFile(file, fs.readFileSync(new URL(`fixtures/agent-forms/${file}`, import.meta.url)));

test.each(Object.keys(expected))('%s is read as the host reads it', (file) => {
  expect(read(file)).toMatchObject(expected[file]);
});

test('a key set in one reading of a file does not show in the next', () => {
  const frontMatter = () => readAgentFile('a.md', Buffer.from('---\nname: a\ndescription: Old.\n---\n')).frontMatter;
  frontMatter().description = 'New.';
  expect(frontMatter().description).toBe('Old.');
});
