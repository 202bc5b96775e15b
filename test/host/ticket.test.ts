import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { diagnosis } from '../support/consulting.js';
import { IN_BACKGROUND, Interruption, runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { CHECKOUT } from '../support/project.js';
import { toolCall } from '../support/scripted-model.js';
import {
  callsOrdered,
  DRAFT_FILE,
  OLD_ISSUE,
  outcomeOf,
  REMEMBERED,
  shopWithReport,
  ticketThinkers,
  WORDING,
} from '../support/ticketing.js';
import { SITE, TRACKERS, WRITES } from '../support/trackers.mjs';

const SERVER = 'my-tracker';
const FILED = {
  'jira-v1': { type: 'Defect', link: `${SITE.url}/browse/SHOP-100` },
  'jira-v2': { type: 'Defect', link: `${SITE.url}/browse/SHOP-100` },
  github: { type: 'Bug', link: 'https://github.com/acme/shop/issues/100' },
};

/** Loads the tools that a step names, makes its calls, and saves the outcome. */
function callAsPrinted(printed, since) {
  const ordered = callsOrdered(printed);
  const [loaded, ...made] = since;
  if (!loaded) return toolCall('ToolSearch', { query: `select:${[...new Set(ordered.map(({ name }) => name))]}` });
  return made.length === 0 ? ordered.map(({ name, input }) => toolCall(name, input)) : outcomeOf(printed, made);
}

/** A shop and its tracker, which keeps its issues from one run of the host to the next. */
function desk(kind, { issues = [], files = REMEMBERED } = {}) {
  const shop = shopWithReport(files);
  const [log, held] = ['mcp.log', 'issues.json'].map((name) => path.join(shop.home, name));
  fs.writeFileSync(log, '');
  fs.writeFileSync(held, JSON.stringify(issues));
  async function type(
    command,
    { fault = 'none', script = {}, main = {}, env = {}, mayWrite = true, resume = undefined } = {},
  ) {
    const args = [path.join(CHECKOUT, 'test/support/mcp-server.mjs'), kind, log, fault, held];
    const mcpServers = kind ? { [SERVER]: { command: process.execPath, args } } : {};
    const allow = Object.keys(TRACKERS[kind]?.([]) ?? {})
      .filter((name) => mayWrite || !WRITES.test(name))
      .map((name) => `mcp__${SERVER}__${name}`);
    const run = await runHost(shop, {
      prompt: resume ? command : `/agent-team-creator:${command}`,
      args: [
        ...WITH_PLUGIN,
        '--mcp-config',
        JSON.stringify({ mcpServers }),
        '--settings',
        JSON.stringify({ permissions: { allow } }),
      ],
      model: obedientModel({ think: ticketThinkers(script), collect: callAsPrinted, ...main }),
      env,
      resume,
    });
    const printed = printedIn(run);
    return { ...run, printed, last: printed.at(-1), fallbacks: printed.join('\n').match(/.*FALLBACK_MODE.*/g) ?? [] };
  }
  const served = () => fs.readFileSync(log, 'utf8').match(/(?<=^\{"name":")[^"]+/gm) ?? [];
  return {
    shop,
    type,
    served,
    writes: () => served().filter((name) => WRITES.test(name)),
    issues: () => JSON.parse(fs.readFileSync(held, 'utf8')),
  };
}

test.each([
  ['jira-v1', {}],
  ['jira-v2', IN_BACKGROUND],
  ['github', {}],
])(
  '%s gets the ticket that was shown, with a type that the project has, and the user gets its link',
  async (kind, env) => {
    const { shop, type, issues } = desk(kind, { files: {} });
    const answer = (printed) => (printed.includes('Which Jira project') ? 'SHOP' : 'yes');
    const run = await type('ticket', { main: { answer }, env });
    expect(issues()).toMatchObject([
      { title: WORDING.summary, type: FILED[kind].type, labels: ['billing', 'money-tax'] },
    ]);
    expect(run.printed.find((printed) => printed.includes('File this ticket'))).toContain(issues()[0].body);
    expect(run.last).toContain(FILED[kind].link);
    expect(run.printed.join('\n').match(/(?<=- Now )\w+/g)).toEqual(['finding', 'searching', 'planning', 'writing']);
    expect(run.subagents.map(({ tools }) => tools)).toEqual([[], []]);
    expect([run.denials, run.fallbacks]).toEqual([[], []]);
    const remembered = shop.exists('.claude/jira-project.json') && JSON.parse(shop.read('.claude/jira-project.json'));
    expect(remembered).toEqual(kind !== 'github' && REMEMBERED['.claude/jira-project.json']);
  },
);

test.each(Object.keys(FILED))(
  'a duplicate on %s is offered, and gets a comment in place of a new ticket',
  async (kind) => {
    const { type, issues } = desk(kind, { issues: [OLD_ISSUE] });
    const run = await type('ticket');
    expect(run.printed.join('\n')).toContain(OLD_ISSUE.title);
    expect(issues()).toEqual([
      { ...OLD_ISSUE, comments: [expect.stringContaining('Each share is rounded by itself.')] },
    ]);
    expect(run.last).toMatch(/Commented on (SHOP-|#)12/);
  },
);

test.each(['jira-v2', 'github'])('when %s is not signed in, that is said once and a draft is saved', async (kind) => {
  const { shop, type, served } = desk(kind);
  const run = await type('ticket', { fault: 'failing' });
  expect(run.fallbacks).toEqual([expect.stringContaining('401 not signed in')]);
  expect(served()).toHaveLength(1);
  expect(shop.read(DRAFT_FILE)).toContain(WORDING.acceptance[0]);
});

test('with no server, nothing is looked up and a draft is saved', async () => {
  const { shop, type } = desk(undefined);
  const run = await type('ticket');
  expect(run.fallbacks).toEqual([expect.stringContaining('No Jira or GitHub MCP server')]);
  expect(run.printed.join('\n').match(/(?<=- Now )\w+/g)).toEqual(['planning', 'writing']);
  expect(run.last).toContain(DRAFT_FILE);
  expect(shop.read(DRAFT_FILE)).toContain(WORDING.acceptance[0]);
});

test.each(['jira-v1', 'jira-v2'])(
  'a field that %s requires is asked for, and the ticket is shown again with it',
  async (kind) => {
    const { type, issues } = desk(kind);
    const answer = (printed) => (printed.includes('What should that field hold') ? { words: 'checkout' } : 'yes');
    const run = await type('ticket', { fault: 'needs-component', main: { answer } });
    expect(run.printed.findLast((printed) => printed.includes('File this ticket'))).toContain('Components: Checkout');
    expect(issues()).toMatchObject([{ components: [{ id: '71' }] }]);
  },
);

test('after a failure at create the draft is kept, and the next run files it with no subagent', async () => {
  const { type, issues } = desk('jira-v1');
  const failed = await type('ticket', { fault: 'forbidden' });
  expect(failed.last).toMatch(new RegExp(`Nothing was filed.*403 Forbidden.*${DRAFT_FILE}`, 's'));
  expect(issues()).toEqual([]);
  expect((await type('ticket')).subagents).toEqual([]);
  expect(issues()).toMatchObject([{ title: WORDING.summary }]);
});

test.each(['jira-v2', 'github'])('after a time-out on %s the ticket is found, and not filed again', async (kind) => {
  const { type, writes } = desk(kind);
  const run = await type('ticket', { fault: 'hanging', env: { MCP_TOOL_TIMEOUT: '3000' } });
  expect(run.printed.at(-2)).toMatch(/not clear .*timed out/);
  expect(run.last).toContain(FILED[kind].link);
  expect(writes()).toHaveLength(1);
});

test('when the host is killed just after the create call, a new conversation finds the ticket', async () => {
  const { type, writes } = desk('jira-v1');
  const collect = (printed, since) => {
    if (since.some(({ name }) => WRITES.test(name))) throw new Interruption();
    return callAsPrinted(printed, since);
  };
  await type('ticket', { main: { collect } });
  const run = await type('ticket');
  expect(run.printed.join('\n')).toContain('Resuming an earlier run');
  expect(run.last).toContain(FILED['jira-v1'].link);
  expect(writes()).toHaveLength(1);
});

test('--yes files nothing: the run waits for a yes to the ticket itself', async () => {
  const { type, writes } = desk('github');
  const waiting = await type('ticket --yes', { main: { answer: null } });
  expect([waiting.said, writes()]).toEqual([
    expect.stringContaining('File this ticket in GitHub repository acme/shop?'),
    [],
  ]);
  await type('yes', { main: { answer: null }, resume: waiting.session });
  expect(writes()).toEqual(['issue_write']);
});

test('the plugin does not approve the create call, and a refusal of it is no doubt to settle', async () => {
  const { type, writes } = desk('github');
  const run = await type('ticket', { mayWrite: false });
  expect(run.denials.map(({ tool_name }) => tool_name)).toEqual([`mcp__${SERVER}__issue_write`]);
  expect([run.last, writes()]).toEqual([expect.stringContaining('Nothing was filed, as the call was refused'), []]);
});

/** Reads the ticket as the debug command words it. */
function readTicket(printed, since) {
  const tools = printed.match(/mcp__[\w-]+/g);
  const [loaded, ...answers] = since;
  if (!loaded) return toolCall('ToolSearch', { query: `select:${tools}` });
  const [first, second] = answers.map(({ result }) => JSON.parse(result));
  const [, number, owner, repo] = /issue (\d+) of the repository (\w+)\/(\w+)/.exec(printed) ?? [];
  if (!first) return toolCall(tools[0], number ? { method: 'get', owner, repo, issue_number: Number(number) } : {});
  if (number) return { title: first.title, text: first.body };
  if (!second) return toolCall(tools[1], { cloudId: first[0].id, issueIdOrKey: /the issue ([\w-]+)/.exec(printed)[1] });
  return { title: second.fields.summary, text: second.fields.description };
}

test.each([
  ['jira-v1', 'SHOP-12'],
  ['jira-v2', 'SHOP-12'],
  ['github', '#12'],
])('debug reads its symptom from %s', async (kind, key) => {
  const { shop, type, writes } = desk(kind, { issues: [OLD_ISSUE] });
  const run = await type(`debug ${key}`, { script: { diagnose: diagnosis() }, main: { collect: readTicket } });
  expect(run.subagents[0].text).toContain(OLD_ISSUE.body);
  expect(shop.read(/\.claude\S+\.md/.exec(run.last)[0])).toContain(OLD_ISSUE.title);
  expect([run.fallbacks, writes()]).toEqual([[], []]);
});

test('debug with a key and no server asks for the text of the ticket', async () => {
  const run = await desk(undefined).type('debug SHOP-12');
  expect(run.fallbacks).toEqual([expect.stringContaining('SHOP-12 was not read')]);
  expect([run.last, run.subagents]).toEqual([expect.stringContaining('Paste its text'), []]);
});
