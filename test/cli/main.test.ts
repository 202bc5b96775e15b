import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verb-table.js';
import { shopWithTeam } from '../support/consulting.js';
import { project } from '../support/project.js';
import { billingDraft, SHOP } from '../support/shop.js';
import { REPORT, REPORT_FILE } from '../support/ticketing.js';

// Most tests call the CLI's source in their own process. These show that the bundle does the same in a process of its own.

/** The arguments of a call, and its exit status in a project where a file that claims cite was deleted. */
const CALLS = [
  ['scan', 0],
  ['generate src/db --dry-run', 1],
  ['add ../another.json --dry-run', 1],
  ['list', 0],
  ['check', 1],
  ['check --json', 1],
  ['refresh --accept --dry-run', 1],
  ['remember Invoices are kept for ten years. --dry-run', 0],
  ['why src/billing/charge.ts', 0],
  ['export copilot cursor codex gemini opencode --dry-run', 0],
  ['remove --dry-run', 0],
  ['remove', 2],
  ['undo --dry-run', 0],
  ['route billing', 0],
  ['review', 0],
  ['roster', 0],
  [`ticket ${REPORT_FILE} --dry-run`, 0],
  ['run next one', 2],
  ['--help', 0],
  ['chek --json', 2],
];

test('each verb of the bundle prints what its source prints, and exits with its status', async () => {
  const shop = await shopWithTeam({ [REPORT_FILE]: REPORT });
  shop.write({
    '../another.json': billingDraft({ name: 'shop-payments' }),
    'src/db/mysql/carts.ts': null,
    'src/billing/charge.ts': null,
  });
  for (const [call, status] of CALLS) {
    const args = call.split(' ');
    const spawned = shop.spawnCli(...args);
    expect.soft(spawned.status, `${call}\n${spawned.stdout}${spawned.stderr}`).toBe(status);
    expect.soft(spawned, call).toEqual(await shop.cli(...args));
  }
  const verbs = VERBS.filter(({ hidden }) => !hidden).map(({ usage }) => usage.split(' ')[0]);
  expect(CALLS.map(([call]) => call.split(' ')[0])).toEqual(expect.arrayContaining(verbs));
});

test('the bundle writes a team, removes it and takes that back', () => {
  const shop = project(SHOP);
  const { written } = shop.spawnCli('generate', '--yes', '--json').json;
  expect(written.filter(shop.exists)).not.toEqual([]);
  shop.commit('Add the team');
  expect(shop.spawnCli('remove', '--yes').status).toBe(0);
  expect(written.filter(shop.exists)).toEqual([]);
  expect(shop.spawnCli('undo', '--yes').status).toBe(0);
  expect(shop.git('status', '--short')).toBe('');
});

test('a call in this process leaves its folder and its environment as they were', async () => {
  const state = () => [process.cwd(), { ...process.env }, process.argv, process.exitCode];
  const before = state();
  expect((await project(SHOP).cli('remove', 'nobody')).status).toBe(2);
  expect(state()).toEqual(before);
});
