import { expect, test } from 'vitest';
import { addCommits, mined, shallowClone, times } from '../../support/mining.js';
import { project } from '../../support/project.js';

const PAIR = ['src/schema.ts', 'src/form.ts'];
const noise = (count) => times(count, (index) => ({ files: [`src/other${index % 9}.ts`] }));
const withHistory = (...commits) => addCommits(project({ 'README.md': '' }), commits.flat());
const pairs = async (source) => (await mined(source)).of('co-change').map(({ paths }) => paths);

test('a file that follows another is stated with its counts, and only in that direction', async () => {
  const shop = withHistory(
    noise(50),
    times(6, () => ({ files: ['src/form.ts'] })),
    times(12, () => ({ files: PAIR })),
  );
  const month = new Date(shop.git('log', '-1', '--format=%cI')).toISOString().slice(0, 7);
  const facts = (await mined(shop)).of('co-change');
  expect(facts.map(({ text }) => text)).toEqual([
    `When you change \`src/schema.ts\`, check \`src/form.ts\`: 12 of 12 commits to it in ${month} changed that too (sweeps, releases and bots aside).`,
  ]);
  expect(facts[0].weight).toBeGreaterThan(0.5);
});

test('a rule with little support in a long history is too light for an agent', async () => {
  const [fact] = (
    await mined(
      withHistory(
        noise(50),
        times(6, () => ({ files: PAIR })),
      ),
    )
  ).of('co-change');
  expect(fact.weight).toBeLessThan(0.3);
});

test.for([
  ['releases', { subject: 'Release 1.2.0', files: PAIR }],
  ["a release script's commits", { subject: "🤖 Auto commit for release 'develop' on 2026-02-21", files: PAIR }],
  ['runs of a formatter', { subject: 'chore: reformat code', files: PAIR }],
  ['changes of style', { subject: 'style(web): double quotes', files: PAIR }],
  ['docs that change together', { files: ['CONTRIBUTORS.md', 'CHANGELOG.txt'] }],
  ['the notes of one version', { files: ['src/schema.ts', 'docs/releases/7.3.md'] }],
  ['bots', { author: 'renovate[bot]', files: PAIR }],
  ['sweeps', { files: [...PAIR, ...times(30, (index) => `src/swept${index}.ts`)] }],
  ['manifests and lock files', { files: ['src/schema.ts', 'package.json', 'package-lock.json'] }],
])('%s make no rule', async ([, commit]) => {
  expect(await pairs(withHistory(times(12, () => commit)))).toEqual([]);
});

test('a file that changes with everything follows nothing', async () => {
  const commits = times(60, (index) => ({ files: [`src/part${index % 5}.ts`, 'src/app.ts'] }));
  expect(await pairs(withHistory(commits))).toEqual([]);
});

test('a habit that has ended makes no rule', async () => {
  const apart = PAIR.flatMap((file) => times(3, () => ({ files: [file] })));
  expect(
    await pairs(
      withHistory(
        times(30, () => ({ files: PAIR })),
        apart,
      ),
    ),
  ).toEqual([]);
});

test('a rule follows a file that was moved', async () => {
  const shop = withHistory(
    times(6, () => ({ files: ['old/form.ts', 'src/schema.ts'] })),
    { files: { 'old/form.ts': null, 'src/form.ts': '' } },
    times(4, () => ({ files: PAIR })),
  );
  expect((await mined(shop)).of('co-change')[0].text).toContain('10 of 10');
});

test('a clone of one commit has no rule, and says why', async () => {
  const { of, repo } = await mined(shallowClone(withHistory(times(12, () => ({ files: PAIR })))));
  expect(of('co-change')).toEqual([]);
  expect(repo.skipped.get('git history')).toContain('shallow');
});

test('a rule that only points at one of the busiest files is left out', async () => {
  const shop = withHistory(
    noise(120),
    times(25, () => ({ files: ['src/form.ts'] })),
    times(12, () => ({ files: PAIR })),
  );
  expect(await pairs(shop)).toEqual([]);
});

test.for([
  ['one burst of work is too light for an agent', () => 300, false],
  ['a habit of months is not', (index) => 300 + index * 10, true],
])('%s', async ([, daysLater, isClaim]) => {
  const shop = withHistory(
    noise(50),
    times(12, (index) => ({ files: PAIR, daysLater: daysLater(index) })),
  );
  const [fact] = (await mined(shop)).of('co-change');
  expect(fact.weight >= 0.3).toBe(isClaim);
});

test('a follower that is compiled is marked as build output', async () => {
  const shop = withHistory(
    times(4, () => ({ files: ['src/clock.js'] })),
    times(12, () => ({ files: ['src/clock.ts', 'src/clock.js'] })),
  );
  expect((await mined(shop)).of('co-change')[0].text).toMatch(/check `src\/clock.js`.* That is written by a tool/);
});

test.for([
  ['an extracted message catalogue', ['src/form.ts', 'messages.xlf']],
  ['a language with a long tag', ['locales/nan_Latn_pehoeji.json', 'locales/de.json']],
])('%s is no follower', async ([, files]) => {
  const shop = withHistory(
    times(4, () => ({ files: files.slice(1) })),
    times(12, () => ({ files })),
  );
  expect(await pairs(shop)).toEqual([]);
});

test.for([
  ['db/schema.ts', 'db/meta/_journal.json'],
  ['styles/scss/site.scss', 'styles/site.css'],
  ['app/cart.js', 'app/assets/builds/tailwind.css'],
  ['theme/dark.css', 'theme/dark.rtl.css'],
])('%s leads and %s, which a tool writes, only follows', async (files) => {
  const shop = withHistory(
    [{ files: { 'package.json': '{"scripts": {"rtl": "rtlcss"}}' } }],
    times(12, () => ({ files })),
  );
  expect(await pairs(shop)).toEqual([files]);
});

test('the two descriptions that swag writes make no rule', async () => {
  const files = ['docs/swagger.json', 'docs/swagger.yaml'];
  const shop = withHistory(
    [{ files: { 'docs/docs.go': '// Code generated by swaggo/swag. DO NOT EDIT\n' } }],
    times(12, () => ({ files })),
  );
  expect(await pairs(shop)).toEqual([]);
});

test.for([
  ['data files that are exported together', times(6, (index) => `dashboards/board${index}.json`), 0],
  ['the files of one routine', ['model/a.go', 'store/a.go', 'form/a.go', 'view/a.go', 'api/a.go', 'job/a.go'], 1],
])('%s make no more rules than they need', async ([, files, count]) => {
  const shop = project(Object.fromEntries(files.map((file) => [file, ''])));
  addCommits(
    shop,
    times(12, () => ({ files })),
  );
  expect((await mined(shop)).of('co-change')).toHaveLength(count);
});

test.for([
  [4, false],
  [5, true],
])('a rule that rests on wide commits and %i small ones is fit for an agent: %s', async ([small, isClaim]) => {
  const shop = withHistory(
    noise(50),
    times(10, (commit) => ({ files: [...PAIR, ...times(7, (index) => `src/route${commit}-${index}.ts`)] })),
    times(small, () => ({ files: PAIR })),
  );
  const [fact] = (await mined(shop)).of('co-change');
  expect(fact.weight >= 0.3).toBe(isClaim);
});

test.for([
  ['minified', 'a();'.repeat(400), 'public/offline.json', false],
  ['huge', `${'a();'.repeat(100)}\n`.repeat(2700), 'public/offline.json', false],
  ['bundled', 'a();'.repeat(400), 'public/mix-manifest.json', false],
  ['hand-written', 'a();\n'.repeat(400), 'public/offline.json', true],
])('only a script that people write leads a rule or a recipe: a %s one', async ([, text, list, leads]) => {
  const commit = (script, index) => ({ files: { [script]: `${text}b(${index});`, [list]: `[${index}]` } });
  const shop = withHistory(
    [{ files: [list] }],
    times(12, (index) => commit('public/js/app.js', index)),
    times(6, (index) => commit(`public/js/page${index}.js`, index + 12)),
  );
  const { of } = await mined(shop);
  expect(of('co-change').map(({ paths }) => paths[0])).toEqual(leads ? ['public/js/app.js'] : []);
  expect(of('recipe').map(({ paths }) => paths[0])).toEqual(leads ? ['public/js'] : []);
});

test("a bundler's manifest leads no rule", async () => {
  const files = ['resources/app.vue', 'public/mix-manifest.json'];
  expect(await pairs(withHistory(times(12, () => ({ files }))))).toEqual([files]);
});
