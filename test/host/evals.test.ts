import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { BAD, GOOD, judge } from '../support/eval-answers.js';
import { hasSandbox, hostCli } from '../support/host.js';
import { obedientModel } from '../support/obedient-model.js';
import { CHECKOUT, project } from '../support/project.js';
import { thinkers } from '../support/shop.js';

const PLUGIN_PARTS = ['.claude-plugin', 'agents', 'commands', 'evals', 'hooks', 'scripts', 'skills'];
const CASES = ['debug', 'generate', 'no-team', 'refresh'];

// The eval's sandbox makes these folders read-only, along with a workspace that lies in one.
const canRunBash = hasSandbox && !/^(\/var)?\/tmp\//.test(CHECKOUT);

const gradersOf = (name) => parse(fs.readFileSync(path.join(CHECKOUT, 'evals', name, 'case.yaml'), 'utf8')).graders;

/** Runs every case once, on a copy of the plugin: the eval cannot start in a folder that holds node_modules. */
async function evaluate(model, ...args) {
  const plugin = project({}, { git: false, name: 'plugin' });
  for (const part of PLUGIN_PARTS) fs.cpSync(path.join(CHECKOUT, part), plugin.path(part), { recursive: true });
  const temporary = fs.mkdtempSync(path.join(CHECKOUT, 'node_modules/.eval-'));
  onTestFinished(() => fs.rmSync(temporary, { recursive: true, force: true }));
  const flags = '--no-publish --trust-plugin --scaffold --ablation none --runs 1 -j 4 --json'.split(' ');
  const env = { TMPDIR: temporary, CLAUDE_CODE_TMPDIR: temporary };
  const run = await hostCli(plugin, ['plugin', 'eval', '.', ...flags, ...args], { model, env });
  const runs = JSON.parse(run.stdout).cases.map(({ name, arms }) => ({ name, ...arms.with[0] }));
  expect(runs.map(({ name, error }) => [name, error])).toEqual(CASES.map((name) => [name, null]));
  const failed = runs.map(({ name, graders }) => [name, graders.filter((g) => !g.passed).map((g) => g.name)]);
  return { ...run, runs, failed: Object.fromEntries(failed) };
}

function evaluateWith(answers) {
  const obedient = obedientModel({ think: thinkers(answers) });
  const isJudge = ({ agentId, tools }) => !agentId && tools.length === 0;
  return evaluate(
    (request) => (isJudge(request) ? judge(request.text) : obedient(request)),
    '--allow-tools',
    'Bash',
    'Write',
  );
}

test('every case loads, is scaffolded and reaches its command, and none passes when the model does nothing', async () => {
  const { status, runs, requests } = await evaluate(() => 'FAIL');
  expect(status).toBe(1);
  expect(runs.filter(({ passed }) => passed)).toEqual([]);
  const started = requests.flatMap(({ text }) => /agent-team\.mjs" run start (\w+)/.exec(text)?.[1] ?? []);
  expect(started.sort()).toEqual(['debug', 'generate', 'generate', 'refresh']);
});

test.runIf(canRunBash)('good answers pass every grader', { timeout: 180_000 }, async () => {
  const { status, failed } = await evaluateWith(GOOD);
  expect(failed).toEqual(Object.fromEntries(CASES.map((name) => [name, []])));
  expect(status).toBe(0);
});

test.runIf(canRunBash)('bad answers fail each grader that judges an answer', { timeout: 180_000 }, async () => {
  const { status, failed, runs } = await evaluateWith(BAD);
  expect(failed).toEqual({
    debug: ['cites-the-cache', 'names-the-cause'],
    generate: gradersOf('generate').map(({ name }) => name),
    'no-team': ['ends-with-no-team', 'plans-no-file'],
    refresh: ['corrects-the-attempts', 'drops-the-cache-claim', 'nothing-false'],
  });
  // A grader also fails when its file is missing, which would prove nothing about its pattern.
  expect(JSON.stringify(runs)).not.toContain('grader threw');
  expect(status).toBe(1);
});

// No answer can make the plugin lose a hand edit, so this grader is tried on its own.
test('the refresh case notices a lost hand edit', () => {
  const { pattern, flags } = gradersOf('refresh').find(({ name }) => name === 'keeps-the-other-lines');
  const edit = /\$'(- .*?)\\n/.exec(fs.readFileSync(path.join(CHECKOUT, 'evals/refresh/scaffold.sh'), 'utf8'))[1];
  expect(`@@\n-${edit}\n`).toMatch(new RegExp(pattern, flags));
  expect(`@@\n ${edit}\n`).not.toMatch(new RegExp(pattern, flags));
});
