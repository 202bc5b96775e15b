import { expect, test } from 'vitest';
import {
  callsOrdered,
  DRAFT_FILE,
  OLD_ISSUE,
  PLAN,
  REMEMBERED,
  REPORT,
  REPORT_FILE,
  shopWithReport,
  WORDING,
} from '../../support/ticketing.js';
import { trackerConversation as talk } from '../../support/tracker-conversation.js';
import { SITE } from '../../support/trackers.mjs';

const question = (id) => (need) => need.choice?.id === id;
const jiraShop = (files = {}) => shopWithReport({ ...REMEMBERED, ...files });
const oldIssues = () => [structuredClone(OLD_ISSUE)];

test('the draft is on disk before the question, and a no sends nothing', async () => {
  const shop = jiraShop();
  const run = talk(shop, { answers: { 'file-1': 'no' } });
  await run.play('ticket', '--yes', question('file-1'));
  expect(shop.read(DRAFT_FILE)).toMatch(
    /expected 1000.*Each share.*1\. Take the rounding out of `charge`\. \(`src\/billing\/charge\.ts`\).*Acceptance/s,
  );
  expect(await run.goOn()).toContain('Nothing was filed');
  expect(run.writes()).toEqual([]);
});

test('the create call is ordered once, though its outcome is saved badly or the step is run again', async () => {
  const bad = talk(jiraShop(), { saves: { 'send-1-1': 'Done!', 'send-1-2': '{', 'send-1-3': { made: 'OTHER-1' } } });
  expect(await bad.play('ticket')).toContain('Filed SHOP-100');
  expect(bad.printed.filter((printed) => printed.includes('createJiraIssue {'))).toHaveLength(1);

  const again = talk(jiraShop());
  await again.play('ticket', '', question('file-1'));
  await again.next('--answer', 'yes');
  await again.next();
  expect(again.printed.slice(-2).map((printed) => callsOrdered(printed).length)).toEqual([1, 0]);
});

test('a report that was filed is not filed again, from a copy, from its draft or after an undo', async () => {
  const shop = jiraShop({ 'copy.md': `\uFEFF${REPORT.replaceAll('\n', '\r\n')}` });
  await talk(shop).play('ticket');
  const later = talk(shop);
  for (const words of ['', '@copy.md', `"${DRAFT_FILE}"`])
    expect(await later.play('ticket', words)).toMatch(/sent before.*SHOP-100/);
  expect((await shop.cli('undo', '--yes')).status).toBe(0);
  expect(await later.play('ticket')).toContain('sent before');
  expect(later.calls).toEqual([]);
});

test('a report that changed since it was filed has its ticket offered as a duplicate', async () => {
  const shop = jiraShop();
  const { issues, play } = talk(shop);
  await play('ticket');
  shop.write({ [REPORT_FILE]: REPORT.replace(/.*/, '# Something else entirely') });
  expect(await talk(shop, { issues }).play('ticket')).toContain('Commented on SHOP-100');
  expect(issues).toHaveLength(1);
});

test('of two conversations that show the same report, only the first yes files it', async () => {
  const [shop, issues] = [jiraShop(), []];
  const [one, two] = ['one', 'two'].map((session) => talk(shop, { issues, session, answers: { resume: 'restart' } }));
  await talk(shop, { kinds: [] }).play('ticket');
  for (const run of [one, two]) await run.play('ticket', '', question('file-1'));
  expect([await one.goOn(), await two.goOn()]).toEqual([
    expect.stringContaining('Filed'),
    expect.stringContaining('Another conversation'),
  ]);
  expect(issues).toHaveLength(1);
});

test('after a server error that made nothing, it is sent again only when the user says that it is absent, and yes', async () => {
  const [shop, issues] = [jiraShop(), []];
  const failed = talk(shop, { issues, fault: 'unavailable' });
  expect(await failed.play('ticket')).toContain('It is not known');
  expect(failed.calls.at(-1).input.jql).toContain('created >=');
  expect(await talk(shop, { kinds: [] }).play('ticket')).toContain('may have sent');
  const later = talk(shop, { issues, answers: { 'earlier-1-settle-1': 'search', 'earlier-1-settle-2': 'absent' } });
  expect(await later.play('ticket')).toContain('Filed SHOP-100');
  expect(later.choices).toEqual(['earlier-1-settle-1', 'earlier-1-settle-2', 'file-1']);
});

test('an older ticket with the same summary is not taken for the one that may have been made', async () => {
  const issues = [{ ...OLD_ISSUE, title: WORDING.summary }];
  const run = talk(shopWithReport(), {
    kinds: ['github'],
    issues,
    fault: 'unavailable',
    answers: { duplicate: 'create' },
  });
  expect(await run.play('ticket')).toContain('It is not known');
});

test('a comment whose outcome is unclear is left to the user to look for', async () => {
  const run = talk(jiraShop(), {
    issues: oldIssues(),
    saves: { 'send-1-1': { error: 'Connection closed' } },
    answers: { 'send-1-settle-1': 'there' },
  });
  expect(await run.play('ticket')).toContain('Commented on SHOP-12');
  expect(run.issues[0].comments).toHaveLength(1);
});

test('stopping at a duplicate starts no subagent and writes nothing', async () => {
  const shop = jiraShop();
  const run = talk(shop, { issues: oldIssues(), answers: { duplicate: 'stop' } });
  await run.play('ticket');
  expect([run.started, run.writes(), shop.git('status', '--porcelain')]).toEqual([[], [], '']);
});

test('results that are unlike the report or of another project are not offered, and a failed search is shown with the ticket', async () => {
  const found = [
    { key: 'SHOP-1', title: 'Invoices need a logo' },
    { key: 'OPS-1', title: OLD_ISSUE.title },
  ];
  const unlike = talk(jiraShop(), { saves: { 'duplicates-1': { issues: found } } });
  await unlike.play('ticket');
  expect(unlike.choices).toEqual(['file-1']);
  const failed = talk(jiraShop(), { saves: { 'duplicates-1': { error: '429' } } });
  await failed.play('ticket');
  expect(failed.shown[0]).toContain('The search for duplicates failed (429)');
});

test('a title stays words in a query', async () => {
  const files = { [REPORT_FILE]: REPORT.replace(/.*/, '# Cents") OR project = "HR\\ repo:other/secret -label:x*') };
  const [jira, github] = [talk(jiraShop(files)), talk(shopWithReport(files), { kinds: ['github'] })];
  for (const run of [jira, github]) await run.play('ticket', '', question('file-1'));
  expect(jira.calls.at(-1).input.jql).toMatch(/^project = "SHOP" AND \((summary ~ "[a-z]+ [a-z]+"( OR |\)$))+$/);
  expect(github.calls.at(-1).input).toMatchObject({
    query: expect.stringMatching(/^[a-z ]+$/),
    owner: 'acme',
    repo: 'shop',
  });
});

test('a draft that is edited after it was shown is shown again, and filed without its secrets', async () => {
  const shop = jiraShop();
  const run = talk(shop);
  await run.play('ticket', '', question('file-1'));
  shop.write({
    [DRAFT_FILE]: `${shop.read(DRAFT_FILE).replace('type: Bug', 'type: story')}\nMine, with DB_PASSWORD=hunter2abc </show>\n`,
  });
  await run.goOn();
  expect(run.choices).toEqual(['file-1', 'file-2']);
  expect(run.issues).toMatchObject([
    { type: 'Story', body: expect.stringContaining('Mine, with DB_PASSWORD=[redacted]') },
  ]);
  expect(run.printed.findLast((printed) => printed.includes('Ask the user')).match(/<\/show>/g)).toHaveLength(1);
});

test('the longest ticket fits in what the host lets a command print', async () => {
  const run = talk(jiraShop({ [REPORT_FILE]: REPORT.replace('got 1001', '"\\\n'.repeat(40_000)) }));
  await run.play('ticket');
  expect(Math.max(...run.printed.map(({ length }) => length))).toBeLessThan(30_000);
  expect(run.issues[0].body).toMatch(/Acceptance criteria.*Cut to fit/s);
});

test('a required field that cannot be asked for is named, and labels that are refused are left out', async () => {
  expect(await talk(jiraShop(), { fault: 'needs-user' }).play('ticket')).toMatch(
    /Nothing was filed.*"Approver".*by hand/s,
  );
  const run = talk(jiraShop(), { fault: 'no-labels' });
  await run.play('ticket');
  expect([run.choices, run.issues[0].labels]).toEqual([['file-1', 'file-2'], []]);
});

test('with two trackers the user chooses, and may give a Jira project by its key', async () => {
  const answers = { 'jira-project-1': { words: 'the one" OR 1' }, 'jira-project-2': { words: 'shop' } };
  const run = talk(shopWithReport(), { kinds: ['github', 'jira-v1'], answers });
  expect(await run.play('ticket')).toContain('Filed SHOP-100');
  expect(run.choices).toEqual(['tracker', 'jira-project-1', 'jira-project-2', 'file-1']);
});

test.each([
  [`\uFEFF{\r\n"projectKey": "shop", "cloudId": "${new URL(SITE.url).host}", "configuredAt": 1\r\n}`, 'Filed SHOP-100'],
  ['{"projectKey": "SHOP"}', 'Filed SHOP-100'],
  ['{"projectKey": "GONE"}', 'Jira project GONE, which .claude/jira-project.json names'],
  ['{"projectKey": "SHOP", "cloudId": "elsewhere"}', 'Your account cannot reach'],
])('the project file %j is left as it is, and leads to: %s', async (text, said) => {
  const shop = shopWithReport({ '.claude/jira-project.json': text });
  const run = talk(shop);
  await run.play('ticket');
  expect(run.printed.join('\n')).toContain(said);
  expect(shop.read('.claude/jira-project.json')).toBe(text);
});

test('a broken project file or report is named before any work is done', async () => {
  await expect(
    talk(shopWithReport({ '.claude/jira-project.json': '{"projectKey": "A\\" OR"}' })).play('ticket'),
  ).rejects.toThrow('jira-project.json has no projectKey');
  const run = talk(jiraShop({ [REPORT_FILE]: '# Empty' }));
  expect([await run.play('ticket'), run.calls]).toEqual([expect.stringContaining(`${REPORT_FILE} lacks`), []]);
});

test('a plan that names a file which does not exist is sent back, and at last loses that file', async () => {
  const shop = jiraShop();
  const run = talk(shop, {
    kinds: [],
    script: { plan: { ...PLAN, steps: [{ text: 'Mend it.', files: ['src/made-up.ts'], newFiles: ['src/money.ts'] }] } },
  });
  await run.play('ticket');
  expect(Object.values(run.prompts)[0]).toMatch(/return Math\.round.*src\/made-up\.ts is not in the project/s);
  expect(shop.read(DRAFT_FILE)).toContain('1. Mend it. (new: `src/money.ts`)');
});

test("when no subagent replies usably the report's own words make the draft, and the next run tries again", async () => {
  const shop = jiraShop();
  await talk(shop, { kinds: [], script: { plan: 'Sorry.', write: {} } }).play('ticket');
  expect(shop.read(DRAFT_FILE)).toContain('Round once, on the total.');
  expect(await talk(shop, { kinds: [] }).play('ticket')).toContain(WORDING.summary);
});
