import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { asAnnotations } from '../../../src/features/check/github.js';
import { AGENT, CLAIMS, driftingShop } from '../../support/drift.js';
import { CHECKOUT, project } from '../../support/project.js';
import { billingDraft, draftOf, SHOP } from '../../support/shop.js';

const RETRY = 'src/billing/retry.ts';
const severities = ({ json }) => json.findings.map(({ rule, severity }) => `${severity} ${rule}`);
const readYaml = (file) => parse(fs.readFileSync(path.join(CHECKOUT, file), 'utf8'));

test('a team is clean right after generate, as is a project with none, and check writes nothing', async () => {
  const shop = project(SHOP);
  expect(await shop.cli('check', '--json')).toMatchObject({ status: 0, json: { findings: [] } });
  expect(shop.git('status', '--porcelain', '--ignored')).toBe('');
  expect((await shop.cli('generate', '--yes', '--json')).json.written).not.toEqual([]);
  expect(await shop.cli('check')).toMatchObject({ status: 0, stdout: expect.stringContaining('nothing is stale') });
});

test('a warning exits with 0 and an error with 1, and the text gives the place, the claim, the cause and the fix', async () => {
  const shop = await driftingShop();
  shop.write({ 'src/billing/charge.test.ts': null });
  expect((await shop.cli('check')).status).toBe(0);
  shop.edit(RETRY, '= 3', '= 5');
  const { status, stdout } = await shop.cli('check');
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    `${AGENT}:${shop.lineOf(CLAIMS.retry)}  error  stale-quote`,
    `  > ${CLAIMS.retry.text}`,
    expect.stringContaining('now reads "export const MAX_RETRIES = 5;"'),
    expect.stringMatching(/^ {2}Fix: /),
  ]);
  expect(stdout).toContain('Checked 8 claims in 1 agent: 1 error, 1 warning.');
});

test('a project below the top of its repository has paths from the top in SARIF and annotations', async () => {
  const shop = await driftingShop();
  for (const entry of ['.claude', 'package.json', 'src', 'tools']) shop.move(entry, `my shop/${entry}`);
  shop.commit('Move down');
  shop.move(`my shop/${RETRY}`, 'my shop/src/billing/again.ts');
  shop.commit('Rename');
  const line = shop.lineOf(CLAIMS.retry, `my shop/${AGENT}`);
  const { status, stdout } = await shop.cli('-C', 'my shop', 'check', '--format', 'sarif');
  const [{ tool, results }] = JSON.parse(stdout).runs;
  expect(status).toBe(1);
  expect(results).toMatchObject([
    {
      level: 'error',
      message: { text: expect.stringContaining('renamed to src/billing/again.ts') },
      locations: [
        { physicalLocation: { artifactLocation: { uri: `my%20shop/${AGENT}` }, region: { startLine: line } } },
      ],
    },
  ]);
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('stale-path');
  expect((await shop.cli('-C', 'my shop', 'check', '--format', 'github')).stdout).toContain(
    `::error file=my shop/${AGENT},line=${line},title=stale-path::${RETRY} was renamed`,
  );
});

test('SARIF describes each rule, names the real file behind a link, and follows a finding when its line moves', async () => {
  const shop = await driftingShop();
  shop.move(AGENT, 'team/billing.md');
  fs.symlinkSync('../../team/billing.md', shop.path(AGENT));
  shop.move(RETRY, 'src/billing/again.ts');
  const scan = async () => JSON.parse((await shop.cli('check', '--format', 'sarif')).stdout).runs[0];
  const { tool, results } = await scan();
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules) expect(rule).toMatchObject({ fullDescription: text, help: text });
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('team/billing.md');
  expect(results[0].partialFingerprints.primaryLocationLineHash).toMatch(/^\w{16}:1$/);
  shop.write({ 'team/billing.md': shop.read('team/billing.md').replace('\n## ', '\nA new line.\n\n## ') });
  const [moved] = (await scan()).results;
  expect(moved.locations).not.toEqual(results[0].locations);
  expect(moved.partialFingerprints).toEqual(results[0].partialFingerprints);
});

test("a project's text stays inside its annotation", () => {
  const finding = { file: 'a,b:c.md', line: 2, rule: 'uncovered', severity: 'note', message: '5%\n::x', fix: 'Go.' };
  expect(asAnnotations([finding])).toEqual(['::notice file=a%2Cb%3Ac.md,line=2,title=uncovered::5%25\\x0a::x%0AGo.']);
});

test.for([
  [['--format', 'xml'], 'text, json, sarif, github'],
  [['--format', 'sarif'], 'contradicts'],
  [['--since', 'nowhere'], 'git fetch'],
  [['--since=--all'], 'no commit'],
])('check %j cannot run, and says why', async ([args, words]) => {
  const { status, json } = await project(SHOP).cli('check', '--json', ...args);
  expect([status, json]).toEqual([2, { error: expect.stringContaining(words) }]);
});

async function branchOfStaleMain() {
  const shop = await driftingShop();
  shop.edit(RETRY, '= 3', '= 5');
  shop.commit('Try five times');
  shop.git('switch', '-qc', 'topic');
  return shop;
}

describe('--since', () => {
  test('fails on what the branch broke, whatever its base has done since', async () => {
    const shop = await branchOfStaleMain();
    expect((await shop.cli('check', '--since', 'main')).status).toBe(0);
    shop.git('switch', '-q', 'main');
    shop.commit('Drop the generator', { 'tools/gen.js': null });
    shop.git('switch', '-q', 'topic');
    shop.write({ 'tools/gen.js': null });
    const run = await shop.cli('check', '--since', 'main', '--json');
    expect([run.status, severities(run)]).toEqual([1, ['warning stale-quote', 'error stale-path']]);
  });

  test('holds a branch to the claims that it adds', async () => {
    const shop = await branchOfStaleMain();
    shop.write({ 'src/api/limit.ts': 'export const LIMIT = 9;\n' });
    const claim = { text: 'Nine at most.', anchors: [{ path: 'src/api/limit.ts', quote: 'LIMIT = 9' }] };
    await shop.add(billingDraft({ name: 'shop-api', description: 'Changes the client.', ...draftOf(claim) }));
    shop.edit('src/api/limit.ts', '9', '8');
    expect(severities(await shop.cli('check', '--since', 'main', '--json'))).toEqual([
      'error stale-quote',
      'warning stale-quote',
    ]);
  });
});

test("the action fetches a pull request's base into a depth-1 clone, and fails only on what is new", async () => {
  const [{ run }] = readYaml('action.yml').runs.steps;
  const shop = await branchOfStaleMain();
  const act = (SINCE) => {
    const clone = shop.shallowClone();
    const env = { ...clone.env, GITHUB_ACTION_PATH: CHECKOUT, DIRECTORY: '.', SINCE, SARIF_FILE: 'team.sarif' };
    const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', run], {
      cwd: clone.root,
      env,
      encoding: 'utf8',
    });
    return [status, stdout.match(/^::\w+/gm), JSON.parse(clone.read('team.sarif')).runs[0].results.length];
  };
  shop.commit('Add a README', { 'README.md': 'Shop\n' });
  expect(act('origin/main')).toEqual([0, ['::warning'], 1]);
  expect(act('')).toEqual([1, ['::error'], 1]);
  shop.commit('Drop the generator', { 'tools/gen.js': null });
  expect(act(shop.git('rev-parse', 'main'))).toEqual([1, ['::warning', '::error'], 2]);
});

test('the pre-commit entry stops only the commit that breaks a claim, and lets a first commit through', async () => {
  const [{ entry, args }] = readYaml('.pre-commit-hooks.yaml');
  const [script, ...words] = entry.split(' ');
  const hook = ({ root, env }) =>
    spawnSync(path.join(CHECKOUT, script), [...words, ...args], { cwd: root, env }).status;
  const shop = await branchOfStaleMain();
  expect([hook(project(SHOP, { commit: false })), hook(shop)]).toEqual([0, 0]);
  shop.git('rm', '-q', 'tools/gen.js');
  expect(hook(shop)).toBe(1);
});

test('the last line counts the claims that a sparse checkout hides', async () => {
  const shop = await driftingShop({ claims: [CLAIMS.retry, CLAIMS.dependency] });
  expect((await shop.cli('check')).stdout).toBe('Checked 2 claims in 1 agent: nothing is stale.\n');
  shop.git('sparse-checkout', 'set', '.claude');
  expect(await shop.cli('check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 claim could not be fully checked: src/billing/retry.ts cannot be seen'),
  });
});
