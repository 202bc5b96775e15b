import { expect, test } from 'vitest';
import { diagnosis, RETRY_EDIT, ROUNDING_LINE, remark, repliesByTask, shopWithTeam } from '../support/consulting.js';
import { conversation } from '../support/conversation.js';
import { CLI, project } from '../support/project.js';
import { fireHooks } from '../support/shipped-hooks.js';
import { BILLING, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP, thinkers } from '../support/shop.js';

// Auto mode does not run against a scripted model, so its documented events are played against hooks/hooks.json.

const AGENT = '.claude/agents/shop-billing.md';
const ONE = { agents: [BILLING] };
const SHIPPED = { spawns: true };
const inAutoMode = (shop, think, more = {}) => conversation(shop, { think, isAutoMode: true, ...more });

test('generate reads each reply from its hand-back, and no hook changes or approves a call', async () => {
  const shop = project(SHOP);
  const draft = (text) => draftOf(text.includes('task draft-shop-billing ') ? RETRY_CLAIM : ROUNDING_CLAIM);
  const chat = inAutoMode(shop, thinkers({ draft }), SHIPPED);
  expect(await chat.play('generate')).toContain('Wrote 2 agents');
  expect(chat.told.join()).not.toMatch(/no usable reply|hooks are not running/);
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
  expect(shop.read('.claude/agents/shop-reviewer.md')).toContain(ROUNDING_CLAIM.text);
  expect(chat.started).toHaveLength(5);
  expect(JSON.stringify(chat.hookOutputs)).not.toMatch(/updatedInput|"allow"/);
});

test('a task that needs more than three denials starts again with what it has learnt', async () => {
  const shop = project(SHOP);
  const replies = [
    { requests: [{ search: 'MAX_RETRIES' }] },
    { requests: [{ read: 'src/billing/charge.ts' }] },
    { requests: [{ read: 'tools/gen.js' }] },
    '{"sections": [{"title": "Tra',
    'Here is my draft.',
    draftOf(RETRY_CLAIM),
  ];
  const chat = inAutoMode(shop, thinkers({ roster: ONE, draft: (_, turn) => replies[turn] }), SHIPPED);
  await chat.play('generate');
  const [first, second, ...others] = chat.started.filter(({ task }) => task === 'draft-shop-billing');
  expect([first.denials, second.denials, others]).toEqual([3, 1, []]);
  expect(second.brief).toMatch(/MAX_RETRIES = 3.*Math\.round\(cents\).*console\.log.*The JSON is cut off/s);
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test('a closing line after a denied hand-back is no reply, and uses up no retry', async () => {
  const shop = project(SHOP);
  const draft = (_, turn) => (turn < 3 ? { requests: [{ search: 'MAX_RETRIES' }] } : draftOf(RETRY_CLAIM));
  const chat = inAutoMode(shop, thinkers({ roster: ONE, draft }), { continues: false });
  await chat.play('generate');
  expect(chat.prompts['draft-shop-billing']).not.toContain('not accepted');
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test('a subagent that replies in text, with no hand-back, is heard when it stops', async () => {
  const shop = project(SHOP);
  await inAutoMode(shop, thinkers({ roster: ONE }), { handsBack: false }).play('generate');
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test("review and debug hear the project's own agents", async () => {
  const shop = await shopWithTeam();
  const script = {
    review: (_, turn) => (turn === 0 ? 'I found one thing.' : { findings: [remark()] }),
    consult: { found: 'It rounds up.', evidence: [ROUNDING_LINE] },
    diagnose: (text) => diagnosis({ cause: text.includes('It rounds up.') ? 'Rounding.' : 'Unknown.' }),
  };
  const chat = inAutoMode(shop, repliesByTask(script), SHIPPED);
  expect(await chat.play('debug', 'billing is high by a cent')).toContain('Rounding.');
  shop.write(RETRY_EDIT);
  expect(await chat.play('review')).toMatch(/Thirty tries.*shop-billing/);
});

test.each([
  ['default', 'allow'],
  ['acceptEdits', 'allow'],
  ['auto', undefined],
  ['plan', undefined],
  ['dontAsk', undefined],
])("in %s mode, the decision on the run's own step is %s", async (permission_mode, decision) => {
  const shop = project(SHOP);
  await conversation(shop, {}).start('generate');
  const tool_input = { command: `node "${CLI}" run next one --wait` };
  const event = { hook_event_name: 'PreToolUse', session_id: 'one', permission_mode, tool_name: 'Bash', tool_input };
  expect(fireHooks(shop, event)[0]?.output.hookSpecificOutput.permissionDecision).toBe(decision);
});
