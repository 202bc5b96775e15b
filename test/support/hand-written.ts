import { RETRY_CLAIM, ROUNDING_CLAIM } from './shop.js';

export const PAYMENTS_FILE = '.claude/agents/payments.md';

/** An agent as people write them: a persona, a tutorial, a statement that has gone false, a true one, and a rule of their own. */
export const PAYMENTS = `---
name: payments # since the split
description: Changes src/billing.
---
You are a world-class payments expert.

## Style

- Write clean code.

\`\`\`ts
const good = true;
\`\`\`

## Rules

* A charge is tried five times, in \`src/billing/tries.ts\`.
* Amounts are rounded to whole cents.
* Ask Finance before you change a price.
`;

export const AUDIT = {
  verdicts: [
    ...['s1', 's2', 's3'].map((id) => ({ id, action: 'drop', reason: 'filler' })),
    {
      id: 's4',
      action: 'replace',
      text: 'A charge is tried three times, in `src/billing/retry.ts`.',
      anchors: RETRY_CLAIM.anchors,
      reason: 'it is three',
    },
    { id: 's5', action: 'keep', anchors: ROUNDING_CLAIM.anchors },
    { id: 's6', action: 'keep' },
  ],
};
