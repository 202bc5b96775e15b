import { expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { DRAFT_FILE, REPORT, REPORT_FILE, shopWithReport } from '../../support/ticketing.js';

test('a report becomes a draft, a second run changes nothing, and an edited draft is kept', async () => {
  const shop = shopWithReport();
  const ticket = async () => (await shop.cli('ticket', REPORT_FILE, '--yes', '--json')).json;
  const first = await ticket();
  expect(first).toMatchObject({
    summary: 'Split invoices are overcharged by a cent',
    type: 'Bug',
    labels: ['bug'],
    written: [DRAFT_FILE],
    warnings: [],
  });
  expect(shop.read(DRAFT_FILE)).toContain(first.description);
  expect((await ticket()).written).toEqual([]);
  shop.write({ [DRAFT_FILE]: 'Mine.' });
  expect((await ticket()).written).toEqual([DRAFT_FILE.replace('.md', '-2.md')]);
  expect(shop.read(DRAFT_FILE)).toBe('Mine.');
});

test('nothing is written in a dry run, or with no terminal and no --yes', async () => {
  const shop = shopWithReport();
  expect(await shop.cli('ticket', REPORT_FILE, '--dry-run', '--json')).toMatchObject({
    status: 0,
    json: { written: [], type: 'Bug' },
  });
  expect(await shop.cli('ticket', REPORT_FILE)).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
  expect(shop.git('status', '--porcelain')).toBe('');
});

test('a report that lacks sections exits with 1 and names them, and one that is absent with 2', async () => {
  const shop = project({ 'bug.md': '## Summary\nIt fails.\n' });
  expect(await shop.cli('ticket', 'bug.md', '--yes')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^bug\.md lacks.*Root Cause.*Solutions/),
  });
  expect(await shop.cli('ticket', 'gone.md')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone.md does not exist'),
  });
  expect(await shop.cli('ticket')).toMatchObject({ status: 2, stderr: expect.stringContaining('holds no report') });
});

test('the newest report is the default, with a warning when it is old or its citations fail', async () => {
  const names = ['2020-01-02-0900-10', '2020-01-02-0900-2', '2020-01-02-0900', '2019-12-31-2359'];
  const text = `${REPORT}\nSee \`src/gone.ts:3\`, \`retry.ts:99\` and \`db.example.com:5432\`.\n`;
  const shop = shopWithReport({
    ...Object.fromEntries(names.map((name) => [`.claude/reports/debugging/report-${name}.md`, text])),
    'src/billing/charge.ts': 'export const charge = Math.floor;\n',
  });
  shop.write({ [REPORT_FILE]: null });
  expect((await shop.cli('ticket', '--dry-run', '--json')).json).toMatchObject({
    report: '.claude/reports/debugging/report-2020-01-02-0900-10.md',
    warnings: ['days old', 'charge.ts:2 does not hold', 'src/gone.ts is not in', 'retry.ts has no line 99'].map(
      (words) => expect.stringContaining(words),
    ),
  });
});

test('a report from outside the project leaves no path of the machine in the draft', async () => {
  const shop = shopWithReport();
  shop.write({ '../home/My Bug.MD': `${REPORT}\nAt ${shop.path('src/a.ts')} and ${shop.home}/b.ts\n` });
  const { written } = (await shop.cli('ticket', `${shop.home}/My Bug.MD`, '--yes', '--json')).json;
  expect(shop.read(written[0])).toMatch(/report: My Bug\.MD\n.*At \.\/src\/a\.ts and ~\/b\.ts/s);
});
