import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BILLING_AGENT } from '../support/generation.js';
import { hostCli, IN_BACKGROUND, runHost, WITH_PLUGIN } from '../support/host.js';
import { obedientModel } from '../support/obedient-model.js';
import { CHECKOUT, project, writeFiles } from '../support/project.js';
import { release } from '../support/release.js';
import { agentCall, inTurn } from '../support/scripted-model.js';
import { RETRY_CLAIM, SHOP, thinkers } from '../support/shop.js';

test.each(['marketplace.json', 'plugin.json'])('%s passes strict validation', async (manifest) => {
  const result = await hostCli(project({}, { git: false }), [
    'plugin',
    'validate',
    '--strict',
    path.join(CHECKOUT, '.claude-plugin', manifest),
  ]);
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('Validation passed') });
});

test('the plugin adds under 350 tokens to every session', async () => {
  const { stdout } = await hostCli(project({}, { git: false }), [
    ...WITH_PLUGIN,
    'plugin',
    'details',
    'agent-team-creator',
  ]);
  expect(Number(/Always-on:\s+~?([\d,]+) tok/.exec(stdout)[1].replace(',', ''))).toBeLessThan(350);
});

test('installed from git with no node_modules, it generates agents that a new session loads with exactly their tools', async () => {
  const [source, shop] = [release(), project(SHOP)];
  // The host refuses a file:// marketplace, so git maps a loopback address to the folder.
  const address = 'https://localhost/agent-team-creator.git';
  writeFiles(shop.home, { '.gitconfig': `[url "${pathToFileURL(source.root)}"]\n\tinsteadOf = ${address}\n` });
  expect(await hostCli(shop, ['plugin', 'marketplace', 'add', address])).toMatchObject({ status: 0 });
  expect(await hostCli(shop, ['plugin', 'install', 'agent-team-creator@agent-team-creator'])).toMatchObject({
    status: 0,
  });
  fs.rmSync(source.root, { recursive: true });

  const model = obedientModel({ think: thinkers() });
  const run = await runHost(shop, { prompt: '/agent-team-creator:generate', model, env: IN_BACKGROUND });
  const installed = run.init.plugins.find(({ name }) => name === 'agent-team-creator').path;
  expect(installed).toContain(path.join(shop.home, '.claude/plugins/cache'));
  expect(fs.readdirSync(installed)).not.toContain('node_modules');
  expect(run.main.calls[0].input.command).toContain(installed);
  expect(run.denials).toEqual([]);
  expect(shop.read(BILLING_AGENT)).toContain(RETRY_CLAIM.text);

  const team = ['shop-billing', 'shop-reviewer'];
  const next = await runHost(shop, { model: inTurn(...team.map((name) => agentCall(name, 'Look around'))) });
  expect(next.init.agents).toEqual(expect.arrayContaining(team));
  // The host gives Grep and Glob only to an agent without Bash.
  expect(next.subagents.map(({ tools }) => tools.toSorted())).toEqual([
    ['Bash', 'Edit', 'Read', 'Write'],
    ['Glob', 'Grep', 'Read'],
  ]);
  for (const { system } of next.subagents) expect(system).toContain(RETRY_CLAIM.text);
});
