import { expect, test } from 'vitest';
import { project } from '../../support/project.js';
import { billingDraft, SHOP } from '../../support/shop.js';

test('writes agents that load from facts alone, and a second run changes nothing', async () => {
  const shop = project(SHOP);
  const { json } = await shop.cli('generate', '--yes', '--json');
  const { agents } = (await shop.cli('list', '--json')).json;
  expect(agents.map(({ file, loads }) => [file, loads])).toEqual(json.agents.map(({ file }) => [file, true]));
  expect(json.written.filter((file) => /^\.claude\/agent(s|-team)\//.test(file))).toHaveLength(agents.length * 2);
  expect(shop.read(agents[0].file)).toMatch(/src\/db/);
  shop.commit('Add the team');
  expect((await shop.cli('generate', '--yes', '--json')).json.written).toEqual([]);
});

test('an empty folder needs no team, and stays empty', async () => {
  const shop = project({}, { git: false });
  expect(await shop.cli('generate')).toMatchObject({ status: 0, stdout: expect.stringContaining('No team needed') });
  expect(shop.exists('.agent-team')).toBe(false);
});

test('leaves out an agent whose name is taken, and says so', async () => {
  const shop = project(SHOP);
  const [{ file, name }] = (await shop.cli('generate', '--dry-run', '--json')).json.agents;
  shop.write({ [file]: 'mine' });
  const { json } = await shop.cli('generate', '--yes', '--json');
  expect(json.warnings).toContainEqual(expect.stringContaining(`${name} is left out`));
  expect(shop.read(file)).toBe('mine');
});

test('the settings choose the prefix, the model and the size', async () => {
  const shop = project({ ...SHOP, '.claude/agent-team.yaml': 'prefix: acme\nmodel: sonnet\nteamSize: 1\n' });
  const { agents } = (await shop.cli('generate', '--yes', '--json')).json;
  expect(agents).toMatchObject([{ name: expect.stringMatching(/^acme-/) }]);
  expect(shop.read(agents[0].file)).toContain('\nmodel: sonnet\n');
});

test('packages with the same folder name get teams with different names', async () => {
  const under = (folder) => Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`${folder}/${path}`, text]));
  const shop = project({
    'package.json': { name: 'mall', workspaces: ['*/api'] },
    ...under('eu/api'),
    ...under('us/api'),
  });
  const names = [];
  for (const folder of ['eu/api', 'us/api'])
    names.push((await shop.cli('generate', folder, '--yes', '--json')).json.agents[0].name);
  expect(names).toEqual([expect.stringMatching(/^mall-eu-/), expect.stringMatching(/^mall-us-/)]);
});

test('a folder that is not there cannot run', async () => {
  expect(await project(SHOP).cli('generate', 'nope', '--json')).toMatchObject({
    status: 2,
    json: { error: expect.stringContaining('nope') },
  });
});

test('in a shallow clone, a team that exists gets no more agents', async () => {
  const shop = project({ ...SHOP, '../draft.json': billingDraft() });
  await shop.cli('add', '../draft.json', '--yes');
  shop.commit('Add an agent');
  shop.git('clone', '-q', '--depth=1', `file://${shop.root}`, '../shallow');
  expect((await shop.cli('-C', '../shallow', 'generate', '--yes', '--json')).json.written).toEqual([]);
  expect((await shop.cli('generate', '--yes', '--json')).json.written).not.toEqual([]);
});

test('a new team is checked against recent commits', async () => {
  const shop = project(SHOP);
  for (let step = 0; step < 10; step++) shop.commit('Edit the notes', { 'notes.txt': `${step}` });
  const { coverage } = (await shop.cli('generate', '--dry-run', '--json')).json;
  expect(coverage).toMatchObject({ commits: 11, overlapping: 0 });
  expect(coverage.covered).toBeGreaterThan(0);
});
