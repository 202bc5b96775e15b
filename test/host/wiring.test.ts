import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runHost } from '../support/host.js';
import { CHECKOUT, project } from '../support/project.js';
import { agentCall, inTurn, toolCall } from '../support/scripted-model.js';
import { BILLING, RETRY_CLAIM, REVIEWER, ROUNDING_CLAIM } from '../support/shop.js';
import { AGENT } from '../support/team.js';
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

test("an agent's claims arrive when a file of its scope is read, and for no other file", async () => {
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
  const arrived = requests.map(({ latest }) => latest.match(/(?<=Contents of .*\/agents\/)[\w-]+/g) ?? []);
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

const readOf = (shop, file) => toolCall('Read', { file_path: shop.path(file) });
const holdsEach = (request, texts) => texts.map((text) => (request.system + request.text).includes(text));

test("claims reach the main conversation and any subagent at their first read, as the user's file now has them", async () => {
  const shop = await wiredShop({}, [
    drafted(BILLING, BILLING_SECTIONS),
    drafted(DB, DB_SECTIONS),
    drafted({ ...BILLING, name: 'all', scope: ['**'] }, [
      { title: 'Always', claims: [{ ...STEPS[0], text: 'Old rows stay.' }] },
    ]),
  ]);
  shop.edit(AGENT, `- ${ROUNDING_CLAIM.text}`, '- Ask Finance first.');
  const charge = readOf(shop, 'src/billing/charge.ts');
  const calls = [readOf(shop, 'package.json'), charge, agentCall('general-purpose', 'Work')];
  const { requests } = await runHost(shop, {
    model: ({ agentId, turn }) => (agentId ? [charge] : calls)[turn] ?? 'done',
  });
  const texts = [
    'Old rows stay.',
    RETRY_CLAIM.text,
    'Ask Finance',
    SHARED_CLAIMS[0].text,
    ROUNDING_CLAIM.text,
    STEPS[1].text,
  ];
  const [nothing, ofBilling] = [Array(6).fill(false), [true, true, true, true, false, false]];
  expect(requests.slice(0, 5).map((request) => holdsEach(request, texts))).toEqual([
    nothing,
    nothing.with(0, true),
    ofBilling,
    nothing,
    ofBilling,
  ]);
});

test('an @path in a drafted claim, title or shared claim imports nothing, though one that the user wrote does', async () => {
  const forms = [
    'See @P now.',
    '@P is first.',
    'See **@P** now.',
    'See `x`@P now.',
    '[@P](x) is a link.',
    'A ` b @P',
    '<b>@P </b>',
    'See `@P` now.',
  ];
  const claims = forms.map((form) => ({ ...STEPS[0], text: form.replace('P', '../../secret') }));
  const shared = {
    title: 'Everywhere',
    claims: [...SHARED_CLAIMS, { ...STEPS[0], text: 'Both see @../../secret too.' }],
  };
  const agents = [
    drafted(BILLING, [{ title: 'Of @../../secret', claims }, shared]),
    drafted(DB, [DB_SECTIONS[0], shared]),
  ];
  const shop = await wiredShop({ secret: 'The drafted import.', mine: "The user's import." }, agents);
  shop.edit(AGENT, /$/, '- See @../../mine\n');
  const { main } = await runHost(shop, { model: inTurn(readOf(shop, 'src/billing/charge.ts')) });
  expect(holdsEach(main, ['is a link.', 'Both see', 'The drafted import.', "The user's import."])).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

test('a team from release 0.1.0, once refreshed, reaches a conversation that only reads and edits', async () => {
  const shop = project(JSON.parse(fs.readFileSync(path.join(CHECKOUT, 'test/team/fixtures/format-1.json'), 'utf8')));
  const lines = shop.read(AGENT).match(/(?<=^- ).*/gm);
  await shop.cli('refresh', '--yes');
  const file = 'src/billing/charge.ts';
  const edit = toolCall('Edit', {
    file_path: shop.path(file),
    old_string: 'export',
    new_string: '/* edited */ export',
  });
  const { requests } = await runHost(shop, {
    model: inTurn(readOf(shop, file), edit),
    args: ['--allowedTools', 'Edit'],
  });
  expect(lines.join()).toContain('Ask Finance first');
  expect(requests.slice(0, 2).map((request) => new Set(holdsEach(request, lines)))).toEqual([
    new Set([false]),
    new Set([true]),
  ]);
  expect(shop.read(file)).toContain('edited');
});

test('started in a folder of the project, the host follows no import, and the rule says which file to read', async () => {
  const shop = await wiredShop();
  const { main } = await runHost(
    { ...shop, root: shop.path('src') },
    { model: inTurn(readOf(shop, 'src/billing/charge.ts')) },
  );
  expect(holdsEach(main, [RETRY_CLAIM.text, `\`${AGENT}\` apply to these files`])).toEqual([false, true]);
});
