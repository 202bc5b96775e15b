import { expect, test } from 'vitest';
import { diagnosis } from '../../support/consulting.js';
import { OLD_ISSUE, REMEMBERED, shopWithReport } from '../../support/ticketing.js';
import { trackerConversation } from '../../support/tracker-conversation.js';

/** Reads the ticket as the debug command words it. */
function readTicket(instruction, call) {
  const [first, second] = instruction.match(/mcp__[\w-]+/g);
  const ask = (name, input) => JSON.parse(call({ name, input }).result);
  const [, number, owner, repo] = /issue (\d+) of the repository (\w+)\/(\w+)/.exec(instruction) ?? [];
  if (number) {
    const { title, body } = ask(first, { method: 'get', owner, repo, issue_number: Number(number) });
    return { title, text: body };
  }
  const [site] = ask(first, {});
  const { fields } = ask(second, { cloudId: site.id, issueIdOrKey: /the issue ([\w-]+)/.exec(instruction)[1] });
  return { title: fields.summary, text: fields.description };
}

test.each([
  ['jira-v1', 'SHOP-12'],
  ['jira-v2', 'SHOP-12'],
  ['github', '#12'],
])('debug reads its symptom from %s', async (kind, key) => {
  const shop = shopWithReport(REMEMBERED);
  const chat = trackerConversation(shop, {
    kinds: [kind],
    issues: [OLD_ISSUE],
    script: { diagnose: diagnosis() },
    obey: readTicket,
  });
  const summary = await chat.play('debug', key);
  expect(chat.started[0].brief).toContain(OLD_ISSUE.body);
  expect(shop.read(/\.claude\S+\.md/.exec(summary)[0])).toContain(OLD_ISSUE.title);
  expect([chat.fallbacks(), chat.writes()]).toEqual([[], []]);
});

test('debug with a key and no server asks for the text of the ticket', async () => {
  const chat = trackerConversation(shopWithReport(REMEMBERED), { kinds: [] });
  const summary = await chat.play('debug', 'SHOP-12');
  expect(chat.fallbacks()).toEqual([expect.stringContaining('SHOP-12 was not read')]);
  expect([summary, chat.started]).toEqual([expect.stringContaining('Paste its text'), []]);
});
