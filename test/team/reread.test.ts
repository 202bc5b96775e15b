import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { idFor } from '../../src/claims/claim.js';
import { confirm } from '../../src/claims/confirmation.js';
import { staleClaims } from '../../src/claims/stale.js';
import { Repo } from '../../src/repo/repo.js';
import { conversation } from '../support/conversation.js';
import { driftingShop } from '../support/drift.js';
import { project } from '../support/project.js';
import { billingDraft, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP, thinkers } from '../support/shop.js';
import { AGENT, RECORD, verdictOnAll } from '../support/team.js';

const CHARGE = 'src/billing/charge.ts';
const REFUND = 'src/billing/refund.py';
const FILES = {
  ...SHOP,
  [CHARGE]: `${SHOP[CHARGE]}\nexport function label(name: string) {\n  return 'Dear ' + name;\n}\n`,
  [REFUND]: 'def refund(order):\n    order.credit(order.total)\n\n\ndef other():\n    return 1\n',
};
const REFUND_CLAIM = {
  text: 'Any order can be refunded.',
  anchors: [{ path: REFUND, quote: 'order.credit(order.total)' }],
};

const shopWith = (...claims) => driftingShop({ files: FILES, claims });
const validate = (shop) => shop.edit(CHARGE, '  return Math', '  if (cents < 0) throw new Error();\n  return Math');
const guardRefund = (shop) => shop.edit(REFUND, '    order.credit', '    assert order.paid\n    order.credit');
const noted = async (shop) => (await shop.findings()).filter(({ rule }) => rule === 'reread').map(({ claim }) => claim);
const slashRefresh = (shop, script = {}) => conversation(shop, { think: thinkers(script) }).play('refresh', '--yes');

function editClaims(shop, edit) {
  const record = JSON.parse(shop.read(RECORD));
  for (const { claims } of record.sections) for (const claim of claims) edit(claim);
  shop.write({ [RECORD]: record });
  shop.git('commit', '-qa', '--amend', '--no-edit');
}

describe.each([
  ['a record with confirmations', () => {}],
  ['a record without confirmations', (claim) => delete claim.confirmed],
  [
    'a record of a release with another tokenizer',
    ({ confirmed }) => {
      for (const each of Object.values(confirmed)) Object.assign(each, { release: '0.0.0', substance: 'ffffffff' });
    },
  ],
])('%s', (_, edit) => {
  async function open(...claims) {
    const shop = await shopWith(...claims);
    editClaims(shop, edit);
    return shop;
  }

  test('validation beside a quoted line draws a note that says what changed, and fails nothing', async () => {
    const shop = await open(ROUNDING_CLAIM, REFUND_CLAIM);
    validate(shop);
    const { status, json } = await shop.cli('check', '--json');
    expect([status, json.findings]).toMatchObject([
      0,
      [{ rule: 'reread', severity: 'note', claim: ROUNDING_CLAIM.text }],
    ]);
    expect(json.findings[0].message).toBe(
      `charge, in ${CHARGE}, has changed since the claim was last confirmed: line 2 now reads \`if (cents < 0) throw new Error();\`.`,
    );
  });

  test('formatting, comments, line ends and edits elsewhere draw none', async () => {
    const shop = await open(ROUNDING_CLAIM, RETRY_CLAIM, REFUND_CLAIM);
    shop.edit(
      CHARGE,
      '(cents: number) {\n  return Math.round(cents);',
      '(\n\tcents: number,\n) {\n\t// Whole.\n\treturn Math.round(cents)',
    );
    shop.edit(CHARGE, 'Dear', 'Hello');
    shop.write({ [REFUND]: `\uFEFF${FILES[REFUND].replace('return 1', 'return 2').replaceAll('\n', '\r\n')}` });
    expect(await shop.findings()).toEqual([]);
  });

  test('a followed rename draws none, also for a claim that does not name what was renamed', async () => {
    const shop = await open(ROUNDING_CLAIM, RETRY_CLAIM);
    shop.edit(CHARGE, 'function charge', 'function chargeCard');
    shop.commit('Rename');
    expect(await noted(shop)).toEqual([]);
    expect((await shop.refresh()).json.findings).toEqual([]);
  });

  test('a repair with no model leaves the note standing', async () => {
    const shop = await open(ROUNDING_CLAIM, REFUND_CLAIM);
    validate(shop);
    shop.commit('Validate');
    expect((await shop.cli('refresh', '--yes')).stdout).not.toMatch(/nothing is stale/i);
    shop.commitMove('src/billing', 'src/money');
    expect((await shop.cli('check', '--fix', '--yes', '--json')).json.written).toContain(RECORD);
    await shop.refresh('--accept');
    shop.commit('Repair');
    expect(await noted(shop)).toEqual([ROUNDING_CLAIM.text]);
  });

  test('branches that confirm neighbouring claims merge, by a squash and by a merge', async () => {
    const shop = await open(ROUNDING_CLAIM, REFUND_CLAIM);
    for (const [branch, change] of Object.entries({ one: validate, two: guardRefund })) {
      shop.git('checkout', '-qb', branch, 'main');
      change(shop);
      expect(await slashRefresh(shop)).toContain('Nothing is stale.');
      shop.commit(branch);
    }
    shop.git('checkout', '-q', 'main');
    shop.git('merge', '--squash', 'one');
    shop.commit('Squash');
    shop.git('merge', '--no-edit', 'two');
    expect(await shop.findings()).toEqual([]);
    shop.edit(REFUND, 'order.paid', 'order.shipped');
    expect(await noted(shop)).toEqual([REFUND_CLAIM.text]);
  });
});

test('a shallow clone tells by the fingerprint, and is silent without one', async () => {
  const notes = [];
  for (const edit of [() => {}, (claim) => delete claim.confirmed]) {
    const shop = await shopWith(ROUNDING_CLAIM);
    editClaims(shop, edit);
    validate(shop);
    shop.commit('Validate');
    notes.push(await noted(shop.shallowClone()));
  }
  expect(notes).toEqual([[ROUNDING_CLAIM.text], []]);
});

test('a change that is squashed into the commit of the confirmation is still noted', async () => {
  const shop = await shopWith(ROUNDING_CLAIM);
  validate(shop);
  await slashRefresh(shop);
  shop.edit(CHARGE, '< 0', '< 50');
  shop.commit('Both at once');
  expect(await noted(shop)).toEqual([ROUNDING_CLAIM.text]);
});

test.each([
  [
    'a class body',
    'a.rb',
    'class A\n  validates :name\n\n  def b\n    one\n  end\nend\n',
    'validates :name',
    [':name\n', ':name\n  validates :age\n'],
    ['one', 'two'],
  ],
  [
    'a handler with no name',
    'a.js',
    "app.post('/a', (req) => {\n  save(req.body);\n});\nlisten(one);\n",
    'save(req.body)',
    ['  save', '  check(req);\n  save'],
    ['one', 'two'],
  ],
  [
    'a block of YAML',
    'a.yml',
    'jobs:\n  deploy:\n    when: always\n  lint:\n    run: one\n',
    'deploy:',
    ['always', 'manual'],
    ['one', 'two'],
  ],
  [
    'a decorated function',
    'a.py',
    '@view\ndef a():\n    return save_all()\n\nb = one\n',
    'save_all()',
    ['@view', '@login\n@view'],
    ['one', 'two'],
  ],
])(
  'a quote in %s is read again for a change there, and not for one elsewhere',
  async (_, name, code, quote, near, far) => {
    const path = `src/billing/${name}`;
    const claim = { text: 'It is so.', anchors: [{ path, quote }] };
    const shop = await driftingShop({ files: { ...SHOP, [path]: code }, claims: [claim] });
    shop.edit(path, ...far);
    expect(await noted(shop)).toEqual([]);
    shop.edit(path, ...near);
    expect(await noted(shop)).toEqual([claim.text]);
  },
);

describe('the slash refresh', () => {
  test('shows the skeptic only the changed claim and its diff, and a keep changes only the record', async () => {
    const shop = await shopWith(ROUNDING_CLAIM, REFUND_CLAIM);
    validate(shop);
    const talk = conversation(shop, { think: thinkers() });
    await talk.play('refresh');
    expect(Object.keys(talk.prompts)).toEqual(['doubt-shop-billing']);
    expect(talk.prompts['doubt-shop-billing']).toContain('+  if (cents < 0) throw new Error();');
    expect(talk.prompts['doubt-shop-billing']).not.toContain(REFUND_CLAIM.text);
    expect([await noted(shop), shop.git('diff', '--name-only', '.claude')]).toEqual([[], RECORD]);
  });

  test.each([
    ['drops', verdictOnAll({ action: 'drop', reason: 'checked now' }), [], 'Traps\n\n- Amounts'],
    ['rewords', verdictOnAll({ action: 'replace', text: 'Only paid orders are refunded.' }), [], '- Only paid orders'],
    ['gives no verdict on', 'I cannot say.', [REFUND_CLAIM.text], REFUND_CLAIM.text],
  ])('follows a skeptic that %s a claim', async (_, doubt, left, text) => {
    const shop = await shopWith(REFUND_CLAIM, ROUNDING_CLAIM);
    guardRefund(shop);
    await slashRefresh(shop, { doubt });
    expect([await noted(shop), shop.read(AGENT)]).toEqual([left, expect.stringContaining(text)]);
  });

  test.each([
    [
      'an answer',
      (shop) =>
        conversation(shop, {
          think: thinkers(),
          answers: { [`own-shop-billing-${idFor(REFUND_CLAIM.text)}`]: 'right' },
        }).play('refresh'),
    ],
    ['--accept', (shop) => shop.refresh('--accept')],
  ])("never drops the user's own line, which %s confirms", async (_, vouch) => {
    const shop = await shopWith(REFUND_CLAIM);
    const mine = shop.edit(AGENT, 'can be refunded', 'can be refunded in full');
    guardRefund(shop);
    await slashRefresh(shop, { doubt: verdictOnAll({ action: 'drop' }) });
    expect(await noted(shop)).toHaveLength(1);
    await vouch(shop);
    expect([await shop.findings(), shop.read(AGENT)]).toEqual([[], mine]);
  });
});

test.each([
  ['the same release', () => {}],
  ['another release', ({ confirmed }) => Object.assign(confirmed[CHARGE], { release: '0.0.0' })],
])('a change that came before a followed rename is still noted by %s', async (_, edit) => {
  const shop = await shopWith(RETRY_CLAIM);
  validate(shop);
  shop.commit('Validate');
  shop.edit(CHARGE, 'function charge', 'function chargeCard');
  shop.commit('Rename');
  await shop.refresh();
  editClaims(shop, edit);
  expect(await noted(shop)).toEqual([RETRY_CLAIM.text.replace('`charge`', '`chargeCard`')]);
});

test('wrapped type parameters are no change, and do not hide one in the body', async () => {
  const path = 'src/billing/box.ts';
  const claim = { text: 'A box holds one item.', anchors: [{ path, symbol: 'Box' }] };
  const code = 'export class Box<A, B> {\n  size = 1;\n}\n';
  const shop = await driftingShop({ files: { ...SHOP, [path]: code }, claims: [claim] });
  shop.edit(path, '<A, B>', '<\n  A,\n  B,\n>');
  expect(await noted(shop)).toEqual([]);
  await shop.add(billingDraft(draftOf(claim)));
  shop.edit(path, 'size = 1', 'size = 2');
  expect(await noted(shop)).toEqual([claim.text]);
});

test('wrapping the lines that use an imported name is no change', async () => {
  const path = 'src/billing/pick.ts';
  const claim = { text: 'Rates come from one table.', anchors: [{ path, symbol: 'rates' }] };
  const code = 'export const pick = (key) => key ? rates.own : rates[key] ?? rates.base;\n';
  const shop = await driftingShop({ files: { ...SHOP, [path]: code }, claims: [claim] });
  shop.edit(
    path,
    ' key ? rates.own : rates[key] ?? rates.base',
    '\n  key\n  ? rates.own\n  : (rates[key] ??\n  rates.base)',
  );
  expect(await noted(shop)).toEqual([]);
  shop.edit(path, 'rates.base', 'rates.top');
  expect(await noted(shop)).toEqual([claim.text]);
});

test('a check reads a cited file once, and the next check reads it anew', async () => {
  const shop = await shopWith(ROUNDING_CLAIM, REFUND_CLAIM, { ...REFUND_CLAIM, text: 'A refund is in full.' });
  const read = vi.spyOn(Repo.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  const readsOf = (path) => read.mock.calls.filter(([each]) => each === path).length;
  expect(await noted(shop)).toEqual([]);
  expect([readsOf(CHARGE), readsOf(REFUND)]).toEqual([1, 1]);
  validate(shop);
  expect(await noted(shop)).toEqual([ROUNDING_CLAIM.text]);
  expect([readsOf(CHARGE), readsOf(REFUND)]).toEqual([2, 2]);
});

test('a declaration that a claim cites twice is named once', async () => {
  const anchors = [...ROUNDING_CLAIM.anchors, { path: CHARGE, symbol: 'charge()' }];
  const shop = await shopWith({ ...ROUNDING_CLAIM, anchors });
  validate(shop);
  const [{ message }] = await shop.findings();
  expect(message.match(/has changed/g)).toHaveLength(1);
});

test('a file with a failing anchor is not confirmed, so an unchanged file never hides a failure', async () => {
  const shop = project({ 'src/limits.ts': '// TIMEOUT = 60\nexport const PAGE = 1;\n' });
  const repo = await shop.open();
  const anchors = [{ path: 'src/limits.ts', quote: 'TIMEOUT = 60', seen: ['code'] }];
  const claim = confirm(repo, { id: 'a', text: 'It waits a minute.', basis: 'inferred', anchors });
  expect(staleClaims(repo, [{ claim }])).toMatchObject([{ isWrong: true }]);
});
