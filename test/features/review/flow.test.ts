import { expect, test } from 'vitest';
import { RETRY_EDIT, remark, repliesByTask, shopWithTeam } from '../../support/consulting.js';
import { conversation } from '../../support/conversation.js';
import { project } from '../../support/project.js';
import { RETRY_CLAIM, SHOP } from '../../support/shop.js';

const talk = (shop, script, answers = {}) => conversation(shop, { think: repliesByTask(script), answers });
const omissions = async (shop, ...args) => (await shop.cli('review', '--json', ...args)).json.findings;

test("each agent gets its own files with today's lines, and a finding whose line does not hold is left out", async () => {
  const shop = await shopWithTeam();
  shop.write({ ...RETRY_EDIT, 'src/db/notes.ts': 'export const fresh = 1;\n', '.env': 'WORD=swordfish\n' });
  const findings = [remark({ line: 1 }), remark({ quote: 'invented()', message: 'Imagined.' })];
  const chat = talk(shop, { review: (text) => ({ findings: text.includes('--- src/db') ? [] : findings }) });
  const summary = await chat.play('review');
  expect(summary).toContain(
    '**major, correctness** src/billing/retry.ts:3: Thirty tries outlast the idempotency key. (shop-billing, 80% sure)',
  );
  expect(summary).not.toContain('Imagined');
  expect(summary).toContain('the cited line does not hold (shop-billing): 1');
  expect(summary).toMatch(/shop-reviewer \(3 files\).*shop-billing \(1 file\).*storage \(1 file\)/);
  expect(chat.prompts['review-2']).toContain('3 +export const MAX_RETRIES = 30;');
  expect(Object.values(chat.prompts).join()).not.toContain('swordfish');
});

test('when all are unsure the user is asked, and the other advice is still shown', async () => {
  const shop = await shopWithTeam();
  shop.write(RETRY_EDIT);
  const script = {
    'review-1': { findings: [remark({ confidence: 0.5 })] },
    'review-2': { findings: [remark({ advice: 'keep', confidence: 0.4, message: 'The bank asks for it.' })] },
  };
  expect(await talk(shop, script, { 'conflict-1': 'keep' }).play('review')).toMatch(
    /keep as it is.*bank.*\n.*Overruled, as you chose: change: Thirty/,
  );
  expect(await talk(shop, script).play('review', '--yes')).toContain('**undecided**');
});

test('with no agents it works alone and says so; a reply that is never usable is not passed off as a clean review', async () => {
  const shop = project(SHOP);
  shop.write(RETRY_EDIT);
  expect(await talk(shop, { review: { findings: [remark()] } }).play('review')).toMatch(
    /Thirty tries.*has no agents, so the review worked alone/s,
  );
  const summary = await talk(shop, { review: 'Looks fine!' }).play('review');
  expect(summary).toContain('No usable reply came');
  expect(summary).not.toContain('No findings');
});

test('an empty diff, an unknown base and a huge diff each get a clear answer, and no model call', async () => {
  const shop = project(SHOP);
  const chat = talk(shop, {});
  expect(await chat.play('review')).toContain('Nothing to review');
  await expect(chat.play('review', '--output=x; rm y')).rejects.toThrow(
    /"--output=x; rm y" is not a branch, tag or commit/,
  );
  shop.write(Object.fromEntries(Array.from({ length: 151 }, (_, index) => [`src/new/${index}.ts`, 'export {};\n'])));
  expect(await chat.play('review')).toContain('more than 150 hand-written files. Give a nearer base');
  expect(chat.prompts).toEqual({});
});

test('a mirror left out and a generated file edited alone are found with no model, and not once mended', async () => {
  const shop = project(SHOP);
  shop.git('checkout', '-qb', 'work');
  shop.commit('Change MySQL', { 'src/db/mysql/users.ts': "export const users = 'mysql';\nexport const age = 1;\n" });
  expect(await omissions(shop)).toMatchObject([
    {
      file: 'src/db/mysql/users.ts',
      line: 2,
      rule: 'mirror-left-out',
      message: expect.stringContaining('src/db/postgres/users.ts, src/db/sqlite/users.ts'),
    },
  ]);
  shop.commit('Change the rest', { 'src/db/postgres/users.ts': 'age', 'src/db/sqlite/users.ts': 'age' });
  expect(await omissions(shop)).toEqual([]);
  shop.write({ 'src/api/client.gen.ts': `${SHOP['src/api/client.gen.ts']}export const more = 1;\n` });
  expect(await omissions(shop, 'HEAD')).toMatchObject([
    { line: 3, rule: 'generated-edited-alone', message: expect.stringContaining('npm run gen') },
  ]);
  shop.write({ 'tools/gen.js': `${SHOP['tools/gen.js']}// more\n` });
  expect(await omissions(shop, 'HEAD')).toEqual([]);
});

test('a mirrored folder that was renamed has left nothing out', async () => {
  const shop = project({ ...SHOP, 'src/db/mysql/replicas.ts': 'export {};\n' });
  shop.git('mv', 'src/db/mysql', 'src/db/mariadb');
  expect(await omissions(shop)).toEqual([]);
});

test('a usual companion that is missing is found, and what the base gained meanwhile is no part of the change', async () => {
  const shop = project({ ...SHOP, 'src/rates.ts': '', 'src/ledger.ts': '' });
  for (let step = 0; step < 48; step++) {
    const text = `export const step = ${step};\n`;
    shop.commit(
      `Step ${step}`,
      step % 4 === 0 ? { 'src/rates.ts': text, 'src/ledger.ts': text } : { [`src/other${step % 4}.ts`]: text },
    );
  }
  shop.git('branch', 'work');
  shop.commit('Move on', { 'src/ledger.ts': 'export {};\n' });
  shop.git('checkout', '-q', 'work');
  shop.write({ 'src/rates.ts': 'export const step = 0;\n' });
  expect(await omissions(shop, 'main')).toMatchObject([{ file: 'src/rates.ts', rule: 'companion-missing' }]);
});

test('a missing companion is reported although its path is the end of a mirror that was left out', async () => {
  const shop = project({ ...SHOP, 'src/rates.ts': '', 'users.ts': '' });
  for (let step = 0; step < 48; step++) {
    const text = `export const step = ${step};\n`;
    shop.commit(
      'Step',
      step % 4 === 0 ? { 'src/rates.ts': text, 'users.ts': text } : { [`src/other${step % 4}.ts`]: text },
    );
  }
  shop.write({ 'src/rates.ts': 'export {};\n', 'src/db/mysql/users.ts': 'export {};\n' });
  expect((await omissions(shop, 'HEAD')).map(({ rule }) => rule)).toEqual(['mirror-left-out', 'companion-missing']);
});

test("a name that ends in lock is read, the team's own files are not, and the header accounts for every file", async () => {
  const shop = await shopWithTeam();
  const agent = '.claude/agents/shop-billing.md';
  shop.write({ [agent]: `${shop.read(agent)}- Ask Finance first.\n` });
  const chat = talk(shop, { review: { findings: [] } });
  expect(await chat.play('review')).toContain('no agent read them');
  expect(chat.prompts).toEqual({});
  shop.write({ ...RETRY_EDIT, 'examples/clock.ts': 'export const now = 1;\n', 'yarn.lock': '# Locked.\n' });
  expect(await chat.play('review')).toMatch(
    /^Review of 2 files \(and 2 generated, lock, bulk or team files, not read\).*several readers/,
  );
  expect(chat.prompts['review-1']).toContain('--- examples/clock.ts');
});

test('a finding names the claim that it rests on, and a fact that no claim holds is offered to remember', async () => {
  const shop = await shopWithTeam();
  shop.write(RETRY_EDIT);
  const lesson = 'The bank forgets an idempotency key after ten minutes, so keep all tries within that.';
  const review = (changes) => talk(shop, { review: { findings: [remark(changes)] } }).play('review');
  const known = await review({ restsOn: RETRY_CLAIM.text.slice(0, 30), lesson });
  expect(known).toMatch(/It rests on \.claude\/agents\/shop-billing\.md:\d+: A charge is tried three times/);
  expect(known).not.toContain(':remember');
  const fresh = await review({ restsOn: 'A note that nobody wrote about banks.', lesson });
  expect(fresh).not.toContain('It rests on');
  expect(fresh.split(`/agent-team-creator:remember ${lesson}\n`)).toHaveLength(2);
});
