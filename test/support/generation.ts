import { runHost, WITH_PLUGIN } from './host.js';
import { obedientModel } from './obedient-model.js';
import { BILLING, thinkers } from './shop.js';

export const BILLING_AGENT = '.claude/agents/shop-billing.md';

/** Types the generate command in the real host. `script` is for `thinkers`, and `main` for `obedientModel`. */
export function generateInHost(shop, { words = '', script = {}, main = {}, args = [], ...options } = {}) {
  return runHost(shop, {
    prompt: `/agent-team-creator:generate ${words}`.trim(),
    args: [...WITH_PLUGIN, ...args],
    model: obedientModel({ think: thinkers({ roster: { agents: [BILLING] }, ...script }), ...main }),
    ...options,
  });
}
