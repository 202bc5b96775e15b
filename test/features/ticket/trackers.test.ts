import { expect, test } from 'vitest';
import { callsOrdered, DRAFT_FILE, OLD_ISSUE, REMEMBERED, shopWithReport, WORDING } from '../../support/ticketing.js';
import { trackerConversation } from '../../support/tracker-conversation.js';
import { SITE } from '../../support/trackers.mjs';

const FILED = {
  'jira-v1': { type: 'Defect', link: `${SITE.url}/browse/SHOP-100` },
  'jira-v2': { type: 'Defect', link: `${SITE.url}/browse/SHOP-100` },
  github: { type: 'Bug', link: 'https://github.com/acme/shop/issues/100' },
};

const talkTo = (kind, options = {}, shop = shopWithReport(REMEMBERED)) =>
  trackerConversation(shop, { kinds: [kind], ...options });
const phasesIn = ({ printed }) => printed.join('\n').match(/(?<=- Now )\w+/g);

test.each(Object.keys(FILED))(
  '%s gets the ticket that was shown, with a type that the project has, and the user gets its link',
  async (kind) => {
    const shop = shopWithReport();
    const chat = talkTo(kind, { answers: { 'jira-project-1': 'SHOP' } }, shop);
    expect(await chat.play('ticket')).toContain(FILED[kind].link);
    expect(chat.issues).toMatchObject([
      { title: WORDING.summary, type: FILED[kind].type, labels: ['billing', 'money-tax'] },
    ]);
    expect(chat.printed.find((printed) => printed.includes('File this ticket'))).toContain(chat.issues[0].body);
    expect(phasesIn(chat)).toEqual(['finding', 'searching', 'planning', 'writing']);
    expect(chat.fallbacks()).toEqual([]);
    const remembered = shop.exists('.claude/jira-project.json') && JSON.parse(shop.read('.claude/jira-project.json'));
    expect(remembered).toEqual(kind !== 'github' && REMEMBERED['.claude/jira-project.json']);
  },
);

test.each(Object.keys(FILED))(
  'a duplicate on %s is offered, and gets a comment in place of a new ticket',
  async (kind) => {
    const chat = talkTo(kind, { issues: [structuredClone(OLD_ISSUE)] });
    expect(await chat.play('ticket')).toMatch(/Commented on (SHOP-|#)12/);
    expect(chat.printed.join('\n')).toContain(OLD_ISSUE.title);
    expect(chat.issues).toEqual([
      { ...OLD_ISSUE, comments: [expect.stringContaining('Each share is rounded by itself.')] },
    ]);
  },
);

test.each(['jira-v2', 'github'])('when %s is not signed in, that is said once and a draft is saved', async (kind) => {
  const shop = shopWithReport(REMEMBERED);
  const chat = talkTo(kind, { fault: 'failing' }, shop);
  await chat.play('ticket');
  expect(chat.fallbacks()).toEqual([expect.stringContaining('401 not signed in')]);
  expect(chat.calls).toHaveLength(1);
  expect(shop.read(DRAFT_FILE)).toContain(WORDING.acceptance[0]);
});

test('with no server, nothing is looked up and a draft is saved', async () => {
  const shop = shopWithReport(REMEMBERED);
  const chat = trackerConversation(shop, { kinds: [] });
  expect(await chat.play('ticket')).toContain(DRAFT_FILE);
  expect(chat.fallbacks()).toEqual([expect.stringContaining('No Jira or GitHub MCP server')]);
  expect(phasesIn(chat)).toEqual(['planning', 'writing']);
  expect(shop.read(DRAFT_FILE)).toContain(WORDING.acceptance[0]);
});

test.each(['jira-v1', 'jira-v2'])(
  'a field that %s requires is asked for, and the ticket is shown again with it',
  async (kind) => {
    const shop = shopWithReport(REMEMBERED);
    const chat = talkTo(kind, { fault: 'needs-component' }, shop);
    const { file } = await chat.play('ticket', '', ({ choice }) =>
      choice?.question.includes('What should that field hold'),
    );
    shop.write({ [file]: 'checkout' });
    await chat.next();
    await chat.goOn();
    expect(chat.printed.findLast((printed) => printed.includes('File this ticket'))).toContain('Components: Checkout');
    expect(chat.issues).toMatchObject([{ components: [{ id: '71' }] }]);
  },
);

test('after a failure at create the draft is kept, and the next run files it with no subagent', async () => {
  const shop = shopWithReport(REMEMBERED);
  const failed = talkTo('jira-v1', { fault: 'forbidden' }, shop);
  expect(await failed.play('ticket')).toMatch(new RegExp(`Nothing was filed.*403 Forbidden.*${DRAFT_FILE}`, 's'));
  expect(failed.issues).toEqual([]);
  const later = talkTo('jira-v1', { session: 'two' }, shop);
  await later.play('ticket');
  expect(later.started).toEqual([]);
  expect(later.issues).toMatchObject([{ title: WORDING.summary }]);
});

test.each(['jira-v2', 'github'])('after a time-out on %s the ticket is found, and not filed again', async (kind) => {
  const chat = talkTo(kind, { fault: 'hanging' });
  expect(await chat.play('ticket')).toContain(FILED[kind].link);
  expect(chat.printed.at(-2)).toMatch(/not clear .*timed out/);
  expect(chat.writes()).toHaveLength(1);
});

test('when a conversation ends just after the create call, a new one finds the ticket', async () => {
  const shop = shopWithReport(REMEMBERED);
  const ended = talkTo('jira-v1', {}, shop);
  const { instruction } = await ended.play('ticket', '', (need) => need.instruction?.includes('createJiraIssue {'));
  for (const ordered of callsOrdered(instruction)) ended.call(ordered);
  const later = talkTo('jira-v1', { session: 'two', issues: ended.issues }, shop);
  expect(await later.play('ticket')).toContain(FILED['jira-v1'].link);
  expect(later.printed.join('\n')).toContain('Resuming an earlier run');
  expect([...ended.writes(), ...later.writes()]).toHaveLength(1);
});

test('--yes files nothing: the run waits for a yes to the ticket itself', async () => {
  const chat = talkTo('github');
  const { choice } = await chat.play('ticket', '--yes', ({ kind }) => kind === 'choice');
  expect([choice.question, chat.writes()]).toEqual([
    expect.stringContaining('File this ticket in GitHub repository acme/shop?'),
    [],
  ]);
  await chat.goOn();
  expect(chat.writes()).toMatchObject([{ name: 'mcp__github__issue_write' }]);
});

test.each([
  ['acme@acme.ghe.com:acme/shop.git', 'acme.ghe.com', false],
  ['https://github.company.example/acme/shop', 'github.company.example', false],
  ['git@github.com-work:acme/shop.git', 'github.com', false],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'github.com', false],
  ['https://me:word@code.acme.example/acme/shop.git', 'code.acme.example', true],
])('the remote %s files on %s, and the user is asked whether that is GitHub: %j', async (url, host, isAsked) => {
  const shop = shopWithReport();
  shop.git('remote', 'set-url', 'origin', url);
  const chat = talkTo('github', {}, shop);
  expect(await chat.play('ticket')).toContain(`https://${host}/acme/shop/issues/100`);
  expect(chat.printed.join().includes(`is connected to ${host}`)).toBe(isAsked);
  expect(chat.printed.find((printed) => printed.includes('File this ticket'))).toContain('GitHub drops the labels');
});

test.each(['git@gitlab.com:acme/shop.git', '../acme/shop'])('the remote %s is not taken for GitHub', async (url) => {
  const shop = shopWithReport();
  shop.git('remote', 'set-url', 'origin', url);
  const chat = talkTo('github', {}, shop);
  await chat.play('ticket');
  expect(chat.fallbacks()).toEqual([expect.stringContaining('no GitHub remote')]);
});
