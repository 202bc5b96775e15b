import { expect, test } from 'vitest';
import { addCommits, mined, times } from '../../support/mining.js';
import { project } from '../../support/project.js';

const recipesIn = async (files, commits) => (await mined(addCommits(project(files), commits))).of('recipe');
const service = (count, note = '') =>
  `${times(count, (index) => `  rpc Call${index}(A) returns (B);\n`).join('')}${note}`;

test('adding a file brings a change to its registry, where editing one does not', async () => {
  const shop = addCommits(project({ 'src/routes.ts': '', 'README.md': '' }), [
    ...times(6, (index) => ({ files: [`src/pages/page${index}.ts`, 'src/routes.ts'] })),
    ...times(6, (index) => ({ files: [`src/pages/page${index}.ts`] })),
    ...times(6, (index) => ({ files: [`lib/free${index}.ts`] })),
  ]);
  const facts = (await mined(shop)).of('recipe');
  expect(facts.map(({ paths }) => paths)).toEqual([['src/pages', 'src/routes.ts']]);
  const [, hash] =
    /as 6 of 6 such commits (?:in|from) \d{4}-\d\d.* did \(sweeps, releases and bots aside\)\. Worked example: `git show (\w+)`/.exec(
      facts[0].text,
    );
  expect(shop.git('show', '--name-status', '--format=', hash)).toMatch(/^A\tsrc\/pages/);
});

test('adding an rpc is told apart from other edits of its file', async () => {
  const commits = times(6, (index) => [
    { files: { 'proto/shop.proto': service(index + 1), 'server/registry.go': `// ${index}\n` } },
    { files: { 'proto/shop.proto': service(index + 1, '// A note.\n') } },
  ]);
  const facts = await recipesIn({ 'proto/shop.proto': '', 'server/registry.go': '' }, commits.flat());
  expect(facts.map(({ text }) => text)).toEqual([
    expect.stringContaining('When you add an rpc in `proto`, expect to change `server/registry.go` too, as 6 of 6'),
  ]);
});

test('commits from before the registry existed do not count against it', async () => {
  const facts = await recipesIn({ 'README.md': '' }, [
    ...times(5, (index) => ({ files: [`jobs/old${index}.py`] })),
    { files: ['app/registry.py'] },
    ...times(6, (index) => ({ files: [`jobs/new${index}.py`, 'app/registry.py'] })),
  ]);
  expect(facts[0].text).toContain('6 of 6');
});

test('renaming a file is no example of adding one', async () => {
  const renames = times(6, (index) => ({
    files: {
      [`jobs/old${index}.py`]: null,
      [`jobs/new${index}.py`]: `# ${index}\n`,
      'app/registry.py': `# ${index}\n`,
    },
  }));
  const old = Object.fromEntries(times(6, (index) => [`jobs/old${index}.py`, '']));
  expect(await recipesIn({ ...old, 'app/registry.py': '' }, renames)).toEqual([]);
});

test('a list of things to do is no step of a recipe', async () => {
  expect(
    await recipesIn(
      { 'TODO.md': '' },
      times(8, (index) => ({ files: [`jobs/a${index}.py`, 'TODO.md'] })),
    ),
  ).toEqual([]);
});

test('a new manifest is a new crate, not a new .toml file', async () => {
  const facts = await recipesIn(
    { 'cli/wiring.rs': '' },
    times(6, (index) => ({ files: [`crates/c${index}/Cargo.toml`, `crates/c${index}/src/lib.rs`, 'cli/wiring.rs'] })),
  );
  expect(facts.map(({ text }) => text)).toEqual([expect.stringContaining('When you add a crate in `crates`,')]);
});

test("a component's styles do not stand for the component", async () => {
  const facts = await recipesIn(
    { 'web/module.ts': '' },
    times(6, (index) => ({ files: [`ui/c${index}.scss`, `ui/c${index}.ts`, 'web/module.ts'] })),
  );
  expect(facts.map(({ id }) => id)).toEqual(['recipe:ui:ts']);
});

test.for([
  ['anywhere in the source', (index) => `src/part${index}/a.cs`, 'src/Program.cs'],
  ['that Django writes', (index) => `shop/migrations/000${index}_auto.py`, 'shop/models.py'],
  ['that Drizzle writes', (index) => `db/drizzle/000${index}_auto.sql`, 'db/schema.ts'],
  ['in a feature whose menu was busy', (index) => `web/page/part${index}/a.tsx`, 'web/page/header/menu.tsx'],
  ['among the texts', (index) => `config/locales/views/v${index}/en.yml`, 'config/routes.rb'],
  ['beside the module list that declares it', (index) => `shop/reply/r${index}.rs`, 'shop/reply/mod.rs'],
])('adding a file %s makes no claim', async ([, added, follower]) => {
  const facts = await recipesIn(
    { [follower]: '' },
    times(6, (index) => ({ files: [added(index), follower] })),
  );
  expect(facts.filter(({ weight }) => weight >= 0.3)).toEqual([]);
});
