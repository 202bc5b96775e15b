import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BILLING_AGENT, generateInHost } from '../support/generation.js';
import { IN_BACKGROUND, Interruption } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { project } from '../support/project.js';
import { API_ERROR } from '../support/scripted-model.js';
import { BILLING, draftOf, RETRY_CLAIM, REVIEWER, SHOP, thinkers } from '../support/shop.js';

const WITHOUT_HOOKS = ['--settings', JSON.stringify({ disableAllHooks: true })];
const SHELL_WORDS = 'only "pay\'ments"; touch a && $(touch b) `touch c` !`touch d` > e \\ $HOME $1 $&';
const FILES = {
  ...SHOP,
  'src/billing/limit.ts': 'export const isSmall = (cents: number) => cents > 0 && cents < 50;\n',
};
const LIMIT_CLAIM = {
  text: 'A charge is small when `cents > 0 && cents < 50`.',
  anchors: [{ path: 'src/billing/limit.ts', quote: 'cents > 0 && cents < 50' }],
};

const subagentsOf = (run, task) => run.subagents.filter(({ text }) => text.includes(`agent-team task ${task} `));

/** Asks for evidence, is then cut off, and at last gives a draft. */
function haltingDrafter(text) {
  if (!text.includes('What your requests found')) return { requests: [{ read: 'src/billing/charge.ts' }] };
  return text.includes('The JSON is cut off') ? draftOf(RETRY_CLAIM, LIMIT_CLAIM) : '{"sections": [{"title": "Tra';
}

describe.each([
  ['foreground', {}],
  ['background', IN_BACKGROUND],
])('with subagents in the %s', (place, env) => {
  test('requests, retries and a failed subagent are dealt with on the fast path, and nothing prompts', async () => {
    const shop = project(FILES);
    const obedient = obedientModel({
      think: thinkers({ roster: { agents: [BILLING, REVIEWER] }, draft: haltingDrafter }),
    });
    const model = (request) =>
      request.agentId && request.text.includes('task draft-shop-reviewer attempt 1') ? API_ERROR : obedient(request);
    const run = await generateInHost(shop, { env, model, words: SHELL_WORDS });

    expect(run.denials).toEqual([]);
    expect(run.said).toContain('Wrote 2 agents');
    expect(shop.read(BILLING_AGENT)).toContain(LIMIT_CLAIM.text);
    expect(run.main.text.includes('Async agent launched')).toBe(place === 'background');
    expect(run.subagents.map(({ tools }) => tools)).toEqual([[], [], [], [], [], []]);
    expect(new Set(run.main.calls.map(({ name }) => name))).toEqual(new Set(['Bash', 'Agent']));
    expect(
      printedIn(run)
        .join()
        .match(/FALLBACK_MODE/g),
    ).toHaveLength(1);

    expect(subagentsOf(run, 'draft-shop-reviewer')).toHaveLength(2);
    expect(shop.read('.claude/agents/shop-reviewer.md')).toContain(RETRY_CLAIM.text);

    const [drafter] = subagentsOf(run, 'draft-shop-billing');
    expect(drafter.text.match(/The JSON is cut off/g)).toHaveLength(1);
    for (const unseen of ['Rounds of requests left', 'What your requests found', 'return Math.round(cents)']) {
      expect(drafter.text).toContain(unseen);
      expect(run.main.text).not.toContain(unseen);
    }

    expect(subagentsOf(run, 'roster-1')[0].text).toContain(JSON.stringify(SHELL_WORDS));
    expect(shop.git('status', '--porcelain')).toBe('?? .claude/');
  });

  test('four drafters each get one brief of their own, and the main conversation makes six requests', async () => {
    const shop = project(SHOP);
    const names = ['billing', 'api', 'tables', 'tools'];
    const scopes = ['src/billing/**', 'src/api/**', 'src/db/**', 'tools/**'];
    const roster = { agents: names.map((name, index) => ({ ...BILLING, name, scope: [scopes[index]] })) };
    const draft = (text) =>
      draftOf({ ...RETRY_CLAIM, text: `This is for ${text.match(/(?<=task draft-shop-)\w+/g)}.` });
    shop.write({ '.claude/agent-team.yaml': 'teamSize: 4\n' });
    const run = await generateInHost(shop, { env, script: { roster, draft } });

    for (const name of names) expect(shop.read(`.claude/agents/shop-${name}.md`)).toContain(`This is for ${name}.`);
    expect(run.requests.filter(({ agentId }) => agentId)).toHaveLength(9);
    expect(run.main.messages.filter(({ role }) => role === 'assistant').length + 1).toBe(6);
  });

  test('with hooks switched off, briefs and replies go through files', async () => {
    const shop = project(FILES);
    // With no hook to renew it, the command's approval ends with its turn, so a user who waits is asked again.
    const approved = place === 'background' ? ['--allowedTools', 'Bash(node *)', 'Edit(.agent-team/**)'] : [];
    const args = [...WITHOUT_HOOKS, ...approved];
    const run = await generateInHost(shop, { env, args, script: { draft: haltingDrafter }, words: SHELL_WORDS });

    expect(run.denials).toEqual([]);
    expect(
      printedIn(run)
        .join()
        .match(/hooks are not running/g),
    ).toHaveLength(1);
    expect(shop.read(BILLING_AGENT)).toContain(LIMIT_CLAIM.text);
    expect(subagentsOf(run, 'roster-1')[0].text).toContain(JSON.stringify(SHELL_WORDS));
    expect(shop.git('status', '--porcelain')).toBe('?? .claude/');
  });
});

test('started in a folder, the run writes at the top, and answers in later turns prompt for nothing', async () => {
  const shop = project(SHOP);
  const inFolder = { ...shop, root: shop.path('src/billing') };
  const roster = (text) => ({ agents: text.includes('no reviewer') ? [BILLING] : [BILLING, REVIEWER] });
  const options = { script: { roster }, main: { answer: null } };
  const asked = await generateInHost(inFolder, options);
  expect(asked.said).toMatch(/shop-reviewer[\s\S]*Draft and write shop-billing and shop-reviewer\?/);
  expect(shop.exists('.claude')).toBe(false);

  // The command's approval has lapsed by now.
  const changed = await generateInHost(inFolder, { ...options, resume: asked.session, prompt: 'no reviewer' });
  const agreed = await generateInHost(inFolder, { ...options, resume: asked.session, prompt: 'yes' });
  expect([...asked.denials, ...changed.denials, ...agreed.denials]).toEqual([]);
  expect(agreed.main.calls.map(({ name }) => name)).toContain('Write');
  expect(fs.readdirSync(shop.path('.claude/agents'))).toEqual(['shop-billing.md']);
});

test('after the host is killed, a new conversation keeps the finished drafts', async () => {
  const shop = project(SHOP);
  const doubt = () => {
    throw new Interruption();
  };
  await generateInHost(shop, { script: { doubt } });
  expect(shop.exists('.claude')).toBe(false);

  const run = await generateInHost(shop);
  expect(printedIn(run)[0]).toContain('An earlier run did not finish');
  expect(run.subagents).toEqual(subagentsOf(run, 'doubt-shop-billing'));
  expect(run.denials).toEqual([]);
  expect(shop.read(BILLING_AGENT)).toContain(RETRY_CLAIM.text);
});
