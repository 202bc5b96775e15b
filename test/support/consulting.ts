import { project } from './project.js';
import { billingDraft, draftOf, RETRY_CLAIM, REVIEWER, SHOP } from './shop.js';

const STORAGE =
  '---\nname: storage\ndescription: Changes tables and queries in src/db. Not for refunds.\n---\nMind the drivers.\n';

/** The shop with two agents of ours, shop-billing and shop-reviewer, and a hand-written one, storage, all committed. */
export async function shopWithTeam(files = {}) {
  const shop = project(
    { ...SHOP, 'README.md': 'A shop.\n', '.claude/agents/storage.md': STORAGE, ...files },
    { commit: false },
  );
  for (const draft of [billingDraft(), { ...REVIEWER, name: 'shop-reviewer', ...draftOf(RETRY_CLAIM) }]) {
    shop.write({ '../draft.json': draft });
    const { status, stdout, stderr } = await shop.cli('add', '../draft.json', '--yes');
    if (status !== 0) throw new Error(stdout + stderr);
  }
  shop.commit('Start the project');
  return shop;
}

/** Answers by task id, or by the word that the id starts with. A part is a reply, or a function of the text so far and the turn. */
export function repliesByTask(script) {
  return (text, turn) => {
    const [, task] = /agent-team task ([\w-]+)/.exec(text);
    const part = script[task] ?? script[task.split('-')[0]];
    const reply = typeof part === 'function' ? part(text, turn) : part;
    return typeof reply === 'string' ? reply : JSON.stringify(reply);
  };
}

export const RETRY_EDIT = {
  'src/billing/retry.ts': "import Stripe from 'stripe';\n\nexport const MAX_RETRIES = 30;\n",
};

export const remark = (changes = {}) => ({
  file: 'src/billing/retry.ts',
  line: 3,
  quote: 'MAX_RETRIES = 30',
  severity: 'major',
  topic: 'correctness',
  advice: 'change',
  confidence: 0.8,
  message: 'Thirty tries outlast the idempotency key.',
  ...changes,
});

export const ROUNDING_LINE = {
  file: 'src/billing/charge.ts',
  line: 2,
  quote: 'Math.round(cents)',
  note: 'Half a cent rounds up.',
};

export const diagnosis = (changes = {}) => ({
  title: 'Charges are a cent too high',
  summary: 'Half cents round up.',
  cause: 'The charge is rounded after tax is split.',
  confidence: 'high',
  evidence: [ROUNDING_LINE],
  impact: 'Every split invoice.',
  fixes: { quick: 'Round down.', proper: 'Round once, on the total.', comprehensive: 'Use a money type.' },
  ...changes,
});
