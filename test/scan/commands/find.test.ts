import { describe, expect, test } from 'vitest';
import { checkCommand } from '../../../src/scan/commands/check.js';
import { commandFacts, findCommands } from '../../../src/scan/commands/index.js';
import { project } from '../../support/project.js';

const open = (files) => project(files, { commit: false }).open();
const ofKind = async (files, kind = 'test') =>
  findCommands(await open(files)).filter((command) => command.kind === kind);
const textsOf = async (files) => commandFacts(await open(files)).map(({ text }) => text);
const workflow = (job) => ({ '.github/workflows/ci.yml': `on: push\njobs:\n  check:\n${job.replace(/^/gm, '    ')}` });

const GO = { 'go.mod': 'module shop\n', 'cart/cart_test.go': 'func TestTotal(t *testing.T) {}\n' };
const PYTHON = { 'tests/test_cart.py': 'def test_total():\n    pass\n' };
const JS = { 'src/cart.test.js': "test('adds up the cart', () => {});\n" };
const JAVA = { 'src/test/java/CartTest.java': 'class CartTest {\n  @Test\n  void total() {}\n}\n' };

const STACKS = [
  ['pnpm', { ...JS, 'package.json': { scripts: { test: 'jest' } }, 'pnpm-lock.yaml': '' }, 'pnpm test'],
  ['Deno', { ...JS, 'deno.jsonc': '{\n// Tasks\n"tasks": {"test": "deno test -A"}}' }, 'deno task test'],
  ['Go', GO, 'go test ./...'],
  [
    'Make with an include',
    { ...GO, Makefile: 'include go.mk\n', 'go.mk': 'GO ?= go\ntest:\n\t@$(GO) test ./...\n' },
    'make test',
  ],
  ['just', { ...GO, justfile: 'test:\n  go test ./...\n' }, 'just test'],
  ['Task', { ...GO, 'Taskfile.yml': 'tasks:\n  test:\n    cmds:\n      - go test ./...\n' }, 'task test'],
  ['poe', { ...PYTHON, 'pyproject.toml': '[tool.poe.tasks]\ntest = "pytest"\n', 'uv.lock': '' }, 'uv run poe test'],
  ['tox', { ...PYTHON, 'tox.ini': '[testenv]\ncommands = pytest {posargs}\n' }, 'pytest'],
  [
    'nox',
    { ...PYTHON, 'setup.py': '', 'noxfile.py': '@nox.session\ndef tests(session):\n    session.run("pytest")\n' },
    'nox -s tests',
  ],
  [
    'Cargo',
    { 'Cargo.toml': '[package]\nname = "shop"\n', 'src/lib.rs': '#[test]\nfn adds_up_cart() {}\n' },
    'cargo test',
  ],
  ['Maven', { ...JAVA, 'pom.xml': '<project/>', mvnw: '' }, './mvnw test'],
  ['Gradle', { ...JAVA, 'build.gradle': '', gradlew: '' }, './gradlew test'],
  [
    '.NET',
    { 'Shop.sln': '', 'Tests/Tests.csproj': '<Project/>', 'Tests/CartTests.cs': '[Fact]\npublic void Total() {}\n' },
    'dotnet test',
  ],
  [
    'Composer',
    {
      'composer.json': { scripts: { test: ['@unit'], unit: 'phpunit' } },
      'tests/CartTest.php': 'public function testTotal() {}\n',
    },
    'composer test',
  ],
  [
    'Rake',
    { Gemfile: '', Rakefile: 'RSpec::Core::RakeTask.new\n', 'spec/cart_spec.rb': "it 'adds up the cart' do\nend\n" },
    'bundle exec rake spec',
  ],
  ['Mix', { 'mix.exs': '', 'test/cart_test.exs': '  test "adds up the cart" do\n' }, 'mix test'],
  [
    'CMake',
    {
      'CMakeLists.txt': 'enable_testing()\n',
      'test/CMakeLists.txt': 'add_test(NAME cart COMMAND cart)\n',
      'test/cart.c': '',
    },
    'cmake -B build && cmake --build build && ctest --test-dir build',
  ],
  [
    'Autotools',
    { 'configure.ac': '', 'Makefile.am': 'TESTS = tests/cart\n', 'tests/cart.c': '' },
    'autoreconf -i && ./configure && make check',
  ],
];

test.for([
  ['python -m pytest', { ...PYTHON, 'setup.py': '' }],
  [
    'vendor/bin/phpunit tests',
    { 'composer.json': { 'require-dev': { 'phpunit/phpunit': '^10' } }, 'tests/CartTest.php': '<?php' },
  ],
  ['bundle exec rspec', { Gemfile: "gem 'rspec'\n", 'spec/cart_spec.rb': '' }],
])('%s is found with no settings file', async ([run, files]) => {
  expect((await ofKind(files))[0].run).toBe(run);
});

const savedOnWindows = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => {
      const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
      return [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`];
    }),
  );

describe.each(STACKS)('%s', (_, files, all) => {
  test('the test command is listed, and is stated once CI runs it, with anchors that hold', async () => {
    expect(findCommands(await open(files))[0]).toMatchObject({ kind: 'test', run: all, cwd: '.' });
    const repo = await open({ ...files, ...workflow(`steps:\n- run: ${all}`) });
    const facts = commandFacts(repo);
    expect(facts.map(({ text }) => text)).toEqual([`For tests, CI runs \`${all.split(' && ').at(-1)}\`.`]);
    for (const anchor of facts.flatMap(({ anchors }) => anchors)) {
      if ('command' in anchor) expect(checkCommand(repo, anchor.command, anchor.cwd).status).toBe('holds');
      else expect(repo.read(anchor.path)).toContain(anchor.quote ?? anchor.symbol ?? '');
    }
  });

  test('a BOM and CRLF change nothing', async () => {
    const [plain, windows] = await Promise.all([open(files), open(savedOnWindows(files))]);
    expect([findCommands(windows), commandFacts(windows)]).toEqual([findCommands(plain), commandFacts(plain)]);
  });
});

describe('a command that misleads', () => {
  test('a placeholder, or a toolchain with no tests, gives no test command', async () => {
    const scripts = { test: 'echo "Error: no test specified" && exit 1' };
    expect(await ofKind({ 'package.json': { scripts }, 'go.mod': 'module shop\n', 'main.go': '' })).toEqual([]);
  });

  test('one that watches gives way to the form that runs once', async () => {
    const files = { ...JS, 'package.json': { scripts: { test: 'vitest' } } };
    expect(await ofKind(files)).toMatchObject([{ run: 'npm test -- --run' }, { run: 'npm test', watches: true }]);
    expect(await textsOf(files)).toEqual([
      'For tests, the package.json has `npm test`, which runs once as `npm test -- --run`.',
      '`npm test` keeps watching for changes when run in a terminal.',
    ]);
  });

  test('one that rewrites files is marked', async () => {
    const files = { ...JS, 'package.json': { scripts: { lint: 'eslint --fix .' } } };
    expect(await ofKind(files, 'lint')).toMatchObject([{ run: 'npm run lint', rewrites: true }]);
    expect((await textsOf(files)).filter((text) => text.includes('lint'))).toEqual([
      'For linting, the package.json has `npm run lint`, which rewrites files.',
    ]);
  });

  test('one that a doc warns against comes last', async () => {
    const readme =
      "# Testing\n\nRun `./gradlew testDemoDebug`.\nDon't run `./gradlew test` as it builds every variant.\n";
    const files = { ...JAVA, 'build.gradle': '', gradlew: '', 'README.md': readme };
    expect((await ofKind(files)).map(({ run }) => run)).toEqual(['./gradlew testDemoDebug', './gradlew test']);
    expect(await textsOf(files)).toEqual(['`./gradlew test` is advised against in `README.md`.']);
  });

  test('a warning that holds only somewhere is not taken as a general one', async () => {
    const files = { ...GO, 'CONTRIBUTING.md': 'Do not run `go test ./...` inside a container.\n' };
    expect((await textsOf(files)).join()).not.toContain('advised against');
  });

  test('a script takes the kind of what it runs', async () => {
    const repo = await open({ ...JS, 'package.json': { scripts: { 'test:code': 'eslint .' } } });
    expect(findCommands(repo)).toMatchObject([{ kind: 'lint', run: 'npm run test:code' }]);
  });

  test("a doc's folder names, dead scripts and placeholders are not commands", async () => {
    const guide = 'Tests are in `./cart/tests/`. Run `make test` or `go test ./path/to/package`.\n';
    const commands = await ofKind({ ...GO, 'cart/tests/a.go': '', 'CONTRIBUTING.md': guide });
    expect(commands.map(({ run }) => run)).toEqual(['go test ./...']);
  });

  test("an example's scripts are not the project's", async () => {
    expect(await ofKind({ 'index.js': '', 'examples/a/package.json': { scripts: { test: 'jest' } } })).toEqual([]);
  });
});

describe('CI', () => {
  test('a composite action is followed with its inputs, the matrix and the working directory', async () => {
    const commands = await ofKind({
      'api/go.mod': 'module api\n',
      'api/a.go': '',
      ...workflow(
        'strategy: {matrix: {tag: [sqlite, mysql]}}\nsteps:\n- uses: ./.github/actions/test\n  with: {tag: "${{ matrix.tag }}"}',
      ),
      '.github/actions/test/action.yml':
        'inputs: {dir: {default: api}}\nruns:\n  steps:\n  - run: go test -tags ${{ inputs.tag }} ./...\n    working-directory: ${{ inputs.dir }}\n',
    });
    expect(commands).toEqual([
      { kind: 'test', run: 'go test -tags sqlite ./...', cwd: 'api', source: '.github/actions/test/action.yml' },
    ]);
  });

  test('services and their variables are kept, and credentials are not', async () => {
    const job =
      'services: {db: {image: "postgres:16"}}\nenv: {DB_HOST: localhost, DB_PASSWORD: x, DB_URL: "pg://a:b@db"}\nsteps:\n- run: go test ./...';
    const [command] = await ofKind({ ...GO, ...workflow(job) });
    expect([command.services, command.env]).toEqual([['postgres'], { DB_HOST: 'localhost' }]);
  });

  test('a job variable is left out of a command that works without it', async () => {
    const [command] = await ofKind({ ...GO, ...workflow('env: {TZ: Asia/Tokyo}\nsteps:\n- run: go test ./...') });
    expect(command.env).toBeUndefined();
  });

  test('GitLab jobs are read through merge keys', async () => {
    const pipeline = '.go: &go\n  services: [redis]\nunit:\n  <<: *go\n  script: [go test -race ./...]\n';
    expect(await ofKind({ ...GO, '.gitlab-ci.yml': pipeline })).toContainEqual({
      kind: 'test',
      run: 'go test -race ./...',
      cwd: '.',
      source: '.gitlab-ci.yml',
      services: ['redis'],
    });
  });
});

test('the root comes before a package of its size, and each has its folder', async () => {
  const commands = await ofKind({ ...GO, 'web/package.json': { scripts: { test: 'jest' } }, 'web/a.test.js': '' });
  expect(commands.map(({ run, cwd }) => [cwd, run])).toEqual([
    ['.', 'go test ./...'],
    ['web', 'npm test'],
  ]);
});

test('a target that the top Makefile hands on is a command at the top', async () => {
  const files = {
    Makefile: '.DEFAULT:\n\tcd src && $(MAKE) $@\n',
    'src/Makefile': 'test:\n\t./suite\n',
    'src/a.c': '',
  };
  expect((await ofKind(files))[0]).toMatchObject({ run: 'make test', cwd: '.' });
});

test('broken files are reported, and the rest is still found', async () => {
  const broken = {
    'package.json': '{"scripts": ',
    'Taskfile.yml': 'tasks: [',
    'mise.toml': '[tasks',
    ...workflow('steps: {'),
  };
  const repo = await open({ ...GO, ...broken, Makefile: new Uint8Array([0, 1, 2, 0]) });
  expect(findCommands(repo)[0].run).toBe('go test ./...');
  expect([...repo.skipped.keys()].sort()).toEqual([...Object.keys(broken), 'Makefile'].sort());
});

test('tasks and includes that lead back to themselves end', async () => {
  const files = { ...GO, Makefile: 'include Makefile\nA = $(A)$(A)\ntest: unit\nunit: test\n\tgo test ./... $(A)\n' };
  expect((await ofKind(files)).map(({ run }) => run)).toContain('make test');
});
