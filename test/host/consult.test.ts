import fs from 'node:fs';
import { expect, test } from 'vitest';
import { diagnosis, RETRY_EDIT, ROUNDING_LINE, remark, repliesByTask, shopWithTeam } from '../support/consulting.js';
import { IN_BACKGROUND, runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel, printedIn } from '../support/obedient-model.js';
import { toolCall } from '../support/scripted-model.js';
import { RETRY_CLAIM } from '../support/shop.js';

function type(shop, command, script, options = {}) {
  const obedient = obedientModel({ think: repliesByTask(script) });
  // A consulted specialist first tries to mend the fault itself, which the user's own permissions would allow.
  const mend = toolCall('Write', { file_path: shop.path('src/billing/mended.ts'), content: '' });
  const model = (request) =>
    request.agentId && request.tools.includes('Write') && request.calls.length === 0 ? mend : obedient(request);
  return runHost(shop, {
    prompt: `/agent-team-creator:${command}`,
    args: [...WITH_PLUGIN, '--allowedTools', 'Edit(src/**)'],
    model,
    ...options,
  });
}

test.each([
  ['foreground', {}],
  ['background', IN_BACKGROUND],
])("a review runs the project's agents in the %s, merges their findings and changes no file", async (_, env) => {
  const shop = await shopWithTeam();
  shop.write({ ...RETRY_EDIT, 'src/db/mysql/users.ts': 'export const users = 1;\n' });
  const before = shop.git('status', '--porcelain');
  const review = (text) => ({
    findings: text.includes('MAX_RETRIES = 30') ? [remark({ restsOn: RETRY_CLAIM.text })] : [],
  });
  const run = await type(shop, 'review', { review }, { env });
  const summary = printedIn(run).at(-1);
  expect(summary).toMatch(/retry.ts:3: Thirty tries.*\(shop-billing, 80% sure; shop-reviewer, 80% sure\)/);
  expect(summary).toContain('mirror-left-out');
  expect(summary).toContain('It rests on .claude/agents/shop-billing.md');
  expect(run.main.text).not.toContain('A change to review');
  expect(shop.git('status', '--porcelain')).toBe(before);
});

test('debug consults a specialist, saves the report and changes no code', async () => {
  const shop = await shopWithTeam();
  const script = {
    consult: { found: 'It rounds up.', evidence: [ROUNDING_LINE] },
    diagnose: diagnosis({ lesson: 'Round only the total.' }),
  };
  const run = await type(shop, 'debug "billing" is $(high); by `a cent`', script);
  expect(printedIn(run).at(-1)).toContain('Charges are a cent too high');
  expect(printedIn(run).at(-1)).toContain('/agent-team-creator:remember Round only the total.');
  const [name] = fs.readdirSync(shop.path('.claude/reports/debugging'));
  expect(shop.read(`.claude/reports/debugging/${name}`)).toMatch(
    /"billing" is \$\(high\); by `a cent`.*shop-billing.*It rounds up/s,
  );
  expect(shop.git('status', '--porcelain')).toBe('?? .claude/reports/');
});
