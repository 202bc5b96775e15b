import { describe, expect, test } from 'vitest';
import { AGENT, CLAIMS, driftingShop, RECORD } from '../support/drift.js';
import { billingDraft, SHOP } from '../support/shop.js';
import { RULE } from '../support/team.js';

const CHARGE = 'src/billing/charge.ts';
const RETRY = 'src/billing/retry.ts';
const edit = (file, from, to) => (shop) => shop.edit(file, from, to);
const write = (files) => (shop) => shop.write(files);
const summary = (findings) => findings.map(({ file, line, rule, severity }) => ({ file, line, rule, severity }));

const DRIFT = [
  [
    'a renamed file',
    (shop) => shop.move(RETRY, 'src/billing/again.ts'),
    'retry',
    'path',
    'renamed to src/billing/again.ts',
  ],
  ['a change of letter case', (shop) => shop.move(RETRY, 'src/billing/Retry.ts'), 'retry', 'path', 'Retry.ts'],
  ['a deleted file', write({ [RETRY]: null }), 'retry', 'path', `${RETRY} was deleted`],
  ['a file named only in backticks', write({ 'tools/gen.js': null }), 'mention', 'path', 'tools/gen.js was deleted'],
  ['a renamed script', edit('package.json', '"gen"', '"codegen"'), 'command', 'command', 'renamed to codegen'],
  ['a renamed symbol', edit(CHARGE, 'charge', 'bill'), 'retry', 'symbol', 'charge was renamed to bill'],
  ['a symbol left only in a comment', edit(CHARGE, 'charge(', '/* charge */ pay('), 'retry', 'symbol', 'charge'],
  ['a major bump', edit('package.json', '^14.2.0', '^15.0.0'), 'dependency', 'dependency', '15.0.0'],
  ['a changed constant', edit(RETRY, '= 3', '= 30'), 'retry', 'quote', 'MAX_RETRIES = 30'],
  ['forbidden text', write({ 'src/billing/tax.ts': '\nparseFloat(x);\n' }), 'absent', 'absent', 'tax.ts:2'],
  ['the end of a mirror', write({ 'src/db/sqlite': null }), 'mirror', 'fact', 'src/db/sqlite'],
];

test('a dead path or script in a line that the user added is a warning', async () => {
  const shop = await driftingShop({ files: { ...SHOP, 'src/old.ts': 'export {};\n' } });
  const mine = '- Ask Finance about `src/old.ts`, then run `npm run audit-books`.';
  shop.commit('Add a note', { [AGENT]: `${shop.read(AGENT)}\n${mine}\n`, 'src/old.ts': null });
  const where = { file: AGENT, line: shop.read(AGENT).split('\n').indexOf(mine) + 1, severity: 'warning' };
  expect(summary(await shop.findings())).toEqual([
    { ...where, rule: 'stale-reference' },
    { ...where, rule: 'stale-script' },
  ]);
});

test.for(DRIFT)('%s is one error at its claim, with the commit where history shows it', async (entry) => {
  const [, change, claim, kind, words] = entry;
  const shop = await driftingShop();
  change(shop);
  const expected = [{ file: AGENT, line: shop.lineOf(CLAIMS[claim]), rule: `stale-${kind}`, severity: 'error' }];
  const uncommitted = await shop.findings();
  expect(summary(uncommitted)).toEqual(expected);
  expect(uncommitted[0].message).toContain('not committed yet');

  const hash = shop.commit('Break it');
  shop.commit('Go on', { 'README.md': 'Shop\n' });
  const [finding] = await shop.findings();
  expect(finding.message).toContain(words);
  expect(finding.message).toContain(`${hash.slice(0, 9)}, "Break it"`);
  expect(finding.fix).toContain('refresh');

  const shallow = await shop.shallowClone().findings();
  expect(summary(shallow)).toEqual(expected);
  expect(shallow[0].message).not.toMatch(/commit/);
});

test('a removed dependency is an error at each claim that rests on it', async () => {
  const shop = await driftingShop();
  shop.edit('package.json', '"stripe"', '"paypal"');
  const hash = shop.commit('Change provider');
  expect(await shop.findings()).toMatchObject(
    [CLAIMS.dependency, CLAIMS.mention].map((claim) => ({ line: shop.lineOf(claim), commit: { hash } })),
  );
});

test('a claim that lost several anchors is one finding, which names each loss', async () => {
  const shop = await driftingShop({ claims: [CLAIMS.retry] });
  shop.commit('Drop retries', { [RETRY]: null });
  shop.edit(CHARGE, 'charge', 'bill');
  const message = expect.stringMatching(
    /was deleted \(commit .*"Drop retries"\)\. charge was renamed to bill \(not committed/,
  );
  expect(await shop.findings()).toMatchObject([
    { rule: 'stale-path', message, fix: expect.stringContaining('redraft') },
  ]);
});

test('a scope that picks folders by a glob is not stale while one of them stands', async () => {
  const shop = await driftingShop({ scope: ['src/bill*/**'] });
  expect(await shop.findings()).toEqual([]);
});

test('a lost example and a lost scope are warnings', async () => {
  const shop = await driftingShop({ scope: ['src/billing/**', 'src/api/**'] });
  shop.write({ 'src/billing/charge.test.ts': null, 'src/api': null });
  expect(await shop.findings()).toMatchObject([
    { rule: 'stale-scope', severity: 'warning', message: expect.stringContaining('src/api was deleted') },
    { rule: 'stale-example', severity: 'warning', line: shop.lineOf(CLAIMS.example) },
  ]);
});

test('a project with no git is checked too', async () => {
  const shop = await driftingShop({ git: false });
  shop.move(RETRY, 'src/retry.ts');
  expect(await shop.findings()).toMatchObject([{ message: `${RETRY} does not exist; there is src/retry.ts.` }]);
});

const everyFile = (convert) => (shop) => {
  for (const file of shop.git('ls-files').split('\n')) shop.write({ [file]: convert(shop.read(file)) });
};

test.for([
  [
    'reformatting',
    write({ [CHARGE]: 'export function charge(\n\tcents: number,\n) {\n\treturn Math.round(\n\t\tcents,\n\t)\n}\n' }),
  ],
  ['moved lines', write({ [RETRY]: "// Limits.\n\n\nexport const MAX_RETRIES = 3;\nimport Stripe from 'stripe';\n" })],
  ['a minor bump', edit('package.json', '^14.2.0', '~14.9.1')],
  ['a dependency that became a dev dependency', edit('package.json', '"dependencies"', '"devDependencies"')],
  ["a script's new body", edit('package.json', 'node tools/gen.js', 'node tools/gen.js --fast')],
  ['unrelated edits', write({ 'src/billing/tax.ts': 'export const tax = 1;\n', 'src/db/mysql/users.ts': null })],
  ['a CRLF checkout', everyFile((text) => text.replaceAll('\n', '\r\n'))],
  ['byte order marks', everyFile((text) => `\uFEFF${text}`)],
  ['a sparse checkout', (shop) => shop.git('sparse-checkout', 'set', '.claude')],
])('%s: no finding', async ([, change]) => {
  const shop = await driftingShop();
  change(shop);
  expect(await shop.findings()).toEqual([]);
});

describe('after hand edits', () => {
  test('a reworded claim is reported where it now stands, in the renamed file', async () => {
    const shop = await driftingShop();
    const text = 'A charge is tried three times, so keep `charge` idempotent.';
    shop.edit(AGENT, `- ${CLAIMS.retry.text}`, `- Ask finance first.\n\n* ${text}`);
    shop.move(AGENT, '.claude/agents/money/pay.md');
    shop.edit(RETRY, '= 3', '= 5');
    const file = '.claude/agents/money/pay.md';
    expect(await shop.findings()).toMatchObject([
      { file, line: shop.lineOf({ text }, file), claim: text, fix: expect.stringContaining('yours') },
      { file: RULE, rule: 'stale-wiring', severity: 'warning' },
    ]);
  });

  test.for([
    ['a deleted claim', edit(AGENT, `- ${CLAIMS.mention.text}\n`, '')],
    ['a deleted agent', write({ [AGENT]: null, [RULE]: null })],
    ['a path that the user corrected', edit(AGENT, '`tools/gen.js`', '`scripts/tools/gen.js`')],
  ])('%s is not reported', async ([, change]) => {
    const shop = await driftingShop();
    shop.move('tools', 'scripts/tools');
    expect(await shop.findings()).toHaveLength(1);
    change(shop);
    expect(await shop.findings()).toEqual([]);
  });
});

test.for([
  ['cut short', write({ [RECORD]: '{"formatVersion": 1,' }), RECORD, 'broken-record', 'git checkout'],
  ['in conflict', edit(RECORD, '  "kind"', '<<<<<<< ours\n  "kind"'), RECORD, 'broken-record', 'same side'],
  [
    'from a newer release',
    edit(RECORD, '"formatVersion": 1', '"formatVersion": 99'),
    RECORD,
    'broken-record',
    'Update',
  ],
  ['missing', write({ [RECORD]: null }), AGENT, 'missing-record', 'Restore'],
])('a record that is %s is one finding that says how to recover', async ([, change, file, rule, fix]) => {
  const shop = await driftingShop();
  change(shop);
  expect(await shop.findings()).toMatchObject([{ file, rule, fix: expect.stringContaining(fix) }]);
});

describe('new code', () => {
  const codeIn = (folder) => ({
    [`${folder}/a.ts`]: 'export const a = 1;\n',
    [`${folder}/b.ts`]: 'export const b = 2;\n',
  });
  const reviewer = billingDraft({ name: 'shop-reviewer', description: 'Reviews.', role: 'reviewer', scope: ['**'] });

  test('is a note when no scope covers it, in any clone, and a reviewer of everything is no cover', async () => {
    const shop = await driftingShop();
    await shop.add(reviewer);
    expect(await shop.findings()).toEqual([]);
    shop.commit('Ship parcels', {
      ...codeIn('src/shipping'),
      ...codeIn('src/shipping/labels'),
      'worker/a.ts': 'export {};\n',
    });
    const notes = [
      {
        rule: 'uncovered',
        severity: 'note',
        file: 'src/shipping/a.ts',
        message: expect.stringContaining('src/shipping/ is new, has 4'),
      },
      { rule: 'uncovered', severity: 'note', file: 'worker/a.ts' },
    ];
    expect(await shop.findings()).toMatchObject(notes);
    expect(await shop.shallowClone().findings()).toMatchObject(notes);
  });

  test('is seen in a new package, beside one that was left out on purpose', async () => {
    const shop = await driftingShop({ files: { ...SHOP, ...codeIn('packages/old/src') } });
    shop.write({ ...codeIn('packages/new/src'), ...codeIn('packages/old/more') });
    expect(await shop.findings()).toMatchObject([{ message: expect.stringContaining('packages/new/ is new') }]);
  });

  test.for([
    ['in a scope', codeIn('src/billing/tax')],
    ['in a folder that was left out on purpose', codeIn('src/db/oracle')],
    [
      'that is tests, docs, examples or vendored',
      { ...codeIn('e2e'), ...codeIn('docs'), ...codeIn('examples'), ...codeIn('vendor') },
    ],
    ['that is generated', { 'gen/a.ts': SHOP['src/api/client.gen.ts'], 'gen/b.ts': SHOP['src/api/client.gen.ts'] }],
  ])('%s is no note', async ([, files]) => {
    const shop = await driftingShop();
    shop.write(files);
    expect(await shop.findings()).toEqual([]);
  });

  test('is covered by a later agent, by one for everything, and by a hand-written one that names it', async () => {
    const shop = await driftingShop();
    const notes = async () => (await shop.findings()).filter(({ rule }) => rule === 'uncovered').length;
    shop.write({ ...codeIn('src/mail'), ...codeIn('src/tax'), ...codeIn('worker') });
    await shop.add(billingDraft({ name: 'shop-mail', scope: ['src/mail'] }));
    expect(await notes()).toBe(2);
    shop.write({ '.claude/agents/jobs.md': '---\nname: jobs\ndescription: Jobs.\n---\nYou work in `worker/`.\n' });
    expect(await notes()).toBe(1);
    await shop.add(billingDraft({ name: 'shop-all', scope: ['**'] }));
    expect(await notes()).toBe(0);
  });
});
