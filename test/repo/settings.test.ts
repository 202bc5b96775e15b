import { expect, test } from 'vitest';
import * as z from 'zod';
import { settingsSchema } from '../../src/repo/settings-schema.js';
import { project } from '../support/project.js';

test('the published schema is the one that settings are read by (`pnpm test -u` rewrites it)', async () => {
  const schema = { title: 'Settings of agent-team-creator', ...z.toJSONSchema(settingsSchema, { target: 'draft-7' }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../schemas/settings.schema.json');
});

test.each([
  ['teamSize: 0\n', /agent-team\.yaml: teamSize/],
  ['teamsize: 2\n', /teamsize.*The settings are .*teamSize/],
  ['exclude: [a\n', /agent-team\.yaml is not valid YAML/],
])('the settings %j are refused with the file, the cause and the fix', async (text, message) => {
  const { status, json } = await project({ '.claude/agent-team.yaml': text }).cli('scan', '--json');
  expect(status).toBe(2);
  expect(json.error).toMatch(message);
});

test('settings saved with a BOM and CRLF are read', async () => {
  const repo = await project({
    '.claude/agent-team.yaml': '\ufeffexclude:\r\n  - old\r\n',
    'old/a.js': '',
    'b.js': '',
  }).open();
  expect(repo.files).toEqual(['.claude/agent-team.yaml', 'b.js']);
});
