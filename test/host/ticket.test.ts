import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { IN_BACKGROUND, runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { CHECKOUT } from '../support/project.js';
import { toolCall } from '../support/scripted-model.js';
import { callsOrdered, outcomeOf, shopWithReport, ticketThinkers, WORDING } from '../support/ticketing.js';
import { SITE, TRACKERS, WRITES } from '../support/trackers.mjs';

const SERVER = 'my-tracker';

/** Loads the tools that a step names, makes its calls, and saves the outcome. */
function callAsPrinted(printed, since) {
  const ordered = callsOrdered(printed);
  const [loaded, ...made] = since;
  if (!loaded) return toolCall('ToolSearch', { query: `select:${[...new Set(ordered.map(({ name }) => name))]}` });
  return made.length === 0 ? ordered.map(({ name, input }) => toolCall(name, input)) : outcomeOf(printed, made);
}

/** A shop and its tracker, which keeps its issues from one run of the host to the next. */
function desk(kind) {
  const shop = shopWithReport();
  const [log, held] = ['mcp.log', 'issues.json'].map((name) => path.join(shop.home, name));
  fs.writeFileSync(log, '');
  fs.writeFileSync(held, '[]');
  async function type(command, { fault = 'none', main = {}, env = {}, mayWrite = true, resume = undefined } = {}) {
    const args = [path.join(CHECKOUT, 'test/support/mcp-server.mjs'), kind, log, fault, held];
    const mcpServers = { [SERVER]: { command: process.execPath, args } };
    const allow = Object.keys(TRACKERS[kind]([]))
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
      model: obedientModel({ think: ticketThinkers(), collect: callAsPrinted, ...main }),
      env,
      resume,
    });
    const printed = printedIn(run);
    return { ...run, printed, last: printed.at(-1), fallbacks: printed.join('\n').match(/.*FALLBACK_MODE.*/g) ?? [] };
  }
  const served = () => fs.readFileSync(log, 'utf8').match(/(?<=^\{"name":")[^"]+/gm) ?? [];
  return {
    type,
    writes: () => served().filter((name) => WRITES.test(name)),
    issues: () => JSON.parse(fs.readFileSync(held, 'utf8')),
  };
}

test('Jira gets the ticket that was shown, with subagents in the background, and nothing prompts', async () => {
  const { type, issues } = desk('jira-v2');
  const answer = (printed) => (printed.includes('Which Jira project') ? 'SHOP' : 'yes');
  const run = await type('ticket', { main: { answer }, env: IN_BACKGROUND });
  expect(issues()).toMatchObject([{ title: WORDING.summary, type: 'Defect', labels: ['billing', 'money-tax'] }]);
  expect(run.printed.find((printed) => printed.includes('File this ticket'))).toContain(issues()[0].body);
  expect(run.last).toContain(`${SITE.url}/browse/SHOP-100`);
  expect(run.subagents.map(({ tools }) => tools)).toEqual([[], []]);
  expect([run.denials, run.fallbacks]).toEqual([[], []]);
});

test("the create call waits for the user's yes and permission, and one that times out is not made again", async () => {
  const { type, writes } = desk('github');
  const waiting = await type('ticket --yes', { main: { answer: null } });
  expect([waiting.said, writes()]).toEqual([
    expect.stringContaining('File this ticket in GitHub repository acme/shop?'),
    [],
  ]);

  const refused = await type('yes', { main: { answer: null }, resume: waiting.session, mayWrite: false });
  expect(refused.denials.map(({ tool_name }) => tool_name)).toEqual([`mcp__${SERVER}__issue_write`]);
  expect([refused.last, writes()]).toEqual([expect.stringContaining('Nothing was filed, as the call was refused'), []]);

  const timedOut = await type('ticket', { fault: 'hanging', env: { MCP_TOOL_TIMEOUT: '3000' } });
  expect(timedOut.printed.at(-2)).toMatch(/not clear .*timed out/);
  expect(timedOut.last).toContain('https://github.com/acme/shop/issues/100');
  expect(writes()).toEqual(['issue_write']);
});
