import { expect, test } from 'vitest';
import { readAgentFile } from '../../src/targets/claude/agent-file.js';
import { isTool, RETIRED_TOOLS } from '../../src/targets/claude/tools.js';
import { sampleForms } from '../support/agent-forms.js';
import { disagreements } from '../support/agent-listing.js';
import { runHost } from '../support/host.js';
import { project } from '../support/project.js';
import { agentCall, inTurn } from '../support/scripted-model.js';
import { agent, described } from '../targets/claude/lint/cases.js';

const read = (shop, files) => Object.keys(files).map((file) => readAgentFile(file, shop.read(file)));
const named = (texts) =>
  Object.fromEntries(
    texts.map((text, n) => [
      `.claude/agents/a${n}.md`,
      text.replace('name: jars', `name: a${n}`).replace('You count', `You are a${n}. You count`),
    ]),
  );

async function start(shop, count) {
  const names = Array.from({ length: count }, (_, n) => `a${n}`);
  const run = await runHost(shop, { model: inTurn(names.map((name) => agentCall(name, 'Count'))) });
  return {
    ...run,
    started: names.map((name) => run.subagents.find(({ system }) => system.includes(`You are ${name}.`))),
  };
}

test('generated forms of front matter are read as the host reads them, before and after check --fix', async () => {
  const files = sampleForms(1, 500);
  const shop = project(files, { git: false });
  const before = read(shop, files);
  expect(new Set(before.map(({ loads }) => loads)).size).toBe(2);
  expect(disagreements(before, await runHost(shop))).toEqual([]);
  await shop.cli('check', '--fix', '--yes');
  const after = read(shop, files);
  expect(after.filter(({ loads }) => loads).length).toBeGreaterThan(before.filter(({ loads }) => loads).length);
  expect(disagreements(after, await runHost(shop))).toEqual([]);
});

test('hooks, names and sizes keep an agent from loading just where we say so', async () => {
  const guard = (hook) => `hooks: {PreToolUse: [{matcher: Bash, hooks: [${hook}]}]}`;
  const keys = [
    ...[
      'hooks: run',
      'hooks: []',
      'hooks:',
      'hooks: {pre: run}',
      'hooks: {Stop: run}',
      'hooks: {PermissionRequest: run}',
    ],
    ...[
      'hooks: {PreToolUse: [{command: x}]}',
      'hooks: {hooks: {PreToolUse: x}}',
      'hooks: {hooks: [{type: command, command: x}]}',
      'PreToolUse: x',
    ],
    ...[
      '{type: command, command: x}',
      '{command: x}',
      '{type: prompt, prompt: x}',
      '{type: command, command: x, timeout: "5"}',
    ].map(guard),
    ...['related: {hooks: [a]}', 'related: {hooks: []}', 'a: [{b: {PreToolUse: x}}]', 'metadata: {hooks: [a]}'],
    ...[
      'Stop: [{hooks: [a]}]',
      'hooks: {Stop: {hooks: [a]}}',
      'hooks: {Foo: [{hooks: [a]}]}',
      'hooks: {Foo: {hooks: [a]}}',
    ],
    ...[65_000, 66_000].map((length) => `note: ${'x'.repeat(length)}`),
  ];
  const names = ['x'.repeat(256), 'y'.repeat(257), 'a：b'].map((name) => agent(undefined, undefined, name));
  const files = named([
    ...keys.map((each) => agent(each)),
    ...names,
    agent().replaceAll('\n', '\r'),
    agent('model:\u00A0opus'),
    agent(undefined, 'x '.repeat(600_000)),
  ]);
  const shop = project(files, { git: false });
  expect(disagreements(read(shop, files), await runHost(shop))).toEqual([]);
});

test('a repaired agent starts with its whole description, its prompt and only the tools that were meant', async () => {
  const dialogue = 'Counts. Examples:\n\n<example>\nContext: A delivery.\nuser: "How many?"\n</example>';
  const cases = [
    [described(dialogue), dialogue],
    [`\uFEFF${described(dialogue).replaceAll('\n', '\r\n')}`, dialogue],
    [described('Counts --- all: "jars".'), 'Counts --- all: "jars".'],
    [described('|-\n  Counts.\n  ---\n  All.'), 'Counts.\n---\nAll.'],
    [described('"In D:\\pantry"'), 'In D:\\pantry'],
    [`\n${described('Shelf #2.', '# --- limits ---\nallowed-tools: read, TodoWrite')}`, 'Shelf #2.'],
  ];
  const shop = project(named(cases.map(([text]) => text)));
  expect((await shop.cli('check', '--fix', '--yes', '--json')).json.findings).toEqual([]);
  const { main, started } = await start(shop, cases.length);
  for (const [n, [, description]] of cases.entries()) {
    expect(main.text).toContain(`\n- a${n}: ${description} (Tools: Read)\n`);
    expect(started[n]).toMatchObject({
      tools: ['Read'],
      system: expect.stringContaining(`You are a${n}. You count jars.`),
    });
    expect(started[n].system).not.toContain('tools: Read');
  }
});

test('the host treats tools as the rules say', async () => {
  const cases = [
    [`tools: Read, ${[...RETIRED_TOOLS.keys()].join(', ')}`, ['Read']],
    ['tools: Edit(src/**), Bash(git log *)', ['Edit', 'Bash']],
    ['tools: Read, Bash\ndisallowedTools: Bash(rm *)', ['Read']],
    ['tools: Read, Write\ndisallowedTools: write', ['Read', 'Write']],
    ['tools: Read\nmemory: project', ['Read', 'Write', 'Edit']],
    ['tools: Read\nmemory: project\ndisallowedTools: Write, Edit', ['Read']],
    ['tools:\n  write: false', []],
    ['tools: read', undefined],
  ];
  const { init, started } = await start(project(named(cases.map(([keys]) => agent(keys)))), cases.length);
  expect(started.map((subagent) => subagent?.tools)).toEqual(cases.map(([, tools]) => tools));
  expect(init.tools.filter((tool) => !isTool(tool))).toEqual([]);
});
