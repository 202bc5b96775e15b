import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { whyRefused } from '../../src/hooks/guard-rules.js';
import { sendHook } from '../support/conversation.js';
import { project } from '../support/project.js';
import { fireHooks } from '../support/shipped-hooks.js';
import { fullDraft, RECORD, shopWithAgent } from '../support/team.js';

const GENERATED = 'src/api/client.gen.ts';

const callOf = (shop, tool_name, tool_input = {}, more = {}) => ({
  hook_event_name: 'PreToolUse',
  session_id: 'one',
  cwd: shop.root,
  agent_id: 'sub',
  agent_type: 'shop-billing',
  tool_name,
  tool_input,
  ...more,
});
const refusal = (shop, ...call) => whyRefused(callOf(shop, ...call), shop.root);
const edit = (shop, file_path, more = {}) => refusal(shop, 'Edit', { file_path }, more);

describe('generated files', () => {
  test('an edit is refused with the command that regenerates the file', async () => {
    const shop = await shopWithAgent();
    const { status, output } = sendHook(shop, callOf(shop, 'Write', { file_path: shop.path(GENERATED) }), 'guard.cjs');
    expect([status, output.hookSpecificOutput.permissionDecision]).toEqual([0, 'deny']);
    expect(output.hookSpecificOutput.permissionDecisionReason).toContain('run `npm run gen` in the project root');
  });

  test('other files, other agents, the main conversation and the generator itself pass', async () => {
    const shop = await shopWithAgent();
    expect([
      edit(shop, 'src/billing/charge.ts'),
      edit(shop, `${GENERATED}x`),
      edit(shop, `../${GENERATED}`),
      edit(shop, GENERATED, { agent_type: 'general-purpose' }),
      edit(shop, GENERATED, { agent_type: '../agent-team/shop-billing' }),
      edit(shop, GENERATED, { agent_type: undefined, agent_id: undefined }),
      refusal(shop, 'Bash', { command: 'npm run gen' }),
    ]).toEqual(Array(7).fill(undefined));
  });

  test('the file is known by any path to it, from any folder, and in a worktree', async () => {
    const shop = await shopWithAgent();
    fs.symlinkSync('src/api', shop.path('link'));
    shop.git('worktree', 'add', '-q', '.claude/worktrees/one');
    expect([
      edit(shop, 'link/client.gen.ts'),
      edit(shop, '../api/client.gen.ts', { cwd: shop.path('src/billing') }),
      edit(shop, shop.path(GENERATED), { cwd: shop.home }),
      edit(shop, GENERATED, { cwd: shop.path('.claude/worktrees/one') }),
      edit(shop, `.claude/worktrees/one/${GENERATED}`),
      refusal(shop, 'NotebookEdit', { notebook_path: GENERATED }),
    ]).toEqual(Array(6).fill(expect.stringContaining(`${GENERATED} is generated`)));
  });

  test('a record saved with a BOM and CRLF still guards, and a damaged one blocks nothing', async () => {
    const shop = await shopWithAgent();
    shop.write({ [RECORD]: `\uFEFF${shop.read(RECORD).replaceAll('\n', '\r\n')}` });
    expect(edit(shop, GENERATED)).toBeDefined();
    shop.write({ [RECORD]: '{' });
    expect(edit(shop, GENERATED)).toBeUndefined();
  });
});

test.each(['reviewer', 'architect'])('the %s may read and reply, and nothing else', async (role) => {
  const shop = await shopWithAgent(fullDraft({ role }));
  const tools = ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Agent', 'Skill', 'mcp__db__query', 'ToolOfTomorrow'];
  const reading = ['Read', 'Grep', 'Glob', 'SubagentHandback', 'SendMessage', 'TaskUpdate'];
  expect([...tools, ...reading].filter((tool) => refusal(shop, tool))).toEqual(tools);
});

test('a teammate is guarded as the agent that it was started from, whatever it is called', async () => {
  const shop = await shopWithAgent(fullDraft({ role: 'reviewer' }));
  const start = (name, subagent_type, more) =>
    fireHooks(
      shop,
      callOf(shop, 'Agent', { name, subagent_type }, { agent_id: undefined, agent_type: undefined, ...more }),
    );
  const isRefused = (agent_type, more) => edit(shop, 'a.txt', { agent_type, ...more }) !== undefined;
  start('Sam', 'shop-billing');
  expect([isRefused('Sam'), isRefused('Sam-2'), isRefused('Sam', { session_id: 'two' })]).toEqual([true, true, false]);
  start('shop-billing', 'general-purpose', { hook_event_name: 'PostToolUse', tool_response: { agent_id: 'plain' } });
  expect([isRefused('shop-billing', { agent_id: 'plain' }), isRefused('shop-billing')]).toEqual([false, true]);
});

describe('an agent that a run consults', () => {
  const STATE = '.agent-team/runs/one/run.json';
  const consulting = (status) => project({ [STATE]: { tasks: { a: { agent: 'My_Helper', status } } } }, { git: false });
  const isHeld = (shop, more = {}) => edit(shop, 'a.txt', { agent_type: 'My_Helper', ...more }) !== undefined;

  test('is held to reading only while its task is under way', () => {
    const statuses = ['ready', 'launched', 'called', 'running', 'heard', 'returned', 'done'];
    expect(statuses.filter((status) => isHeld(consulting(status)))).toEqual(['launched', 'called', 'running', 'heard']);
  });

  test('may run a plain grep, and no other command', () => {
    const shop = consulting('running');
    const searches = ["grep -rn 'a|b; $c' src", "grep -rl -A3 --include='*.go' Find ."];
    const others = [
      'ls',
      'grep a b > c',
      'grep a b; ls',
      'grep a b\n',
      'grep "$(ls)" b',
      'grep a *',
      "grep '--save-config'",
    ];
    const passes = (command) => !refusal(shop, 'Bash', { command }, { agent_type: 'My_Helper' });
    expect([...searches, ...others].filter(passes)).toEqual(searches);
  });

  test('holds no other agent, no other conversation and not the main thread', () => {
    const shop = consulting('running');
    const others = [{ agent_type: 'other' }, { session_id: 'two' }, { agent_id: undefined }];
    expect(others.filter((more) => isHeld(shop, more))).toEqual([]);
  });

  test('is let go when the run has been idle for an hour', () => {
    const shop = consulting('running');
    const heldAfter = (minutes) => {
      const then = new Date(Date.now() - minutes * 60_000);
      fs.utimesSync(shop.path(STATE), then, then);
      return isHeld(shop);
    };
    expect([59, 61].map(heldAfter)).toEqual([true, false]);
  });
});

test('malformed input blocks nothing', async () => {
  const shop = await shopWithAgent();
  const broken = [{ cwd: 7 }, { cwd: '/no/such' }, { tool_input: null }, { tool_input: { file_path: '\0' } }];
  for (const input of ['', 'not json', 'null', '[]', '{}', ...broken.map((more) => callOf(shop, 'Edit', {}, more))])
    expect(sendHook(shop, input, 'guard.cjs')).toEqual({ status: 0, stderr: '', output: undefined });
});
