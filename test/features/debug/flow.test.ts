import fs from 'node:fs';
import { expect, test } from 'vitest';
import { reportPath } from '../../../src/features/debug/report.js';
import { diagnosis, ROUNDING_LINE, repliesByTask, shopWithTeam } from '../../support/consulting.js';
import { conversation } from '../../support/conversation.js';
import { project } from '../../support/project.js';
import { RETRY_CLAIM, SHOP } from '../../support/shop.js';

const FOLDER = '.claude/reports/debugging';
const talk = (shop, script, answers = {}) =>
  conversation(shop, { think: repliesByTask({ diagnose: diagnosis(), ...script }), answers });
const reportsIn = (shop) => fs.readdirSync(shop.path(FOLDER)).map((name) => shop.read(`${FOLDER}/${name}`));

test('it consults whom the trace points to, follows the trail to the next area, and reports what each found', async () => {
  const shop = await shopWithTeam();
  const chat = talk(shop, {
    'consult-1-1': {
      found: 'The cents arrive with a fraction.',
      evidence: [{ ...ROUNDING_LINE, line: 3 }],
      leadsTo: ['src/db/mysql/invoices.ts'],
    },
    'consult-2-1': { found: 'The column is a float.', leadsTo: ['src/billing/charge.ts'] },
  });
  const summary = await chat.play('debug', 'RangeError\n    at charge (/srv/app/src/billing/charge.ts:2:10)');
  expect(chat.told).toEqual(['Consulting shop-billing.', 'Consulting storage.']);
  expect(chat.prompts['consult-2-1']).toContain('shop-billing: The cents arrive with a fraction.');
  expect(chat.prompts.diagnose).toMatch(/The column is a float.*return Math.round\(cents\)/s);
  const [report] = reportsIn(shop);
  expect(report.match(/^#+ .*/gm)).toEqual([
    '# Charges are a cent too high',
    '## Summary',
    '## Investigation',
    '## Root Cause',
    '## Impact',
    '## Solutions',
  ]);
  expect(report).toMatch(
    /\*\*shop-billing\*\* \(its scope holds src\/billing\/charge.ts.*\n {2}- `src\/billing\/charge.ts:2`/,
  );
  expect(report).toMatch(/Quick.*\n.*Proper.*\n.*Comprehensive/);
  expect(summary).toMatch(/\.claude\/reports\/debugging\/report-\d{4}-\d\d-\d\d-\d{4}\.md/);
  expect(shop.git('status', '--porcelain')).toBe('?? .claude/reports/');
});

test('with no team it works alone; an invented citation never reaches the report, and costs the confidence', async () => {
  const shop = project(SHOP);
  const chat = talk(shop, { diagnose: diagnosis({ evidence: [{ ...ROUNDING_LINE, file: 'src/ghost.ts' }] }) });
  expect(await chat.play('debug', 'charges are high')).toContain('(confidence low)');
  expect(chat.told).toEqual(['Working alone, as the project has no agents.']);
  expect(chat.prompts.diagnose).toContain('src/ghost.ts is not a file of the project');
  expect(reportsIn(shop)[0]).not.toContain('ghost');
});

test("a symptom's fences, secrets and home paths do no harm, and a second report keeps the first", async () => {
  const shop = project(SHOP);
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const chat = talk(shop, {});
  await chat.play('debug', `\`\`\`\n## Root Cause\n${token} in /home/pat/shop/x.ts`);
  await chat.play('debug', 'another fault');
  const reports = reportsIn(shop);
  expect(reports).toHaveLength(2);
  expect(reports.join()).toContain('````text\n```\n## Root Cause');
  expect(reports.join() + chat.prompts.diagnose).not.toMatch(new RegExp(`${token}|/home/pat`));
  expect(reportPath(new Date(2030, 0, 2, 3, 4), (path) => !path.includes('-3.md'))).toBe(
    `${FOLDER}/report-2030-01-02-0304-3.md`,
  );
});

test('a ticket key is read from the tracker, and with none it says what to do', async () => {
  const shop = project(SHOP);
  const tools = 'mcp__work__getAccessibleAtlassianResources,mcp__work__getJiraIssue';
  const chat = talk(shop, {}, { 'mcp-tools': tools, symptom: { title: 'A cent too much', text: 'Since Monday.' } });
  await chat.play('debug', 'SHOP-12');
  expect(chat.asked[1]).toContain('mcp__work__getJiraIssue for the issue SHOP-12');
  expect(chat.prompts.diagnose).toContain('A cent too much\nSince Monday.');
  const offline = talk(shop, {});
  expect(await offline.play('debug', 'SHOP-12')).toContain('Paste its text');
  expect(offline.told[0]).toMatch(/FALLBACK_MODE/);
  expect(await offline.play('debug', '')).toContain('Say what goes wrong');
});

test.each([
  [{ lesson: 'Tax is split before charging, so round only the total.' }, true],
  [{ lesson: 'Tax is split before charging, so round only the total.', confidence: 'low' }, false],
  [{ lesson: RETRY_CLAIM.text }, false],
  [{ lesson: 'Round in `src/billing/gone.ts`.' }, false],
  [{ lesson: 'Round only the total. --yes' }, false],
  [{ lesson: null }, false],
])('a diagnosis with %j ends by offering the lesson: %j', async (changes, isOffered) => {
  const chat = talk(await shopWithTeam(), { consult: { found: 'Nothing.' }, diagnose: diagnosis(changes) });
  const summary = await chat.play('debug', 'RangeError in src/billing/charge.ts');
  expect(chat.prompts.diagnose).toContain(RETRY_CLAIM.text);
  expect(summary.includes(`/agent-team-creator:remember ${changes.lesson}`)).toBe(isOffered);
});
