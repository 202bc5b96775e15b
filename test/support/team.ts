import { editing } from './editing.js';
import { project } from './project.js';
import { billingDraft, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP } from './shop.js';

export const AGENT = '.claude/agents/shop-billing.md';
export const RULE = '.claude/rules/shop-billing.md';
export const RECORD = '.claude/agent-team/shop-billing.json';

export const CHARGE_CLAIM = {
  text: 'Every payment goes through `src/billing/charge.ts`.',
  anchors: [{ path: 'src/billing/charge.ts' }],
};

export const GEN_CLAIM = {
  text: 'After a schema change run `npm run gen`.',
  anchors: [{ command: 'npm run gen', cwd: '.' }],
};

export const fullDraft = (changes = {}) =>
  billingDraft({ ...draftOf(RETRY_CLAIM, ROUNDING_CLAIM, CHARGE_CLAIM, GEN_CLAIM), ...changes });

/** The shop with a committed agent, and ways to change both as a user does. */
export async function shopWithAgent(draft = fullDraft(), { files = SHOP, git = true } = {}) {
  const shop = project(files, { git });
  const self = {
    ...shop,
    ...editing(shop),
    add(another) {
      shop.write({ '../draft.json': another });
      return shop.cli('add', shop.path('../draft.json'), '--yes', '--json');
    },
    refresh: (...args) => shop.cli('refresh', ...args, '--yes', '--json'),
  };
  const added = await self.add(draft);
  if (added.status !== 0) throw new Error(added.stdout);
  if (git) shop.commit('Add the team');
  return self;
}

export const FIVE_TRIES = {
  text: 'A charge is tried five times, so `charge` must be idempotent.',
  anchors: [{ path: 'src/billing/retry.ts', quote: 'MAX_RETRIES = 5' }],
};

/** A drafter's or a skeptic's reply that gives each claim in its brief the same verdict. */
export const verdictOnAll = (verdict) => (brief) => ({
  verdicts: [...brief.matchAll(/^###? ([0-9a-f]{8})$/gm)].map(([, id]) => ({ id, ...verdict })),
});
