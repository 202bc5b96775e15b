import { expect, test } from 'vitest';
import { addCommits, grid, mined, minedFromFiles, times } from '../../support/mining.js';
import { project } from '../../support/project.js';

const TABLES = ['user.go', 'order.go', 'invoice.go'];

test.for([
  ['database drivers', ['db/mysql', 'db/postgres', 'db/sqlite'], TABLES],
  ['two drivers with two files', ['db/postgres', 'db/sqlite'], ['schema.sql', 'queries.sql']],
  [
    'providers whose files are named for their roles',
    ['providers/adyen', 'providers/stripe'],
    ['client.ts', 'config.ts'],
  ],
  ['two carriers', ['ship/dhl', 'ship/ups'], ['client.py', 'rates.py', 'tracking.py']],
  ['schemas of one file each', ['migrations/postgres', 'migrations/sqlite'], ['001_start.sql']],
  ['folders at the root whose names say nothing', ['blue', 'green'], TABLES],
])('%s are mirrors, with no history', async ([, folders, names]) => {
  const { mirrors } = await minedFromFiles(grid(folders, names));
  expect(mirrors).toEqual([{ paths: folders }]);
});

test('a mirror may lack a file or have one of its own, and an unlike sibling stays out', async () => {
  const { mirrors } = await minedFromFiles({
    ...grid(['db/mysql', 'db/sqlite'], TABLES),
    ...grid(['db/postgres'], ['user.go', 'order.go', 'listen.go']),
    ...grid(['db/cache'], ['user.go', 'lru.go', 'clock.go']),
  });
  expect(mirrors).toEqual([{ paths: ['db/mysql', 'db/postgres', 'db/sqlite'] }]);
});

test.for([
  [
    'packages',
    ['packages/a', 'packages/b'],
    ['package.json', 'README.md', 'tsconfig.json', 'src/index.ts', 'src/types.ts'],
  ],
  ['features with one layout', ['internal/cart', 'internal/user'], ['handler.go', 'service.go', 'repository.go']],
  ['Django apps', ['blog', 'shop'], ['models.py', 'views.py', 'urls.py', 'admin.py', 'migrations/0001_initial.py']],
  ['layers', ['app/models', 'app/schemas', 'app/routes'], ['user.py', 'order.py', 'item.py']],
  ['clients of unlike services', ['infra/postgres', 'infra/redis'], ['client.go', 'config.go']],
  [
    'services with one layout',
    ['services/auth', 'services/mail'],
    ['handler.go', 'health.go', 'logging.go', 'values.yaml'],
  ],
  ['code and its tests', ['cart', 'tests'], TABLES],
  ['releases', ['sig/v1.7rc1', 'sig/v1.7rc2'], ['linux.asc', 'mac.asc', 'win.asc']],
  ['examples', ['examples/a', 'examples/b'], TABLES],
  ['generated folders', ['gen/a', 'gen/b'], ['x.pb.go', 'y.pb.go', 'z.pb.go']],
])('%s are no mirrors', async ([, folders, names]) => {
  expect((await minedFromFiles(grid(folders, names))).mirrors).toEqual([]);
});

test('history confirms folders that change together and rules out those that change apart', async () => {
  const shop = project({ ...grid(['db/mysql', 'db/sqlite'], TABLES), ...grid(['shops/north', 'shops/south'], TABLES) });
  addCommits(
    shop,
    times(8, () => ({ files: ['db/mysql/user.go', 'db/sqlite/user.go', 'shops/north/user.go'] })),
  );
  const { of } = await mined(shop);
  expect(of('mirror').map(({ paths }) => paths)).toEqual([['db/mysql', 'db/sqlite']]);
  expect(of('mirror')[0].text).toMatch(/Of 9 commits (in|from) \d{4}-\d\d.* that changed one, 9 changed both \(sweeps/);
});

test.for([
  ['service definitions', ['s6/svc-web', 's6/svc-worker', 's6/svc-cron'], ['run', 'type', 'up']],
  ['small template folders', ['extras/report', 'extras/script'], ['base.html', 'jobs.html', 'source.html']],
  ['two languages', ['locales/de', 'locales/en'], ['cart.json', 'common.json']],
  ['translated docs', ['site/it', 'site/ko', 'site/zh-Hans'], ['cart.js', 'pay.js', 'ship.js']],
  ['languages named in full', ['i18n/german', 'i18n/french'], ['cart.php', 'pay.php', 'ship.php']],
  ['many languages', ['ar', 'de', 'en', 'fr', 'pt-BR'].map((name) => `locales/${name}`), ['cart.json', 'pay.json']],
])('%s that only share names are no mirrors', async ([, folders, names]) => {
  expect((await minedFromFiles(grid(folders, names))).mirrors).toEqual([]);
});

test('folders that a long history never kept in step are no mirrors, unless they are named as variants', async () => {
  const files = { ...grid(['blue', 'green'], TABLES), ...grid(['db/mysql', 'db/sqlite'], TABLES) };
  const shop = addCommits(
    project(files),
    times(45, () => ({ files: ['main.go'] })),
  );
  expect((await mined(shop)).mirrors).toEqual([{ paths: ['db/mysql', 'db/sqlite'] }]);
});

test.for([
  [
    'Crowdin',
    'crowdin.yml',
    'files:\n  - source: /locales/en/*\n    translation: /locales/%locale%/%original_file_name%\n',
  ],
  ['Transifex', '.tx/config', '[o:shop]\nfile_filter = locales/<lang>/cart.json\n'],
])('translations that %s writes are stated as such, and are no mirrors', async ([service, config, text]) => {
  const result = await minedFromFiles({
    ...grid(['locales/de', 'locales/en'], ['cart.json', 'pay.json']),
    [config]: text,
  });
  expect(result.mirrors).toEqual([]);
  expect(result.of('translation').map(({ text }) => text)).toEqual([expect.stringContaining(`${service} supplies`)]);
  expect((await minedFromFiles({ 'main.go': '', [config]: text })).of('translation')).toEqual([]);
});

test('service definitions are no mirrors even where they changed together', async () => {
  const files = grid(['s6/svc-web', 's6/svc-worker'], ['run', 'type', 'up']);
  const shop = addCommits(
    project(files),
    times(6, () => ({ files: Object.keys(files) })),
  );
  expect((await mined(shop)).mirrors).toEqual([]);
});

test.for([
  ['only some of them change together', (name) => [`suites/north/${name}`, `suites/south/${name}`], 0],
  ['each changes another file', () => ['suites/north/user.go', 'suites/south/order.go', 'suites/west/invoice.go'], 0],
  ['every twin changes', (name) => ['north', 'south', 'west'].map((suite) => `suites/${suite}/${name}`), 1],
])('folders without a telling name, where %s', async ([, filesFor, count]) => {
  const shop = addCommits(
    project(grid(['suites/north', 'suites/south', 'suites/west'], TABLES)),
    times(8, (index) => ({ files: filesFor(TABLES[index % 3]) })),
  );
  expect((await mined(shop)).mirrors).toHaveLength(count);
});

test('two databases among many test suites do not make mirrors of them all', async () => {
  const suites = ['caddy', 'envoy', 'ldap', 'mysql', 'postgres'].map((name) => `suites/${name}`);
  const shop = addCommits(
    project(grid(suites, ['compose.yml', 'users.yml'])),
    times(8, () => ({ files: ['suites/caddy/users.yml', 'suites/ldap/users.yml'] })),
  );
  expect((await mined(shop)).mirrors).toEqual([]);
});
