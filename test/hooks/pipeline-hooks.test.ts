import { expect, test } from 'vitest';
import { conversation, sendHook } from '../support/conversation.js';
import { CLI, project } from '../support/project.js';
import { SHOP, thinkers } from '../support/shop.js';

const NEXT = `node "${CLI}" run next one`;

function openRun() {
  const shop = project(SHOP);
  const chat = conversation(shop, { think: thinkers() });
  const need = chat.play('generate', '', ({ kind }) => kind === 'tasks');
  const decide = (tool_name, tool_input, more = {}) =>
    chat.hook({ hook_event_name: 'PreToolUse', tool_name, tool_input, ...more }).output?.hookSpecificOutput;
  return { shop, chat, need, decide };
}

test("approves the run's own calls and nothing near them", () => {
  const { shop, decide } = openRun();
  const isAllowed = (command, more) => decide('Bash', { command }, more)?.permissionDecision === 'allow';
  expect([NEXT, `${NEXT} --answer yes`, `${NEXT} --returned a-1,b`].filter((command) => !isAllowed(command))).toEqual(
    [],
  );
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
    [...others, `node "${CLI}" generate --yes`, 'node "/tmp/agent-team.mjs" run next one'].filter((command) =>
      isAllowed(command),
    ),
  ).toEqual([]);
  expect([isAllowed(NEXT, { agent_id: 'sub' }), isAllowed(NEXT, { session_id: 'two' })]).toEqual([false, false]);
  const inbox = shop.path('.agent-team/runs/one/inbox');
  const writes = [`${inbox}/a.txt`, `${inbox}/../run.json`, shop.path('a.txt')];
  expect(writes.map((file_path) => decide('Write', { file_path })?.permissionDecision)).toEqual([
    'allow',
    undefined,
    undefined,
  ]);
});

test('approves nothing once the run is over', () => {
  const { chat, decide } = openRun();
  chat.play('generate');
  expect(decide('Bash', { command: NEXT })).toBeUndefined();
});

test('delivers a brief only to the agent and the attempt that it is for', () => {
  const { need, decide } = openRun();
  const { agent, prompt } = need.launch[0];
  expect(decide('Agent', { subagent_type: 'general-purpose', prompt })).toBeUndefined();
  expect(decide('Agent', { subagent_type: agent, prompt: prompt.replace('attempt 1', 'attempt 2') })).toBeUndefined();
  expect(decide('Agent', { subagent_type: agent, prompt }).updatedInput.prompt).toContain('# Overview of shop');
});

test('a brief that no hook delivered is sent by hand instead', () => {
  const { shop, chat } = openRun();
  const [launch] = chat.next('--returned', 'roster-1').launch;
  expect(shop.read(launch.promptFile)).toContain('# Overview of shop');
});

test.each(['', 'not json', 'null', '{}', '{"session_id": "../x", "hook_event_name": "UserPromptExpansion"}'])(
  'malformed input blocks nothing and writes nothing: %s',
  (input) => {
    const shop = project();
    expect(sendHook(shop, input)).toEqual({ status: 0, stderr: '', output: undefined });
    expect(shop.exists('.agent-team')).toBe(false);
  },
);
