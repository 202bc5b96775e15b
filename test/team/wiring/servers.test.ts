import { expect, test } from 'vitest';
import { serversFor } from '../../../src/team/wiring/servers.js';
import { project } from '../../support/project.js';
import { SHOP } from '../../support/shop.js';
import { AGENT } from '../../support/team.js';
import { DB_AGENT, wiredShop } from '../../support/wired-team.js';

const SECRET = 'hunter2-do-not-copy';
const mcpServers = {
  browser: { command: 'npx', args: ['-y', '@playwright/mcp@latest'] },
  'my.db': { command: 'uvx', args: ['postgres-mcp', `postgresql://me:${SECRET}@localhost/shop`], env: { KEY: SECRET } },
  pay: { type: 'http', url: `https://mcp.stripe.com/?key=${SECRET}`, headers: { Authorization: SECRET } },
  docs: { command: 'npx', args: ['mcp-remote', 'https://mcp.context7.com/mcp'] },
  github: { type: 'http', url: 'https://api.githubcopilot.com/mcp/' },
  playwright: { command: 'node', args: ['tools/own-server.js'] },
  odd: 7,
};
const FILES = {
  '.mcp.json': { mcpServers },
  'src/db/schema.sql': '',
  'web/Page.tsx': '',
  'tools/test/fixtures/input.tsx': '',
};
const toolsOf = (shop, file) => /^tools: (.*)/m.exec(shop.read(file))[1];

test('a specialist gets the known servers that fit its files and domains, and the other roles none', async () => {
  const repo = await project({ ...SHOP, ...FILES }).open();
  const given = (scope, more = {}) => serversFor(repo, { role: 'specialist', scope: [scope], domains: [], ...more });
  expect(['web/**', 'src/db/**', 'src/billing/**', 'tools/**'].map((scope) => given(scope))).toEqual([
    ['browser'],
    ['my_db'],
    ['pay'],
    [],
  ]);
  expect(given('tools/**', { domains: ['Stripe'] })).toEqual(['docs']);
  expect([given('**', { role: 'reviewer' }), given('**', { role: 'architect' })]).toEqual([[], []]);
});

test('only the name of a server is written, and check knows it', async () => {
  const shop = await wiredShop(FILES);
  expect(toolsOf(shop, DB_AGENT)).toBe('Read, Grep, Glob, Edit, Write, Bash, mcp__my_db');
  expect(shop.teamFiles().filter((file) => shop.read(file).includes(SECRET))).toEqual([]);
  expect(await shop.findings()).toEqual([]);
});

test('a refresh follows the file, and leaves a tool list that the user changed', async () => {
  const shop = await wiredShop(FILES);
  shop.edit(DB_AGENT, ', Bash', '');
  const { pay, 'my.db': db } = mcpServers;
  shop.write({
    '.mcp.json': `\uFEFF${JSON.stringify({ mcpServers: { stripe: pay, db } }, null, 2).replaceAll('\n', '\r\n')}`,
  });
  expect((await shop.refresh()).notes).toEqual([`${DB_AGENT}: Your \`tools\` stays as you wrote it.`]);
  expect(toolsOf(shop, AGENT)).toMatch(/Bash, mcp__stripe$/);
  expect(toolsOf(shop, DB_AGENT)).toMatch(/Write, mcp__my_db$/);
  expect(await shop.refresh()).toEqual({ written: [], notes: [] });
});

test('a malformed file is reported and takes no server away', async () => {
  const shop = await wiredShop(FILES);
  shop.write({ '.mcp.json': '{' });
  expect(await shop.refresh()).toEqual({ written: [], notes: [expect.stringContaining('.mcp.json is not JSON')] });
});

test('a file that git ignores gives no server', async () => {
  expect(toolsOf(await wiredShop({ ...FILES, '.gitignore': '.mcp.json\n' }), AGENT)).not.toContain('mcp__');
});
