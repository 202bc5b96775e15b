import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runHost } from '../support/host.js';
import { CHECKOUT } from '../support/project.js';
import { agentCall, inTurn, toolCall } from '../support/scripted-model.js';
import { BILLING, REVIEWER } from '../support/shop.js';
import { BILLING_SECTIONS, DB, DB_SECTIONS, drafted, SHARED_CLAIMS, STEPS, wiredShop } from '../support/wired-team.js';

// No test here loads the plugin: the team must work without it.

test('a typed recipe reaches its agent, with the steps and the preloaded claims', async () => {
  const { requests } = await runHost(await wiredShop(), { prompt: '/add-table refunds, with a date' });
  expect(requests[0].system).toContain(STEPS[0].text);
  expect(requests[0].text).toContain('"Schema change" in your instructions: refunds, with a date');
  expect(requests[0].text).toContain(SHARED_CLAIMS[0].text);
});

test('the shared claims reach an agent, and the main conversation pays for neither them nor the recipe', async () => {
  const { main, subagents, init } = await runHost(await wiredShop(), {
    model: inTurn(agentCall('shop-billing', 'Work')),
  });
  for (const { text } of SHARED_CLAIMS) expect(subagents[0].text).toContain(text);
  expect(JSON.stringify(main.body)).not.toMatch(/caches each answer|add-table/);
  expect(init.slash_commands.filter((name) => /add-table|shop-shared/.test(name))).toEqual(['add-table']);
});

test('a rule arrives when a file of its scope is read, and for no other file', async () => {
  const cases = {
    'src/tools/a.js': [],
    'web/main.go': [],
    'src/db/mysql/users.ts': [],
    'src/db/sqlite/users.ts': ['shop-db'],
    'tools/gen.js': ['shop-tools'],
    'main.go': ['shop-root'],
    'app/(shop)/[id]/page.tsx': ['shop-page'],
  };
  const scopes = {
    db: ['src/db/**', '!src/db/mysql/**'],
    tools: ['tools/**'],
    root: ['*.go'],
    page: ['app/(shop)/[id]/**'],
  };
  const shop = await wiredShop(
    Object.fromEntries(Object.keys(cases).map((file) => [file, 'text\n'])),
    Object.entries(scopes).map(([name, scope]) => drafted({ ...DB, name, scope }, [DB_SECTIONS[0]])),
  );
  const reads = Object.keys(cases).map((file) => toolCall('Read', { file_path: shop.path(file) }));
  const { requests } = await runHost(shop, { model: inTurn(...reads) });
  const arrived = requests.map(({ latest }) => latest.match(/(?<=The `)[\w-]+(?=` agent knows)/g) ?? []);
  expect(arrived).toEqual([[], ...Object.values(cases)]);
});

test("a server's tools reach only the agent whose work needs them", async () => {
  // The last argument makes the stand-in server pass for a known one.
  const server = (kind, mark) => ({
    command: process.execPath,
    args: [path.join(CHECKOUT, 'test/support/mcp-server.mjs'), kind, '../served', mark],
  });
  const mcpServers = { 'my.docs': server('context7', '@upstash/context7-mcp'), tracker: server('github', 'unknown') };
  const agents = [{ ...BILLING, domains: ['stripe'] }, DB, { ...REVIEWER, domains: ['stripe'] }];
  const shop = await wiredShop(
    { '.mcp.json': { mcpServers } },
    agents.map((each) => drafted(each, BILLING_SECTIONS)),
  );
  const lookUp = toolCall('mcp__my_docs__query-docs', { libraryId: 'stripe', query: 'keys' });
  const launches = agents.map(({ name }) => agentCall(`shop-${name}`, 'Work'));
  const model = ({ agentId, turn }) => (agentId ? [lookUp] : launches)[turn] ?? 'done';
  const { subagents } = await runHost(shop, { model, args: ['--allowedTools', 'mcp__my_docs'] });
  expect(subagents.map(({ calls }) => calls[0].isError)).toEqual([false, true, true]);
  expect(subagents.map(({ tools }) => tools.filter((tool) => tool.startsWith('mcp__')).sort())).toEqual([
    ['mcp__my_docs__query-docs', 'mcp__my_docs__resolve-library-id'],
    [],
    [],
  ]);
  expect(fs.readFileSync(shop.path('../served'), 'utf8').trim().split('\n')).toHaveLength(1);
});
