import { describe, expect, test } from 'vitest';
import { checkCommand, definedTasks } from '../../../src/scan/commands/check.js';
import { isProjectCommand } from '../../../src/scan/commands/project-command.js';
import { project } from '../../support/project.js';

const SUITES = {
  'package scripts': {
    files: {
      'package.json': {
        scripts: { test: 'vitest run', 'test:unit': 'vitest run', lint: 'eslint .', sync: 'node tools/sync.js' },
        devDependencies: { vitest: '3', typescript: '5', turbo: '2', '@biomejs/biome': '2' },
      },
      'pnpm-workspace.yaml': 'packages: [apps/*]\n',
      'apps/web/package.json': { name: '@shop/web', scripts: { build: 'vite build' } },
      'apps/web/src/cart.test.ts': '',
      'tools/sync.js': '',
    },
    holds: [
      'npm test',
      'npm t',
      'npm run -s lint -- --fix',
      'npm --silent run lint',
      'CI=1 NODE_OPTIONS="--a --b" pnpm test:unit --reporter dot',
      'env CI=1 pnpm lint',
      'cross-env CI=1 yarn sync',
      'timeout 60 pnpm test',
      'pnpm install --frozen-lockfile && pnpm test 2>&1 | tail -20',
      'cd apps/web && pnpm build',
      '(cd apps/web; pnpm build) && pnpm lint',
      'pnpm -C apps/web build',
      'pnpm --filter @shop/web build',
      'pnpm --filter=web... run build',
      "pnpm -F './apps/*' build",
      'pnpm -r --parallel build',
      'pnpm --filter web exec vitest',
      'npm run build -w apps/web',
      'npm run build --workspace=@shop/web',
      'npm --prefix apps/web run build',
      'yarn workspace @shop/web build',
      'yarn workspaces foreach -A run build',
      'yarn --cwd apps/web build',
      'bun run --filter @shop/web build',
      'pnpm turbo run build --filter=web',
      'npx turbo build',
      'pnpm tsc --noEmit',
      'pnpm biome check',
      'npx vitest run',
      'pnpm vitest run',
      'node tools/sync.js',
      'pnpm lint # before a push',
    ],
    undecided: [
      'npm run docs --if-present',
      'npx create-vite',
      'pnpm dlx knip',
      'pnpm run $TASK',
      'docker compose up',
      'git status',
      'node --run lint',
    ],
    fails: [
      'npm run tests',
      'npm start',
      'pnpm test:e2e',
      'yarn resync',
      'bun run build',
      'CI=1 pnpm typecheck --watch',
      'timeout 60 pnpm check',
      'pnpm lint && pnpm format',
      'cd apps/web && npm run lint',
      'cd apps/shop && pnpm build',
      'pnpm --filter @shop/api build',
      'pnpm --filter web dev',
      'yarn workspace @shop/web lint',
      'pnpm -r typecheck',
      'npx turbo run typecheck',
      'pnpm turbo run typecheck',
      'node tools/seed.js',
    ],
  },
  Make: {
    files: {
      Makefile: 'include mk/*.mk\nNAME := shop\n.PHONY: gone\nbuild $(NAME)-docs:\n\tcc main.c\ntest-%:\n\t./run $*\n',
      'mk/lint.mk': 'lint: build\n\tcppcheck .\n',
      'api/Makefile': 'serve:\n\t./api\n',
    },
    holds: [
      'make',
      'make -j 4 build lint',
      'make -j$(nproc) build',
      'make -j $(nproc) build',
      'make V=1 shop-docs',
      'make test-unit',
      'make -C api serve',
      'make -f api/Makefile serve',
    ],
    undecided: ['mkdir out && cd out && cmake .. && make', 'cc -o shop main.c && ./shop'],
    fails: ['make gone', 'make build tests', 'make -C api build', 'make -C web'],
  },
  'just, Task and mise': {
    files: {
      justfile: "import 'ci.just'\nalias t := test\n[group('dev')]\ntest *args:\n  cargo test {{args}}\n",
      'ci.just': 'lint:\n  cargo clippy\n',
      'Taskfile.yml': 'includes:\n  docs: ./docs\ntasks:\n  build: {aliases: [b], cmds: [go build]}\n',
      'docs/Taskfile.yml': 'tasks:\n  serve: mkdocs serve\n',
      'mise.toml': '[tasks.check]\nrun = "cargo check"\n',
    },
    holds: [
      'just test cart',
      'just t',
      'just lint',
      'just --list',
      'task b',
      'task docs:serve -- -v',
      'task build OS=linux',
      'mise run check',
    ],
    undecided: [],
    fails: ['just tests', 'task test', 'task docs:build', 'mise run lint'],
  },
  Python: {
    files: {
      'pyproject.toml': '[dependency-groups]\ndev = ["pytest", "ruff"]\n[tool.poe.tasks]\nlint = "ruff check"\n',
      'tox.ini': '[tox]\nenvlist = py312, docs\n[testenv]\ncommands = pytest\n[testenv:style]\ncommands = ruff check\n',
      'noxfile.py': '@nox.session(python=["3.12"])\ndef tests(session):\n    session.run("pytest")\n',
      'tests/test_cart.py': '',
    },
    holds: [
      'pytest',
      'uv run --group dev pytest -x -k "a/b" tests/test_cart.py::test_total',
      'python -m pytest --cov src/shop tests/',
      'poetry run poe lint',
      'tox -e style,py312',
      'tox run -e docs',
      'nox -s tests-3.12',
    ],
    undecided: ['uv sync', 'pip install -e .', 'python -c "import shop"'],
    fails: ['pytest tests/test_order.py', 'uv run poe format', 'nox -s lint', 'tox -e typing'],
  },
  'Go and Rust': {
    files: {
      'go.mod': 'module shop\n',
      'store/db/db.go': '',
      'Cargo.toml': '[workspace]\nmembers = ["core"]\n',
      'core/Cargo.toml': '[package]\nname = "shop-core"\n',
      '.cargo/config.toml': '[alias]\nxtask = "run -p xtask --"\n',
    },
    holds: [
      'go test ./...',
      'go test -race -count=1 ./store/...',
      "DRIVER=mysql go test -run 'TestA/b' ./store/db",
      'go build -o ./bin/shop ./store/db',
      'cd store && go vet ./...',
      'cargo +nightly test --workspace -- --nocapture',
      'cargo test -p shop-core',
      'cargo xtask dist',
    ],
    undecided: ['cargo nextest run', 'go tool cover -html=c.out'],
    fails: ['go test ./storage/...', 'cargo test -p shop-cli'],
  },
  'PHP, Ruby and Elixir': {
    files: {
      'composer.json': { scripts: { test: 'phpunit' }, 'require-dev': { 'phpunit/phpunit': '11' } },
      Gemfile: "gem 'rspec'\n",
      Rakefile: 'namespace :db do\n  task :seed do\n  end\nend\n',
      'spec/cart_spec.rb': '',
      'mix.exs': 'defmodule Shop do\n  defp aliases do\n    [setup: ["deps.get"]]\n  end\nend\n',
    },
    holds: [
      'composer test -- --filter Cart',
      'composer install',
      'vendor/bin/phpunit',
      'bundle exec rspec spec/cart_spec.rb:12',
      'bundle exec rake db:seed',
      'mix setup',
      'MIX_ENV=test mix test',
    ],
    undecided: ['bundle exec rake db:migrate', 'mix ecto.migrate', 'composer normalize'],
    fails: ['composer lint', 'composer run-script tests', 'bundle exec rspec spec/order_spec.rb'],
  },
  'the JVM, .NET and Autotools': {
    files: { 'pom.xml': '<project/>', mvnw: '', 'Shop.sln': '', 'configure.ac': '', 'Makefile.am': '' },
    holds: ['./mvnw -B -pl core verify', 'mvn test -Dtest=CartTest', 'dotnet test Shop.sln --filter Cart'],
    undecided: ['./mvnw spotless:apply', 'autoreconf -i && ./configure && make check'],
    fails: ['./gradlew test', 'dotnet test Store.sln'],
  },
};

describe.each(Object.entries(SUITES))('%s', (_, { files, holds, undecided, fails }) => {
  test('a valid command never fails, and one that names something gone does', async () => {
    const repo = await project(files, { commit: false }).open();
    const wanted = Object.entries({ holds, unknown: undecided, fails }).flatMap(([status, runs]) =>
      runs.map((run) => [run, status]),
    );
    const found = wanted.map(([run]) => [run, checkCommand(repo, run).status]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(wanted));
  });
});

test('a renamed script fails, and the reason offers the new name', async () => {
  const shop = project({ 'web/package.json': { scripts: { build: 'tsc', test: 'jest' } } });
  expect(checkCommand(await shop.open(), 'npm test', 'web').status).toBe('holds');
  shop.write({ 'web/package.json': { scripts: { build: 'tsc', 'test:unit': 'jest' } } });
  const repo = await shop.open();
  expect(checkCommand(repo, 'npm test', 'web')).toEqual({
    status: 'fails',
    reason: 'web/package.json has no script test; it has test:unit, build',
  });
  expect(definedTasks(repo, 'npm test', 'web')).toMatchObject([
    { name: 'test', file: 'web/package.json', task: undefined },
  ]);
});

test('a folder that is gone or outside the project fails', async () => {
  const repo = await project({ Makefile: 'test:\n\ttrue\n' }).open();
  expect(['api', '..'].map((cwd) => checkCommand(repo, 'make test', cwd).status)).toEqual(['fails', 'fails']);
});

test('a broken manifest or an ignored file leaves a command undecided', async () => {
  const repo = await project({ 'package.json': '{"scripts": {', '.gitignore': 'dist\n' }).open();
  expect(['npm test', 'node dist/cli.js'].map((run) => checkCommand(repo, run).status)).toEqual(['unknown', 'unknown']);
});

test("only a call of the project's own task counts as its command", () => {
  const own = ['npm run lint', 'pnpm test:unit', 'make -C api build', 'just test', './scripts/test.sh'];
  const other = ['make sure', 'npm run <script>', 'yarn add react', 'pnpm vitest run', 'go test ./...', 'make $TARGET'];
  expect([...own, ...other].filter(isProjectCommand)).toEqual(own);
});
