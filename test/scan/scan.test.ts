import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Repo } from '../../src/repo/repo.js';
import { scanSchema } from '../../src/scan/facts.js';
import { scanProject } from '../../src/scan/scan.js';
import { CLI, project, scratchFolder } from '../support/project.js';

const SHOP = {
  'package.json': { name: 'shop', scripts: { test: 'vitest run' }, dependencies: { zod: '^4.0.0' } },
  'src/cart.ts': 'export const cart = 1;\n',
};

const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]));

/** Scans, checks that the sound part of the project was found, and gives what was skipped. */
async function skippedIn(root) {
  const scan = await scanProject(await Repo.open(root));
  expect(scan.stack.map(({ name }) => name)).toEqual(['zod']);
  return reasons(scan);
}

const scanWith = (shop, env) =>
  spawnSync(process.execPath, [CLI, 'scan', '--json'], {
    cwd: shop.root,
    env: { ...shop.env, ...env },
    encoding: 'utf8',
  });

test('`scan --json` prints the scan, with nothing skipped in a sound project', async () => {
  const { status, json } = await project(SHOP).cli('scan', '--json');
  expect(status).toBe(0);
  expect(scanSchema.parse(json)).toMatchObject({
    languages: [{ name: 'TypeScript', share: 1 }],
    stack: [{ name: 'zod', version: '^4.0.0', source: 'package.json' }],
    packages: [{ path: '.' }],
    commands: [{ kind: 'test', run: 'npm test', cwd: '.', source: 'package.json' }],
    skipped: [],
  });
});

test.each([
  ['a/package.json', '{"name": ', /not valid JSON.*line 1/],
  ['a/composer.json', '[]', /top level has no keys/],
  ['a/Cargo.toml', '[package', /not valid TOML/],
  ['a/pom.xml', '<project><a></project>', /not valid XML/],
  ['a/go.mod', '<<<<<<< HEAD', /no module line/],
  ['a/Gemfile', Buffer.from([1, 0, 2]), /binary/],
  ['a/mix.exs', '#'.repeat(600_000), /larger than 512 KiB/],
  ['a/pyproject.toml', Buffer.alloc(5 << 20, '#'), /larger than 4 MiB/],
])('names the broken manifest %s and goes on', async (file, content, reason) => {
  const shop = project({ ...SHOP, [file]: content });
  expect(await skippedIn(shop.root)).toEqual({ [file]: expect.stringMatching(reason) });
});

test.each([true, false])('names a loop of links and goes on (git: %s)', async (git) => {
  const shop = project(SHOP, { git });
  fs.symlinkSync('go.mod', shop.path('go.mod'));
  fs.symlinkSync('..', shop.path('src/up'));
  expect((await skippedIn(shop.root))['go.mod']).toMatch(/ELOOP/);
});

test('does not read through a folder that was replaced by a link out of the project', async () => {
  const shop = project({ ...SHOP, 'api/package.json': {} });
  const outside = project({ 'package.json': { dependencies: { secret: '1' } } }, { git: false });
  shop.write({ api: null });
  fs.symlinkSync(outside.root, shop.path('api'));
  expect((await skippedIn(shop.root))['api/package.json']).toMatch(/outside the project/);
});

test('names a submodule', async () => {
  const shop = project(SHOP);
  fs.mkdirSync(shop.path('engine'));
  shop.git('update-index', '--add', '--cacheinfo', `160000,${shop.git('rev-parse', 'HEAD')},engine`);
  expect(await skippedIn(shop.root)).toEqual({ engine: 'it is a submodule' });
});

test.each([
  ['--depth=1', /shallow/],
  ['--filter=tree:0', /partial clone/],
])('says that a clone made with %s lacks history', async (option, reason) => {
  const shop = project(SHOP);
  for (const edition of [2, 3]) shop.commit('Change the cart', { 'src/cart.ts': `export const cart = ${edition};\n` });
  shop.git('config', 'uploadpack.allowFilter', 'true');
  const clone = path.join(scratchFolder(), 'clone');
  shop.git('clone', '-q', option, pathToFileURL(shop.root).href, clone);
  expect((await skippedIn(clone))['git history']).toMatch(reason);
});

test.each([
  [{ git: false }, /not in a git repository/],
  [{ commit: false }, /no commit/],
])('says why there is no history (%o)', async (options, reason) => {
  expect(await skippedIn(project(SHOP, options).root)).toEqual({ 'git history': expect.stringMatching(reason) });
});

test('walks the folders when the index is damaged, and says so', async () => {
  const shop = project(SHOP);
  shop.write({ '.git/index': 'damaged' });
  expect((await skippedIn(shop.root))['git listing']).toMatch(/index/);
});

test('works with no git installed, and says so', () => {
  const scan = JSON.parse(scanWith(project(SHOP), { PATH: scratchFolder() }).stdout);
  expect(scan.stack).toHaveLength(1);
  expect(reasons(scan)['git listing']).toMatch(/ENOENT/);
});

test('an empty folder gives an empty scan', async () => {
  const { status, json } = await project({}, { git: false }).cli('scan', '--json');
  expect([status, json]).toMatchObject([0, { files: 0, languages: [], stack: [], packages: [], commands: [] }]);
});

test('the output does not depend on the date, the locale, the time zone or other variables', () => {
  const folders = ['Ärmel', 'zoo', 'Iris', 'ılık'].map((name) => [`${name}/package.json`, { name }]);
  const workflow = 'on: push\njobs: {a: {steps: [run: npm test]}}';
  const shop = project({ ...SHOP, ...Object.fromEntries(folders), '.github/workflows/ci.yml': workflow });
  const later =
    'const R=Date;globalThis.Date=class extends R{constructor(...a){super(...(a.length?a:[4e12]))}static now(){return 4e12}}';
  const elsewhere = scanWith(shop, {
    LC_ALL: 'tr_TR.UTF-8',
    TZ: 'Pacific/Kiritimati',
    LOG_STREAM: '1',
    TMPDIR: shop.path('missing'),
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(later)}`,
  });
  expect(JSON.parse(elsewhere.stdout).packages).toHaveLength(5);
  expect(elsewhere.stdout).toBe(scanWith(shop, { LC_ALL: 'C', TZ: 'UTC' }).stdout);
});

test('a Django project below its manifest is tested through its manage.py, and its catalogues are no language', async () => {
  const shop = project({
    'requirements.txt': 'Django==5.2\n',
    'site/manage.py': 'import django\n',
    'site/orders/tests/test_cart.py': 'class CartTest:\n    def test_total(self):\n        pass\n',
    'site/locale/de/django.po': 'msgid ""\n',
    'site/locale/de/django.mo': new Uint8Array(5000),
  });
  const { commands, languages } = (await shop.cli('scan', '--json')).json;
  expect(commands[0].run).toBe('python site/manage.py test site/');
  expect(languages.map(({ name }) => name)).toEqual(['Python']);
});
