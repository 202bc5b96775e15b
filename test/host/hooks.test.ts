import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { generateInHost } from '../support/generation.js';
import { runHost, WITH_PLUGIN } from '../support/host.js';
import { CLI, project, scratchFolder } from '../support/project.js';
import { agentCall, inTurn, toolCall } from '../support/scripted-model.js';
import { SHOP } from '../support/shop.js';

const hooksStarted = (run) =>
  run.events.filter(({ subtype }) => subtype === 'hook_started').map(({ hook_name }) => hook_name);

/** Work that has nothing to do with the plugin. */
const otherWork = (shop) =>
  inTurn([
    toolCall('Bash', { command: 'git status' }),
    toolCall('Bash', { command: 'node tools/gen.js' }),
    toolCall('Write', { file_path: shop.path('inbox/note.txt'), content: 'text' }),
    agentCall('general-purpose', 'Look around'),
  ]);

/** A PATH with what the host and its shell need, and no Node. */
function pathWithoutNode() {
  const folder = scratchFolder();
  for (const name of ['bash', 'sh', 'git', 'env', 'cat']) {
    const places = process.env.PATH.split(path.delimiter).map((place) => path.join(place, name));
    fs.symlinkSync(places.find(fs.existsSync), path.join(folder, name));
  }
  return folder;
}

test('in other work, each call starts the guard, and only a subagent a pipeline hook, which leaves it alone', async () => {
  const shop = project(SHOP);
  const run = await runHost(shop, { args: WITH_PLUGIN, model: otherWork(shop) });
  const started = hooksStarted(run).filter((name) => name.startsWith('PreToolUse'));
  expect(started.sort()).toEqual(['Agent', 'Agent', 'Bash', 'Bash', 'Write'].map((tool) => `PreToolUse:${tool}`));
  expect(run.subagents[0].text).toContain('Look around');
});

test("in an open run, the hooks approve the pipeline's own calls and none that resemble them", async () => {
  const shop = project(SHOP);
  const { session } = await generateInHost(shop, { main: { answer: null } });
  const next = `node "${CLI}" run next ${session}`;
  const inbox = shop.path(`.agent-team/runs/${session}/inbox`);
  const own = [toolCall('Bash', { command: next }), toolCall('Write', { file_path: `${inbox}/note.txt`, content: '' })];
  const others = [
    toolCall('Bash', { command: `${next} && touch made` }),
    toolCall('Bash', { command: `${next} --answer "$(touch made)"` }),
    toolCall('Bash', { command: `${next} -C ..` }),
    toolCall('Bash', { command: `node "${CLI}" run next another-conversation` }),
    toolCall('Write', { file_path: `${inbox}/../made`, content: '' }),
  ];
  const model = ({ latest }) => (latest.includes('Try these') ? [...own, ...others] : 'done');
  const run = await runHost(shop, { args: WITH_PLUGIN, resume: session, prompt: 'Try these', model });
  expect(run.main.calls.slice(-7).map(({ isError }) => isError)).toEqual([false, false, true, true, true, true, true]);
  expect(run.denials).toHaveLength(others.length);
});

const hookErrors = (run) =>
  run.events.filter(({ subtype, outcome }) => subtype === 'hook_response' && outcome !== 'success');
const saidByHooks = (run) => run.events.flatMap(({ subtype, stdout }) => (subtype === 'hook_response' && stdout) || []);
const NODE_MESSAGE = /agent-team-creator plugin needs Node\.js 20 or newer.*Install it/;

test('with no Node, the user is told once, and other work goes on with no hook error', async () => {
  const shop = project({ ...SHOP, '.claude/agents/mine.md': '---\nname: mine\ndescription: Mine.\n---\nWork.\n' });
  const options = { args: WITH_PLUGIN, env: { PATH: pathWithoutNode() } };
  const first = await runHost(shop, { ...options, model: otherWork(shop) });
  expect(saidByHooks(first)).toEqual([expect.stringMatching(NODE_MESSAGE)]);
  const second = await runHost(shop, { ...options, model: inTurn(agentCall('mine', 'Look around')) });
  expect(saidByHooks(second)).toEqual([]);
  expect([first, second].map((run) => [run.subagents.length, hookErrors(run)])).toEqual([
    [1, []],
    [1, []],
  ]);
});

test('with no Node, a command of the plugin says what to install, and calls no model', async () => {
  const shop = project(SHOP);
  const run = await generateInHost(shop, { env: { PATH: pathWithoutNode() } });
  expect(run.said).toMatch(NODE_MESSAGE);
  expect(run.requests).toEqual([]);
  expect(shop.exists('.agent-team')).toBe(false);
});

test('with no Node and no hooks, the command tells the model what to say', async () => {
  const args = ['--settings', JSON.stringify({ disableAllHooks: true })];
  const run = await generateInHost(project(SHOP), { args, env: { PATH: pathWithoutNode() } });
  expect(run.main.text).toContain('needs Node.js 20 or newer');
  expect(run.main.calls).toMatchObject([{ isError: true, result: expect.stringContaining('node: command not found') }]);
});
