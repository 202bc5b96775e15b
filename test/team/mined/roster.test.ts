import { describe, expect, test } from 'vitest';
import { claimsOf } from '../../../src/claims/claim.js';
import { withCommandsFor } from '../../../src/scan/commands/folder-commands.js';
import { scanProject } from '../../../src/scan/scan.js';
import { draftedFromFacts, planNewAgents } from '../../../src/team/create/plan-agents.js';
import { proposeMinedAgents } from '../../../src/team/mined/proposals.js';
import { readTeam } from '../../../src/team/read-team.js';
import { grid, times } from '../../support/mining.js';
import { project } from '../../support/project.js';

const TABLES = times(6, (index) => `table${index}.go`);
const GENERATED = '// Generated from api/openapi.yaml. Do not edit. Run `npm run gen`.\n';
const webPackage = (folder) => ({
  [`${folder}/package.json`]: { name: folder.replace('/', '-'), scripts: { test: 'jest', gen: 'node gen.js' } },
  [`${folder}/api/openapi.yaml`]: 'openapi: 3.1.0\n',
  [`${folder}/src/page.test.ts`]: "test('renders', () => {});\n",
  [`${folder}/src/client.ts`]: GENERATED,
  ...grid(
    [`${folder}/src`],
    times(12, (index) => `page${index}.ts`),
  ),
});
const MONOREPO = {
  'go.mod': 'module example.com/shop\n\ngo 1.22\n',
  Makefile: 'test:\n\tgo test ./...\n',
  'store/store_test.go': 'package store\n\nfunc TestOpen(t *testing.T) {}\n',
  ...grid(['store/db/mysql', 'store/db/sqlite'], TABLES),
  ...grid(['store/migration/mysql', 'store/migration/sqlite'], ['01_users.sql', '02_orders.sql']),
  ...webPackage('apps/web'),
  ...webPackage('legacy/web'),
};

/** The agents that `generate` would write, each with the text of its claims. None of them may be refused. */
async function teamOf(files, folder) {
  const repo = await project(files, { git: false }).open();
  const [evidence, team] = [withCommandsFor(repo, await scanProject(repo), folder), readTeam(repo.root)];
  const drafted = proposeMinedAgents(repo, team, evidence, folder).proposals.map((profile) =>
    draftedFromFacts(evidence, profile),
  );
  const { reports } = planNewAgents(repo, team, drafted, { facts: () => evidence.facts, sources: [] });
  expect(reports.filter(({ file, dropped }) => file === null || dropped.length > 0)).toEqual([]);
  return drafted.map(({ profile, sections }) => ({
    ...profile,
    text: claimsOf(sections)
      .map(({ text }) => text)
      .join('\n'),
  }));
}

const namesOf = (team) => team.map(({ name }) => name);
const withSettings = (text) => ({ ...MONOREPO, '.claude/agent-team.yaml': text });

describe('a small project', () => {
  const plain = {
    'package.json': { name: 'shop', scripts: { test: 'jest' } },
    'src/a.js': '',
    'src/a.test.js': "test('adds', () => {});\n",
  };

  test('gets no agent for an ordinary test command', async () => {
    expect(await teamOf(plain)).toEqual([]);
  });

  test('gets an agent for checks when the test command has a catch', async () => {
    const [agent, ...rest] = await teamOf({
      ...plain,
      'package.json': { name: 'shop', scripts: { test: 'jest --watch' } },
    });
    expect([agent.name, rest]).toEqual(['shop-checks', []]);
    expect(agent.text).toContain('watching');
  });

  test.for([
    ['one generated file', { 'src/b.js': '// @generated\n' }, 'is generated'],
    ['one mirror', grid(['src/db/mysql', 'src/db/sqlite'], ['a.js', 'b.js']), 'mirror each other'],
  ])('gets one agent and no reviewer for %s', async ([, files, claim]) => {
    expect(await teamOf({ ...plain, ...files })).toMatchObject([
      { name: 'shop-developer', scope: ['**'], text: expect.stringContaining(claim) },
    ]);
  });
});

describe('a monorepo', () => {
  test('gets an agent for each area with rules, and no reviewer who would only repeat them', async () => {
    const team = await teamOf(MONOREPO);
    expect(namesOf(team)).toEqual(['shop-store', 'shop-web', 'shop-legacy']);
    const [store, web] = team;
    expect(store.description).toMatch(/keep mysql and sqlite in step\. Not for apps\/web\/ or legacy\/\.$/);
    expect(store.domains).toEqual(expect.arrayContaining(['mysql', 'database']));
    expect(store.text).toContain('make test');
    expect(store.text).not.toContain('npm');
    expect(web.text).toContain('`npm run gen` in `apps/web/`');
    expect(web.text).not.toMatch(/make test|legacy|mirror/);
  });

  test('gets a reviewer, with no test command, for rules that no specialist holds', async () => {
    const loose = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/table.go`, '// @generated\n']));
    const reviewer = (await teamOf({ ...MONOREPO, ...loose })).at(-1);
    expect(reviewer.name).toBe('shop-reviewer');
    expect(reviewer.text).toContain('a/table.go');
    expect(reviewer.text).not.toContain('make test');
  });

  test('an agent names a command once, with all the folders in which it runs', async () => {
    const [{ text }] = await teamOf(withSettings('teamSize: 1\n'));
    expect(text.split('\n').filter((line) => line.includes('npm test'))).toEqual([
      'For tests in `apps/web/` or `legacy/web/`, the package.json has `npm test`.',
    ]);
    expect(text.split('\n').filter((line) => line.includes('npm run gen'))).toEqual([
      expect.stringMatching(/^`apps\/web\/src\/client.ts` and `legacy\/web\/src\/client.ts` are generated/),
    ]);
  });

  test('two packages of one name get agents of two names, each with its own folder', async () => {
    const [[first], [second]] = [await teamOf(MONOREPO, 'apps/web'), await teamOf(MONOREPO, 'legacy/web')];
    expect(first.name).not.toBe(second.name);
    expect(second.scope).toEqual(['legacy/web/**']);
    expect(second.text).toContain('For tests in `legacy/web/`');
    expect(second.text).not.toContain('apps/web');
  });

  test("a package's test command is found however many packages come before it", async () => {
    const packages = times(9, (index) => webPackage(`apps/p${index}`));
    const [agent] = await teamOf(Object.assign({}, ...packages), 'apps/p8');
    expect(agent.text).toContain('For tests in `apps/p8/`');
  });

  test('a team of one holds the rules of every area', async () => {
    expect(await teamOf(withSettings('teamSize: 1\n'))).toMatchObject([
      { scope: ['**'], text: expect.stringMatching(/generated.*mirror/s) },
    ]);
  });

  test('an excluded folder is named nowhere', async () => {
    const team = await teamOf(withSettings('exclude: [legacy]\n'));
    expect(team.length).toBeGreaterThan(0);
    expect(JSON.stringify(team)).not.toContain('legacy');
  });
});
