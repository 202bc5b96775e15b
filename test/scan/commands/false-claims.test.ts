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
  [{ noEmit: true }, ['For type checks, the package.json has `npm run tsc`.']],
])('a script named tsc checks types only if it writes nothing (%j)', async ([compilerOptions, texts]) => {
  const files = { 'package.json': { scripts: { tsc: 'tsc' } }, 'tsconfig.json': { compilerOptions } };
  expect(await textsOf(files, 'command')).toEqual(texts);
});

test('a Python type checker is stated only in a form that the project runs', async () => {
  const files = { 'pyproject.toml': '[tool.mypy]\n', 'shop/a.py': '' };
  expect(await textsOf(files, 'command')).toEqual([]);
  expect(await textsOf({ ...files, ...ci('mypy --strict shop') }, 'command')).toEqual([
    'For type checks, CI runs `mypy --strict shop`.',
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
    [{ test: 'mocha' }, 'For tests in `packages/tiny/`, the package.json has `npm test`.'],
    [{}, 'For tests, the package.json has `npm test`.'],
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
  expect(await textsOf(files, 'command')).toEqual([]);
});

test("a README's way to run the tests from their folder does not stand beside the project's task", async () => {
  const files = {
    'composer.json': { scripts: { test: 'sh run.sh' } },
    'tests/ATest.php': '',
    'tests/README.md': '# Tests\n\n```sh\ncd tests\nphp phpunit.phar\n```\n',
  };
  expect(await textsOf(files, 'command')).toEqual(['For tests, the composer.json has `composer test`.']);
});

test('a test runner behind Turborepo is not said to watch', async () => {
  const commands = await commandsOf({
    'package.json': { workspaces: ['web'], scripts: { test: 'turbo test' } },
    'web/package.json': { scripts: { test: 'vitest' } },
    'web/a.test.js': '',
  });
  expect(commands.filter(({ watches }) => watches).map(({ cwd }) => cwd)).toEqual(['web']);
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
  expect((await commandsOf(files)).map(({ run }) => run)).toEqual(['bin/phpunit']);
});

test('a go.mod with no Go beside it gives no commands', async () => {
  expect(await commandsOf({ 'go.mod': 'module site\n', 'hugo.yaml': '' })).toEqual([]);
});

test("a task does not take on a job's many variables", async () => {
  const env = ['A', 'B', 'C', 'D', 'E'].map((name) => `LDAP_${name}: x`).join(', ');
  const job = `{ services: { ldap: { image: openldap } }, env: { ${env} }, steps: [{ run: npm test }] }`;
  const files = {
    ...JS,
    'package.json': { scripts: { test: 'jest' } },
    '.github/workflows/ci.yml': `on: push\njobs:\n  check: ${job}\n`,
  };
  expect(await textsOf(files, 'command')).toEqual([
    'For tests, CI runs `npm test`. In CI it has openldap running beside it.',
  ]);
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

describe('a command that the project does not show in use', () => {
  test("is not listed because another tool's settings name it", async () => {
    const files = {
      'pyproject.toml': '[tool.ruff.lint.flake8-bugbear]\n[tool.isort]\nprofile = "black"\n',
      'a.py': '',
    };
    expect(await commandsOf(files)).toEqual([]);
  });

  test('is listed if it is a linter with a settings file of its own, but makes no fact', async () => {
    const files = { 'go.mod': 'module shop\n', 'main.go': '', '.golangci.yml': '' };
    expect(await commandsOf(files)).toMatchObject([{ kind: 'lint', run: 'golangci-lint run' }]);
    expect(commandFacts(await open(files))).toEqual([]);
  });

  test('is listed if it is the usual test command, but makes no fact', async () => {
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\n',
      'tests/db.rs': '#[test]\nfn opens_a_connection() { std::env::var("DATABASE_URL").unwrap(); }\n',
    };
    expect((await commandsOf(files)).map(({ run }) => run)).toEqual(['cargo test']);
    expect(commandFacts(await open(files))).toEqual([]);
  });

  test('does not stand in for the form with build tags', async () => {
    const files = { 'go.mod': 'module shop\n', 'a_test.go': '', ...ci('go test -tags sqlite ./...') };
    expect(commandFacts(await open(files)).map(({ text }) => text)).toEqual([
      'For tests, CI runs `go test -tags sqlite ./...`.',
    ]);
  });
});

test.for([
  ["a doc's example of one test", { ...JS, 'package.json': {}, 'AGENTS.md': 'Run `npx jest src/cart.test.js`.\n' }],
  ['a check of the formatting', { 'mix.exs': '', ...ci('mix format --check-formatted') }],
  ["a docs site's task", { 'docs/package.json': { scripts: { lint: 'eslint .' } }, 'docs/a.js': '' }],
])('%s is not given as the way to test or lint', async ([, files]) => {
  expect(await textsOf(files, 'command')).toEqual([]);
});

test('a folder with two languages has a command for each', async () => {
  const files = {
    ...JS,
    'package.json': { scripts: { test: 'jest' } },
    Gemfile: "gem 'rspec'\n",
    'spec/a_spec.rb': '',
  };
  expect((await textsOf({ ...files, ...ci('bundle exec rspec') }, 'command')).sort()).toEqual([
    'For tests, CI runs `bundle exec rspec`.',
    'For tests, the package.json has `npm test`.',
  ]);
});

test('a CI step does not keep an option that rests on an earlier build', async () => {
  const files = { 'Shop.sln': '', 'Tests/ATests.cs': '', ...ci('dotnet test --no-build Shop.sln') };
  expect(await textsOf(files, 'command')).toEqual(['For tests, CI runs `dotnet test Shop.sln`.']);
});

test.for([
  ['zig build', { kind: 'build' }],
  ['go build -o shop .', { kind: 'build' }],
  ['./prepare-database', { kind: 'dev' }],
  ['vite', { kind: 'dev', watches: true }],
  ['tsc --watch', { kind: 'dev', watches: true }],
])('a dev task that runs %s is %j', async ([body, traits]) => {
  expect(await commandsOf({ Makefile: `dev:\n\t${body}\n` })).toEqual([
    { run: 'make dev', cwd: '.', source: 'Makefile', ...traits },
  ]);
});

test('a page or a source file that a doc names is no command', async () => {
  const guide = 'See `docs/dev.md`, `./docs/test.md`, `src/build.ts` and `docs/dev.md for more`.\n';
  const files = { 'CONTRIBUTING.md': guide, 'docs/dev.md': '# Dev\n', 'docs/test.md': '', 'src/build.ts': '' };
  expect(await commandsOf(files)).toEqual([]);
});

test.for([
  ['swiftlint --strict', 'lint'],
  ['swift build', 'build'],
  ['xcodebuild -scheme Notes test', 'test'],
  ['flutter analyze', 'lint'],
  ['npx elm-test', 'test'],
  ['elm make src/Main.elm', 'build'],
])('%s in CI is a %s command', async ([run, kind]) => {
  expect(await commandsOf(ci(run))).toMatchObject([{ run, kind }]);
});

test('a script is stated only once something calls it', async () => {
  const files = { 'scripts/test.sh': 'PLATFORM=$1\ndotnet test "$PLATFORM"\n', 'Shop.sln': '' };
  expect(await textsOf(files, 'command')).toEqual([]);
  expect(await textsOf({ ...files, ...ci('bash scripts/test.sh linux') }, 'command')).toEqual([
    'For tests, CI runs `bash scripts/test.sh linux`.',
  ]);
});

test.for([
  ['typecheck:tests', 'tsc --noEmit -p test'],
  ['api-test-multiple', 'jest || jest'],
  ['unit-test', 'jest unit'],
  ['lint:web', 'eslint web'],
  ['ci', 'jest'],
])('the task %s is listed, and is not given as the way to check even where CI runs it', async ([name, body]) => {
  const files = { ...JS, 'package.json': { scripts: { [name]: body } }, ...ci(`npm run ${name}`) };
  expect((await commandsOf(files)).map(({ run }) => run)).toContain(`npm run ${name}`);
  expect(await textsOf(files, 'command')).toEqual([]);
});

test('a task is stated without the wrapper through which CI starts it', async () => {
  const files = { ...JS, 'package.json': { scripts: { test: 'jest' } }, ...ci('npx c8 npm test') };
  expect(await textsOf(files, 'command')).toEqual(['For tests, the package.json has `npm test`.']);
});

test('a task that nothing calls gives way to what CI runs', async () => {
  const files = {
    Makefile: 'test:\n\tphpunit\n',
    'composer.json': { scripts: { phpunit: 'phpunit' } },
    'tests/CartTest.php': '<?php\n',
  };
  expect(await textsOf(files, 'command')).toEqual(['For tests, the Makefile has `make test`.']);
  expect(await textsOf({ ...files, ...ci('composer phpunit') }, 'command')).toEqual([
    'For tests, CI runs `composer phpunit`.',
  ]);
});

test("a root task that only hands on to one package does not stand beside that package's", async () => {
  const files = {
    'package.json': { scripts: { test: 'cd web && npm test' } },
    'web/package.json': { scripts: { test: 'jest' } },
    'web/a.test.js': '',
  };
  expect(await textsOf(files, 'command')).toHaveLength(1);
});

test("a tool's bare name is a command in a block of shell, and not in a sentence", async () => {
  expect(await commandsOf({ 'AGENTS.md': 'We like `swiftlint`.\n' })).toEqual([]);
  expect(await commandsOf({ 'AGENTS.md': '```sh\nswiftlint\nswift build\n```\n' })).toMatchObject([
    { kind: 'lint', run: 'swiftlint' },
    { kind: 'build', run: 'swift build' },
  ]);
});

test("a job's variables stay out of a command that a doc shows without them", async () => {
  const job = '{ services: { db: { image: postgres } }, env: { DB_HOST: db }, steps: [{ run: go test ./... }] }';
  const files = {
    'go.mod': 'module shop\n',
    'AGENTS.md': 'Run `go test ./...`.\n',
    '.github/workflows/ci.yml': `on: push\njobs:\n  check: ${job}\n`,
  };
  expect(await textsOf(files, 'command')).toEqual([
    'For tests, CI runs `go test ./...`. In CI it has postgres running beside it.',
  ]);
});

test('a CI step loses a report format that is given as its own word', async () => {
  const files = { Gemfile: "gem 'rubocop'\n", ...ci('bundle exec rubocop -f github') };
  expect(await textsOf(files, 'command')).toEqual(['For linting, CI runs `bundle exec rubocop`.']);
});

test.for([
  ['a sentence', 'Plain `go test ./...` will not work.\n', []],
  ['a block of shell, for one package', '```sh\ngo test\n```\n', []],
  ['a block of shell', '```sh\ngo test ./...\n```\n', ['For tests, `AGENTS.md` shows `go test ./...`.']],
])('a command that only a doc has is stated if the doc shows it in use: %s', async ([, doc, texts]) => {
  const files = { 'go.mod': 'module shop\n', 'cart/cart_test.go': 'package cart\n', 'AGENTS.md': doc };
  expect(await textsOf(files, 'command')).toEqual(texts);
});

test.for([
  ['./gradlew lintAll lint-rules:test', []],
  ['./gradlew testDebug :lint:test', ['For tests, CI runs `./gradlew testDebug :lint:test`.']],
])("one Gradle module's tests are not called the tests: %s", async ([run, texts]) => {
  const files = { 'settings.gradle': '', gradlew: '', 'src/test/java/ATest.java': '', ...ci(run) };
  expect(await textsOf(files, 'command')).toEqual(texts);
});

test("a gem's Rake task runs with the bundle above it, and is stated only where it is seen in use", async () => {
  const files = {
    Gemfile: '',
    'core/shop.gemspec': '',
    'core/Rakefile': 'RSpec::Core::RakeTask.new\n',
    'core/spec/a_spec.rb': '',
  };
  expect((await commandsOf(files)).map(({ run }) => run)).toContain('bundle exec rake spec');
  expect(await textsOf(files, 'command')).toEqual([]);
  expect(await textsOf({ ...files, ...ci('cd core && bundle exec rake spec') }, 'command')).toEqual([
    'For tests in `core/`, CI runs `bundle exec rake spec`.',
  ]);
});

test('one of several suites in CI is not given as the tests', async () => {
  const files = {
    'tox.ini': '[testenv:search]\ncommands = pytest -m search\n[testenv:proxy]\ncommands = pytest -m proxy\n',
    'tests/test_cart.py': '',
  };
  expect(await textsOf({ ...files, ...ci('tox -e search') }, 'command')).toHaveLength(1);
  const both = { ...files, ...ci('tox -e search && tox -e proxy') };
  expect(await textsOf(both, 'command')).toEqual([]);
  const guide = '```sh\ntox -e search\ntox\npytest\npytest --reuse-db\n```\n';
  expect((await textsOf({ ...both, 'CONTRIBUTING.md': guide }, 'command')).join()).not.toContain('search');
});

test("one package's tests are not given as the project's", async () => {
  const files = {
    'package.json': {},
    'pnpm-lock.yaml': '',
    'pnpm-workspace.yaml': 'packages: [mocks]\n',
    'mocks/package.json': { name: 'mocks', scripts: { test: 'jest' } },
    'mocks/a.test.js': '',
    ...ci('pnpm --filter mocks test'),
  };
  expect(await textsOf(files, 'command')).toEqual(['For tests in `mocks/`, the package.json has `pnpm test`.']);
});
