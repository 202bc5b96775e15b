import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/checkout.js';
import { RETRY_EDIT, shopWithTeam } from '../support/consulting.js';
import { conversation } from '../support/conversation.js';
import { driftingShop } from '../support/drift.js';
import { project } from '../support/project.js';
import { SHOP, thinkers } from '../support/shop.js';
import { AGENT } from '../support/team.js';

const RETRY = 'src/billing/retry.ts';
const ODD_SETTINGS = {
  'color.diff': 'always',
  'color.grep': 'always',
  'diff.noprefix': 'true',
  'diff.suppressBlankEmpty': 'true',
  'diff.interHunkContext': '50',
  'grep.fullName': 'true',
  'i18n.logOutputEncoding': 'UTF-16',
  'log.follow': 'true',
  'log.showRoot': 'false',
  'submodule.recurse': 'true',
};
const setOddly = (shop) => {
  for (const setting of Object.entries(ODD_SETTINGS)) shop.git('config', ...setting);
};
const runWith = (shop, cwd, variables, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, env: { ...shop.env, ...variables }, encoding: 'utf8' });

test("the user's git settings change neither a review's brief nor a scan", async () => {
  const shop = await shopWithTeam();
  shop.write(RETRY_EDIT);
  const answers = async () => {
    const chat = conversation(shop, { think: thinkers({ review: { findings: [] } }) });
    await chat.play('review');
    return [chat.prompts, (await shop.cli('scan', '--json')).json];
  };
  const plain = await answers();
  setOddly(shop);
  expect(await answers()).toEqual(plain);
});

test("the user's git settings do not change what check says of a rename", async () => {
  const shop = await driftingShop();
  shop.commit('Use the limit', { [RETRY]: `${shop.read(RETRY)}repeat(MAX_RETRIES);\n` });
  shop.write({ [RETRY]: shop.read(RETRY).replaceAll('MAX_RETRIES', 'MOST_TRIES') });
  shop.commit('Rename');
  const plain = await shop.cli('check');
  setOddly(shop);
  expect(plain.stdout).toContain('MOST_TRIES');
  expect((await shop.cli('check')).stdout).toBe(plain.stdout);
});

test('in a hook of a linked worktree, an old finding in a package blocks no commit', async () => {
  const shop = await driftingShop();
  shop.move(RETRY, 'src/billing/again.ts');
  for (const entry of ['.claude', 'package.json', 'src', 'tools']) shop.move(entry, `app/${entry}`);
  shop.commit('Move down');
  shop.git('worktree', 'add', '-q', `${shop.home}/linked`);
  const folder = shop.path('.git/worktrees/linked');
  const hook = { GIT_DIR: folder, GIT_INDEX_FILE: `${folder}/index` };
  const { status, stdout } = runWith(
    shop,
    `${shop.home}/linked`,
    hook,
    '-C',
    'app',
    'check',
    '--since',
    'HEAD',
    '--json',
  );
  expect(JSON.parse(stdout).findings).toMatchObject([{ file: AGENT, preexisting: true }]);
  expect(status).toBe(0);
});

test.each([['review'], ['check', '--since', 'HEAD']])(
  '%s names the fix when another user owns the repository',
  (...args) => {
    const shop = project(SHOP);
    const { status, stderr } = runWith(shop, shop.root, { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }, ...args);
    expect(stderr).toContain(`git config --global --add safe.directory '${shop.root}'`);
    expect(status).toBe(2);
  },
);
