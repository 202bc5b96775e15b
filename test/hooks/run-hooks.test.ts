import { expect, test } from 'vitest';
import { RETRY_EDIT, shopWithTeam } from '../support/consulting.js';
import { conversation, sendHook } from '../support/conversation.js';
import { CLI, project } from '../support/project.js';
import { fireHooks } from '../support/shipped-hooks.js';
import { SHOP, thinkers } from '../support/shop.js';

const NEXT = `node "${CLI}" run next one`;

async function openRun() {
  const shop = project(SHOP);
  const chat = conversation(shop, { think: thinkers() });
  const need = await chat.play('generate', '', ({ kind }) => kind === 'tasks');
  async function decide(tool_name, tool_input, more = {}) {
    const [outcome] = await chat.hook({ hook_event_name: 'PreToolUse', tool_name, tool_input, ...more });
    return outcome?.output.hookSpecificOutput.permissionDecision;
  }
  return { shop, chat, need, decide };
}

test("approves the run's own calls and nothing near them", async () => {
  const { shop, decide } = await openRun();
  async function allowedAmong(commands, more = {}) {
    const allowed = [];
    for (const command of commands) if ((await decide('Bash', { command }, more)) === 'allow') allowed.push(command);
    return allowed;
  }
  const own = [NEXT, `${NEXT} --answer yes`, `${NEXT} --returned a-1,b`, `${NEXT} --wait`];
  expect(await allowedAmong(own)).toEqual(own);
  const others = [
    `${NEXT}; id`,
    `${NEXT}\nid`,
    `${NEXT} -C /tmp`,
    `${NEXT} --answer $(id)`,
    `${NEXT} --answer -C`,
    `${NEXT}x`,
    `X=1 ${NEXT}`,
  ];
  expect(
    await allowedAmong([...others, `node "${CLI}" generate --yes`, 'node "/tmp/agent-team.mjs" run next one']),
  ).toEqual([]);
  expect(await allowedAmong(own, { agent_id: 'sub' })).toEqual([]);
  expect(await allowedAmong(own, { session_id: 'two' })).toEqual([]);
  const inbox = shop.path('.agent-team/runs/one/inbox');
  expect(await decide('Write', { file_path: `${inbox}/a.txt` })).toBe('allow');
  for (const file_path of [`${inbox}/../run.json`, shop.path('a.txt')])
    expect(await decide('Write', { file_path })).toBeUndefined();
});

test('approves nothing once the run is over', async () => {
  const { chat, decide } = await openRun();
  await chat.play('generate');
  expect(await decide('Bash', { command: NEXT })).toBeUndefined();
});

test('a brief goes to one subagent of the right kind, and to no other', async () => {
  const { chat, need } = await openRun();
  const { agent } = need.launch[0];
  expect((await chat.startSubagent('mine')).brief).toBe('');
  expect((await chat.startSubagent(agent)).brief).toContain('# Overview of shop');
  expect((await chat.startSubagent(agent)).brief).toBe('');
});

test("one of the project's agents gets no brief when the user starts it for work of their own", async () => {
  const shop = await shopWithTeam();
  shop.write(RETRY_EDIT);
  const chat = conversation(shop, {});
  const [{ agent, prompt }] = (await chat.start('review')).launch;
  const briefAfter = async (...prompts) => {
    for (const each of prompts)
      await chat.hook({
        hook_event_name: 'PreToolUse',
        tool_name: 'Agent',
        tool_input: { subagent_type: agent, prompt: each },
      });
    return (await chat.startSubagent(agent)).brief;
  };
  expect(await briefAfter('Add a refund')).toBe('');
  // The first of these two calls was refused, so it started nothing.
  expect(await briefAfter(prompt, 'Add a refund')).toBe('');
  expect(await briefAfter(prompt)).toContain('A change to review');
});

test('a task that no hook saw start is offered once more, and then sent through a file', async () => {
  const { shop, chat, need } = await openRun();
  expect((await chat.next('--wait')).launch).toEqual(need.launch);
  const [launch] = (await chat.next('--wait')).launch;
  expect(shop.read(launch.promptFile)).toContain('# Overview of shop');
});

test('a task is given up when three of its subagents have failed', async () => {
  const { chat, need } = await openRun();
  const kinds = [];
  while (kinds.length < 3) {
    await chat.hook({ hook_event_name: 'StopFailure', ...(await chat.startSubagent(need.launch[0].agent)).identity });
    kinds.push((await chat.next('--wait')).kind);
  }
  expect(kinds).toEqual(['tasks', 'tasks', 'choice']);
  expect(chat.told.at(-1)).toContain('The architect gave no usable reply');
});

test("with agent teams on, a name on the run's Agent call is refused, as it would start a teammate", async () => {
  const { shop, need } = await openRun();
  const tool_input = { subagent_type: need.launch[0].agent, prompt: need.launch[0].prompt, name: 'planner' };
  const event = { hook_event_name: 'PreToolUse', session_id: 'one', tool_name: 'Agent', tool_input };
  expect(JSON.stringify(fireHooks(shop, event, { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' }))).toContain('no name');
  expect(fireHooks(shop, event)).toEqual([]);
});

test.each(['', 'not json', 'null', '{}', '{"session_id": "../x", "hook_event_name": "UserPromptExpansion"}'])(
  'malformed input blocks nothing and writes nothing: %s',
  (input) => {
    const shop = project();
    expect(sendHook(shop, input)).toEqual({ status: 0, stderr: '', output: undefined });
    expect(shop.exists('.agent-team')).toBe(false);
  },
);
