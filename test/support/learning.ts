import { shopWithAgent } from './team.js';

export const LESSON = {
  text: 'Money from a form may be negative. Clamp it with `Math.max` before use, or a customer is paid.',
  anchors: [{ path: 'src/billing/refund.ts', quote: 'Math.max(0, amount)' }],
};

export const TIP_BUG = {
  file: 'src/billing/tip.ts',
  line: 9,
  quote: 'return amount',
  problem: 'A tip is not clamped.',
};

export const fixesIn = (brief) => [...brief.matchAll(/^### Fix (\w+)$/gm)].map(([, hash]) => hash);

/** A drafter's reply that draws these lessons from the first fix of its brief. */
export const teaching =
  (...lessons) =>
  (brief) => ({ lessons: lessons.map((lesson) => ({ fixes: fixesIn(brief).slice(0, 1), ...lesson })) });

export const REFUND_FIX = {
  'src/billing/refund.ts': 'export function refund(amount: number) {\n  return Math.max(0, amount);\n}\n',
  'src/billing/refund.test.ts': "test('is never negative', () => {});\n",
};

/** The shop with an agent, one later fix, and a place that has the same bug still. */
export async function shopWithFix(...options) {
  const shop = await shopWithAgent(...options);
  shop.commit('Add tips', { 'src/billing/tip.ts': 'export function tip(amount: number) {\n  return amount;\n}\n' });
  return { ...shop, fix: shop.commit('Fix negative refunds', REFUND_FIX).slice(0, 9) };
}
