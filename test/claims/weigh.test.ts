import { expect, test } from 'vitest';
import { admitClaim } from '../../src/claims/admit.js';
import { staleClaims } from '../../src/claims/stale.js';
import { weighClaim } from '../../src/claims/weigh.js';
import { project } from '../support/project.js';

const PAY = 'src/pay.ts';
const CODE = `export const MAX_RETRIES = 3;

export function chargeCard(cents) {
  const rounded = Math.round(cents);
  if (rounded > 5000) throw new Error('needs a second factor');
  return send(rounded);
}
`;
const FILES = { [PAY]: CODE, 'src/mail.ts': 'export const MAX_RETRIES = 3;\n' };
const citable = { facts: () => [], sources: [], scope: [] };

const claim = (text, anchor) => ({ id: 'a', basis: 'inferred', text, anchors: [{ path: PAY, ...anchor }] });
const ROUNDING = claim('`chargeCard` drops fractions of a cent.', { quote: 'const rounded = Math.round(cents)' });
const RETRIES = claim('A charge may be repeated.', { quote: 'MAX_RETRIES = 3' });
const PLACED = claim('Charge through `chargeCard` in `src/pay.ts`.', { quote: 'send(rounded)', example: true });
const ABSENT = claim('Nothing is logged.', { absent: 'console' });

const edit = (from, to) => ({ [PAY]: CODE.replaceAll(from, to) });
const RENAMED_FILE = { [PAY]: null, 'src/billing/card.ts': CODE };
const SPLIT_FILE = { [PAY]: 'export {};\n', 'src/card.ts': CODE };

async function written(shop, drafted) {
  const repo = await shop.open();
  return weighClaim(repo, { ...drafted, anchors: admitClaim(repo, drafted, citable).anchors });
}

test.for([
  ['a local name in its quote changes', 'warning', ROUNDING, edit('rounded', 'whole')],
  ['a file that it does not name is renamed', 'warning', ROUNDING, RENAMED_FILE],
  ['the function that it names goes to another file', 'warning', ROUNDING, SPLIT_FILE],
  ['its constant moves', 'warning', RETRIES, RENAMED_FILE],
  ['the file that must lack a text is renamed', 'warning', ABSENT, RENAMED_FILE],
  ['the function that it names is renamed', 'error', ROUNDING, edit('chargeCard', 'billCard')],
  ['the function that it names is deleted with its file', 'error', ROUNDING, { [PAY]: null }],
  ['its constant changes, though another file has the old value', 'error', RETRIES, edit('= 3', '= 5')],
  ['the file that it names is renamed', 'error', PLACED, RENAMED_FILE],
  ['the function leaves the file that it names', 'error', PLACED, SPLIT_FILE],
  ['the text that it denies appears', 'error', ABSENT, edit('send(', 'console.log(')],
  [
    'a number that it gives changes',
    'error',
    claim('Over 5000 cents a charge throws.', { quote: 'if (rounded > 5000)' }),
    edit('5000', '9000'),
  ],
  [
    'a message that it quotes changes',
    'error',
    claim('A large charge fails with "needs a second factor".', { symbol: 'chargeCard' }),
    edit('needs a second factor', 'too large'),
  ],
])("when %s, a model's claim gives the severity %s", async ([, severity, drafted, change]) => {
  const shop = project(FILES, { git: false });
  const standing = [{ claim: await written(shop, drafted) }];
  expect(staleClaims(await shop.open(), standing)).toEqual([]);
  shop.write(change);
  expect(staleClaims(await shop.open(), standing)).toMatchObject([{ isWrong: severity === 'error' }]);
});

test('a claim that is written again keeps the same anchors', async () => {
  const shop = project(FILES, { git: false });
  for (const drafted of [ROUNDING, RETRIES, PLACED, ABSENT]) {
    const once = await written(shop, drafted);
    expect(await written(shop, once)).toEqual(once);
  }
});

test('a claim that a program established keeps its anchors', async () => {
  const mined = { ...ROUNDING, basis: 'checked' };
  expect(weighClaim(await project(FILES, { git: false }).open(), mined)).toEqual(mined);
});
