import { describe, expect, test } from 'vitest';
import { commandFacts, findCommands } from '../../../src/scan/commands/index.js';
import { project } from '../../support/project.js';

const open = (files) => project(files, { git: false }).open();
const commandsOf = async (files) => findCommands(await open(files));
const textsOf = async (files, kind) =>
  commandFacts(await open(files))
    .filter((fact) => fact.kind === kind)
    .map(({ text }) => text);
const ci = (run) => ({ '.github/workflows/ci.yml': `on: push\njobs:\n  check:\n    steps:\n      - run: ${run}\n` });
const JS = { 'src/cart.test.js': "test('adds up the cart', () => {});\n" };
const rustTests = (...names) => `#[cfg(test)]\n${names.map((name) => `#[test]\nfn ${name}() {}\n`).join('')}`;

describe('the one test', () => {
  test('is run by the runner that it is written for', async () => {
    const files = {
      'package.json': { scripts: { test: 'node run.mjs && playwright test', 'test-backend': 'node --test test/api' } },
      'test/api/a.test.js': "const { test } = require('node:test');\ntest('answers a ping', () => {});\n",
      'test/e2e/a.spec.js': "import { test } from '@playwright/test';\ntest('shows the page', () => {});\n",
    };
    expect(await textsOf(files, 'one-test')).toEqual([
      "Run one test with `node --test --test-name-pattern 'answers a ping' test/api/a.test.js`.",
    ]);
    const browserOnly = { ...files, 'package.json': { scripts: { test: 'playwright test' } } };
    expect(await textsOf(browserOnly, 'one-test')).toEqual([expect.stringContaining('test/e2e/a.spec.js')]);
  });

  test('has a name that picks no other', async () => {
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\n',
      'src/a.rs': rustTests('region_set', 'region_set_twice', 'region_is_blank'),
      'src/b.rs': rustTests('region_set_twice'),
    };
    expect(await textsOf(files, 'one-test')).toEqual(['Run one test with `cargo test region_is_blank`.']);
  });

  test('is not from a crate that was copied in', async () => {
    const crate = (name) => ({
      [`crates/${name}/Cargo.toml`]: `[package]\nname = "${name}"\n`,
      [`crates/${name}/src/lib.rs`]: rustTests(`${name}_works`),
    });
    const files = { 'Cargo.toml': '[workspace]\n', ...crate('fuzzy'), 'crates/fuzzy/Cargo.lock': '', ...crate('shop') };
    expect(await textsOf(files, 'one-test')).toEqual(['Run one test with `cargo test -p shop shop_works`.']);
  });

  test('is not behind a build tag or in another Go module', async () => {
    const body = (name) => `func Test${name}(t *testing.T) {}\n`;
    const files = {
      'go.mod': 'module shop\n',
      'a/go.mod': 'module a\n',
      'a/a_test.go': body('Other'),
      'b/b_test.go': `//go:build slow\n${body('Slow')}`,
      'c/c_test.go': body('Plain'),
    };
    expect(await textsOf(files, 'one-test')).toContain("Run one test with `go test -run '^TestPlain$' ./c/`.");
  });

  test('comes without the variables that its set-up only sets', async () => {
    const files = {
      'pytest.ini': '',
      'conftest.py': 'os.environ["SHOP_MODE"] = "test"\nos.environ["SHOP_URL"]\n',
      'test_a.py': 'def test_a(): pass\n',
    };
    expect((await textsOf(files, 'one-test'))[1]).toMatch(/variable `SHOP_URL`\.$/);
  });
});

test.for(['--max-workers=2 --shard=1/4', '--shard 1/4', '-- --shard=1/4'])(
  'a CI step with %s stands for the whole suite',
  async (options) => {
    const files = {
      ...JS,
      'package.json': { scripts: { test: 'jest' } },
      'pnpm-lock.yaml': '',
      ...ci(`pnpm run test ${options}`),
    };
    expect((await commandsOf(files)).map(({ run }) => run)).toEqual(['pnpm test']);
  },
);

test("a doc's script call is given in the package manager that the project uses", async () => {
  const files = {
    ...JS,
    'package.json': { scripts: { test: 'jest' } },
    'pnpm-lock.yaml': '',
    'CONTRIBUTING.md': 'Run `npm test`.\n',
  };
  expect((await commandsOf(files)).map(({ run }) => run)).toEqual(['pnpm test']);
});

test('unit tests are not offered in place of tests on a device', async () => {
  const files = {
    'settings.gradle': '',
    gradlew: '',
    'src/test/java/ATest.java': '',
    'CONTRIBUTING.md': 'Do not run `./gradlew connectedAndroidTest`.\n',
  };
  expect(await textsOf(files, 'command-trap')).toEqual([
    '`./gradlew connectedAndroidTest` is advised against in `CONTRIBUTING.md`.',
  ]);
});

test('a fixing task rewrites files even where it hides its tool', async () => {
  const commands = await commandsOf({ Makefile: 'fix:\n\tnode tasks.js fix\nfmt:\n\tnode tasks.js fmt --check\n' });
  expect(commands.filter(({ rewrites }) => rewrites).map(({ run }) => run)).toEqual(['make fix']);
});

test('a Makefile in regress/ runs the tests', async () => {
  const [first] = await commandsOf({ 'main.c': '', 'regress/Makefile': 'all:\n\tsh a.sh\n', 'regress/a.sh': '' });
  expect(first).toMatchObject({ kind: 'test', run: 'make -C regress' });
});

test('a script that puts a variable before its linter is seen to rewrite files', async () => {
  const script = `#!/bin/sh\n\${PREFIX}ruff check --fix\n`;
  const commands = await commandsOf({ 'pyproject.toml': '', 'a.py': '', 'scripts/lint': script });
  expect(commands).toContainEqual(expect.objectContaining({ run: './scripts/lint', rewrites: true }));
});

test('a test script that only builds and checks types is no test command', async () => {
  const commands = await commandsOf({ 'package.json': { scripts: { test: 'api-extractor run && tsc -p dts' } } });
  expect(commands.map(({ kind }) => kind)).toEqual(['typecheck']);
});

test.for([
  [{}, []],
  [{ noEmit: true }, ['Check types with `npm run tsc`.']],
])('a script named tsc checks types only if it writes nothing (%j)', async ([compilerOptions, texts]) => {
  const files = { 'package.json': { scripts: { tsc: 'tsc' } }, 'tsconfig.json': { compilerOptions } };
  expect(await textsOf(files, 'command')).toEqual(texts);
});

test('a Python type checker is stated only in a form that the project runs', async () => {
  const files = { 'pyproject.toml': '[tool.mypy]\n', 'shop/a.py': '' };
  expect(await textsOf(files, 'command')).toEqual([]);
  expect(await textsOf({ ...files, ...ci('mypy --strict shop') }, 'command')).toEqual([
    'Check types with `mypy --strict shop`.',
  ]);
});

describe('a small package that is asked for', () => {
  const large = Object.fromEntries(
    Array.from({ length: 13 }, (_, index) => [
      [`packages/p${index}/package.json`, { name: `p${index}` }],
      ...['a', 'b', 'c'].map((name) => [`packages/p${index}/${name}.js`, '']),
    ]).flat(),
  );

  test.for([
    [{ test: 'mocha' }, 'Run the tests in `packages/tiny/` with `npm test`.'],
    [{}, 'Run the tests of `packages/tiny/` from the project root with `npx jest packages/tiny/`.'],
  ])('gets an agent that can test it (%j)', async ([scripts, claim]) => {
    const shop = project({
      ...large,
      'package.json': { name: 'shop', workspaces: ['packages/*'], scripts: { test: 'jest' } },
      'packages/tiny/package.json': { name: 'tiny', scripts },
      'packages/tiny/a.test.js': JS['src/cart.test.js'],
    });
    expect((await shop.cli('generate', 'packages/tiny', '--yes')).status).toBe(0);
    expect(shop.read('.claude/agents/shop-tiny-checks.md')).toContain(claim);
  });
});

test.for([
  [
    "a docs site's own README",
    { 'package.json': {}, 'docs/package.json': {}, 'docs/README.md': '# Commands\n\nRun `astro check`.\n' },
  ],
  ['a Go test task with no tests', { 'go.mod': 'module shop\n', 'main.go': '', Makefile: 'test:\n\tgo test ./...\n' }],
  ["CI's check of the docs", ci('markdownlint README.md')],
  ["CI's check of a schema", { 'utils/schema_linter.js': '', ...ci('node utils/schema_linter.js') }],
])('%s gives no way to check code', async ([, files]) => {
  expect((await textsOf(files, 'command')).filter((text) => !text.includes('go vet'))).toEqual([]);
});

test("a README's way to run the tests from their folder does not stand beside the project's task", async () => {
  const files = {
    'composer.json': { scripts: { test: 'sh run.sh' } },
    'tests/ATest.php': '',
    'tests/README.md': '# Tests\n\n```sh\ncd tests\nphp phpunit.phar\n```\n',
  };
  expect(await textsOf(files, 'command')).toEqual(['Run the tests with `composer test`.']);
});

test('a test runner behind Turborepo is not said to watch', async () => {
  const commands = await commandsOf({
    'package.json': { workspaces: ['web'], scripts: { test: 'turbo test' } },
    'web/package.json': { scripts: { test: 'vitest' } },
    'web/a.test.js': '',
  });
  expect(commands.filter(({ watches }) => watches).map(({ cwd }) => cwd)).toEqual(['web']);
});

test('pytest picks a method by its name', async () => {
  const files = { 'pytest.ini': '', 'test_cart.py': 'class CartTest:\n    def test_total(self): pass\n' };
  expect(await textsOf(files, 'one-test')).toEqual(['Run one test with `pytest test_cart.py -k test_total`.']);
});

test.for([
  ['[]', ' --features sqlite'],
  ['["bundled"]', ''],
])('a crate that needs a feature is given one, unless its defaults %s hold one', async ([defaults, option]) => {
  const files = {
    'Cargo.toml': `[package]\nname = "shop"\n[features]\ndefault = ${defaults}\nbundled = ["sqlite"]\n`,
    'build.rs': '#[cfg(not(any(feature = "sqlite", feature = "mysql")))]\ncompile_error!("Pick one");\n',
    'src/lib.rs': rustTests('adds_it_up'),
  };
  expect(await textsOf(files, 'command')).toContain(`Run the tests with \`cargo test${option}\`.`);
  expect(await textsOf(files, 'one-test')).toEqual([`Run one test with \`cargo test adds_it_up${option}\`.`]);
});

test("PHP programs are called where Composer's bin-dir puts them", async () => {
  const files = {
    'composer.json': {
      config: { 'bin-dir': 'bin' },
      'require-dev': { 'phpunit/phpunit': '9', 'phpstan/phpstan': '2' },
    },
    'phpunit.xml': '',
    'phpstan.neon': '',
    'tests/ATest.php': 'public function testTotal() {}',
  };
  expect((await commandsOf(files)).map(({ run }) => run)).toEqual(['bin/phpunit', 'bin/phpstan analyse']);
  expect(await textsOf(files, 'one-test')).toEqual([expect.stringContaining('`bin/phpunit --filter')]);
});

test('a go.mod with no Go beside it gives no commands', async () => {
  expect(await commandsOf({ 'go.mod': 'module site\n', 'hugo.yaml': '' })).toEqual([]);
});

test("a suite's entry point is not one test", async () => {
  const files = { 'go.mod': 'module shop\n', 'suite_test.go': 'func TestAll(t *testing.T) { RunSpecs(t, "All") }\n' };
  expect(await textsOf(files, 'one-test')).toEqual([]);
});

test("a task does not take on a job's many variables", async () => {
  const env = ['A', 'B', 'C', 'D', 'E'].map((name) => `LDAP_${name}: x`).join(', ');
  const job = `{ services: { ldap: { image: openldap } }, env: { ${env} }, steps: [{ run: npm test }] }`;
  const files = {
    ...JS,
    'package.json': { scripts: { test: 'jest' } },
    '.github/workflows/ci.yml': `on: push\njobs:\n  check: ${job}\n`,
  };
  expect(await textsOf(files, 'command')).toEqual(['Run the tests with `npm test`.']);
});

test("one project's tests do not stand for all", async () => {
  const files = {
    ...JS,
    'package.json': { scripts: { test: 'vitest run', 'test:app': 'vitest run --project app' } },
    ...ci('npm run test:app'),
    'README.md': '# Tests\n\n`npm run test:app`\n',
  };
  expect((await commandsOf(files))[0].run).toBe('npm test');
});

test("a package's test script is left out where the package has no tests", async () => {
  expect(
    await textsOf({ 'web/package.json': { scripts: { test: 'vitest run' } }, 'web/main.js': '' }, 'command'),
  ).toEqual([]);
});

test('a script that relies on variables from a task does not come first', async () => {
  const [first] = await commandsOf({
    'go.mod': 'module shop\n',
    'a_test.go': '',
    'scripts/test.sh': 'go test $PACKAGES $FLAGS\n',
    Makefile: 'unittest:\n\tPACKAGES=./... FLAGS=-v bash scripts/test.sh\n',
  });
  expect(first.run).not.toContain('test.sh');
});

test('a Go database address that holds a password is not passed on', async () => {
  const files = {
    'go.mod': 'module shop\n',
    'a_test.go': '',
    ...ci("SHOP_URL='shop:hunter2@tcp(db:3306)/shop' go test -v ./..."),
  };
  expect(JSON.stringify(await commandsOf(files))).toMatch(/^(?!.*hunter2).*go test -v/);
});
