import { expect, test } from 'vitest';
import * as z from 'zod';
import { settingsSchema } from '../../src/repo/settings-schema.js';
import { project } from '../support/project.js';
import { billingDraft, draftOf, SHOP } from '../support/shop.js';

test('the published schema is the one that settings are read by (`pnpm test -u` rewrites it)', async () => {
  const schema = {
    title: 'Settings of agent-team-creator',
    ...z.toJSONSchema(settingsSchema, { target: 'draft-7', io: 'input' }),
  };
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

const FILES = ['a.sql', 'data/a.md', 'data/b.py', 'src/data/c.py', 'src/dump.sql'];
const projectWith = (settings) => project({ ...Object.fromEntries(FILES.map((file) => [file, 'x'])), ...settings });

test.each([
  ['["*.sql"]', ['a.sql', 'src/dump.sql']],
  ['["/*.sql"]', ['a.sql']],
  ['/data', ['data/a.md', 'data/b.py']],
  ['data/', ['data/a.md', 'data/b.py']],
  ['dump.sql', ['src/dump.sql']],
  ['[/data, "!/data/a.md"]', ['data/b.py']],
  ['[data, "!*.md"]', ['data/a.md', 'data/b.py']],
  ['[]', []],
  ['\n#  - data', []],
])('exclude: %s keeps out %j, with no warning', async (value, excluded) => {
  const shop = projectWith({ '.claude/agent-team.yml': `exclude: ${value}\n` });
  const repo = await shop.open();
  expect(FILES.filter((file) => !repo.hasFile(file))).toEqual(excluded);
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
});

test('a pattern that matches nothing, and a second settings file, are warnings', async () => {
  const shop = projectWith({
    '.claude/agent-team.yaml': 'exclude:\n  - data\n  - "*.sqll"\n',
    '.claude/agent-team.yml': 'exclude: src\n',
  });
  expect(await shop.cli('check', '--json')).toMatchObject({
    status: 0,
    json: {
      findings: [
        { rule: 'unused-setting', line: 3, message: expect.stringContaining('*.sqll') },
        { rule: 'unused-setting', file: '.claude/agent-team.yml' },
      ],
    },
  });
});

test('a new claim may not cite an excluded file', async () => {
  const draft = billingDraft(
    draftOf({ text: 'Rows stand here.', anchors: [{ path: 'src/dump.sql', quote: 'any words' }] }),
  );
  const shop = project({
    ...SHOP,
    'src/dump.sql': 'x',
    'draft.json': draft,
    '.claude/agent-team.yaml': 'exclude: "*.sql"',
  });
  expect((await shop.cli('add', 'draft.json', '--yes', '--json')).json.rejected).toMatchObject([
    { reason: expect.stringContaining('the settings exclude src/dump.sql') },
  ]);
});
