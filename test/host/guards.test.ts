import path from 'node:path';
import { expect, test } from 'vitest';
import { IN_BACKGROUND, runHost, WITH_PLUGIN } from '../support/host.js';
import { CHECKOUT } from '../support/project.js';
import { agentCall, toolCall } from '../support/scripted-model.js';
import { AGENT, fullDraft, shopWithAgent } from '../support/team.js';
import { GUARD_SETTING } from '../support/wired-team.js';

const GENERATED = 'src/api/client.gen.ts';
/** Every call is permitted, so that only a guard can stop one. */
const PERMISSIVE = ['--allowedTools', 'Edit,Write,Bash,Agent,mcp__docs'];

/** Has an agent make these calls, one a turn, and gives them back with their results. */
async function callsBy(shop, agent, calls, { args = WITH_PLUGIN, ...options } = {}) {
  const model = ({ agentId, turn }) => (agentId ? calls : [agentCall(agent, 'Work')])[turn] ?? 'done';
  const { subagents } = await runHost(shop, { args: [...args, ...PERMISSIVE], model, ...options });
  return subagents[0].calls;
}

const rewriting = (shop, file) => [
  toolCall('Read', { file_path: shop.path(file) }),
  toolCall('Edit', { file_path: shop.path(file), old_string: 'export', new_string: '/* edited */ export' }),
];

test.each([
  ['the foreground', {}],
  ['the background', IN_BACKGROUND],
])('in %s, an edit of a generated file is blocked with its command, and an ordinary edit passes', async (_, env) => {
  const shop = await shopWithAgent();
  const edits = [GENERATED, 'src/billing/charge.ts'].flatMap((file) => rewriting(shop, file));
  const calls = await callsBy(shop, 'shop-billing', edits, { env });
  expect(calls[1]).toMatchObject({ isError: true, result: expect.stringContaining('run `npm run gen`') });
  expect(shop.git('diff', '--name-only')).toBe('src/billing/charge.ts');
});

test('a reviewer that was given every tool can still only read', async () => {
  const shop = await shopWithAgent(fullDraft({ role: 'reviewer' }));
  shop.edit(AGENT, /^tools: .*\n/m, '');
  const args = [path.join(CHECKOUT, 'test/support/mcp-server.mjs'), 'context7', shop.path('served')];
  shop.commit('Widen the reviewer', { '.mcp.json': { mcpServers: { docs: { command: process.execPath, args } } } });
  const [read, ...others] = await callsBy(shop, 'shop-billing', [
    ...rewriting(shop, 'src/billing/charge.ts'),
    toolCall('Write', { file_path: shop.path('made'), content: '' }),
    toolCall('Bash', { command: 'touch made' }),
    agentCall('general-purpose', 'Edit for me'),
    toolCall('mcp__docs__query-docs', { libraryId: 'a', query: 'b' }),
  ]);
  expect(read.result).toContain('Math.round');
  expect(others.map(({ result }) => result)).toEqual(Array(5).fill(expect.stringContaining('only reads')));
  expect(shop.git('status', '--short')).toBe('');
});

test('a hand-written agent cannot edit while a run consults it, and can search', async () => {
  const shop = await shopWithAgent();
  const session = crypto.randomUUID();
  shop.write({
    '.claude/agents/mine.md': '---\nname: mine\ndescription: Mine.\ntools: Read, Grep, Glob, Edit, Bash\n---\nWork.\n',
    [`.agent-team/runs/${session}/run.json`]: { tasks: { a: { agent: 'mine', status: 'running' } } },
  });
  const calls = await callsBy(
    shop,
    'mine',
    [...rewriting(shop, 'src/billing/charge.ts'), toolCall('Bash', { command: "grep -rn 'MAX_RETRIES' src" })],
    { args: [...WITH_PLUGIN, '--session-id', session] },
  );
  expect(calls[1].result).toContain('findings only');
  expect(calls[2].result).toContain('retry.ts');
  expect(shop.git('diff', '--name-only')).toBe('');
});

test('with no plugin, the committed guard blocks in a trusted folder, and only there', async () => {
  const shop = await shopWithAgent();
  await shop.add(fullDraft({ name: 'shop-reviewer', role: 'reviewer' }));
  shop.write(GUARD_SETTING);
  await shop.refresh();
  shop.edit(AGENT.replace('billing', 'reviewer'), 'Grep, Glob\n', 'Edit\n');
  shop.commit('Commit the guard');
  const changedBy = async (agent, ...files) => {
    await callsBy(
      shop,
      agent,
      files.flatMap((file) => rewriting(shop, file)),
      { args: [] },
    );
    const changed = shop.git('diff', '--name-only');
    shop.git('checkout', '.');
    return changed;
  };
  expect(await changedBy('shop-billing', GENERATED)).toBe(GENERATED);
  shop.write({ '../home/.claude.json': { projects: { [shop.root]: { hasTrustDialogAccepted: true } } } });
  expect(await changedBy('shop-billing', GENERATED, 'src/billing/charge.ts')).toBe('src/billing/charge.ts');
  expect(await changedBy('shop-reviewer', 'src/billing/charge.ts')).toBe('');
});
