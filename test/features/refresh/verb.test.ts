import path from 'node:path';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { project, writeFiles } from '../../support/project.js';
import { draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP } from '../../support/shop.js';
import { AGENT, CHARGE_CLAIM, fullDraft, RECORD, RULE, shopWithAgent } from '../../support/team.js';

const [CHARGE, PAY] = ['src/billing/charge.ts', 'src/billing/pay.ts'];
const LAST_YEAR = '2020-01-01';

/** As if the agent had been written long ago. */
function backdate(shop) {
  for (const file of [AGENT, RECORD]) shop.edit(file, /\d{4}-\d\d-\d\d/g, LAST_YEAR);
  return shop.read(AGENT);
}

describe('mechanical repairs', () => {
  test('with nothing stale, hand edits are no reason to write', async () => {
    const shop = await shopWithAgent();
    shop.edit(AGENT, `- ${ROUNDING_CLAIM.text}\n`, '- Mine.\n');
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [], findings: [] } });
  });

  test('follows a renamed file, moves the date, changes nothing twice, and can be undone', async () => {
    const shop = await shopWithAgent();
    const before = backdate(shop);
    shop.commitMove(CHARGE, PAY);
    expect((await shop.cli('refresh', '--dry-run', '--json')).json).toMatchObject({ written: [], findings: [] });
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [AGENT, RECORD] } });
    expect(shop.read(AGENT)).toBe(
      before.replace(CHARGE, PAY).replace(LAST_YEAR, new Date().toISOString().slice(0, 10)),
    );
    expect((await shop.refresh()).json.written).toEqual([]);
    await shop.cli('undo', '--yes');
    expect(shop.git('status', '--short')).toBe('');
  });

  test('follows a renamed folder in which some text must be absent', async () => {
    const claim = { text: 'Billing has no floats.', anchors: [{ path: 'src/billing', absent: 'parseFloat' }] };
    const shop = await shopWithAgent(fullDraft(draftOf(claim)));
    shop.commitMove('src/billing', 'src/money');
    shop.commit('Rename the folder');
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { findings: [] } });
  });

  test('follows a test and its folder into the command that runs it', async () => {
    const shop = await shopWithAgent();
    shop.commit('Add a test', {
      'go.mod': 'module shop\n',
      'store/a_test.go': 'package a\n\nfunc TestUser(t *testing.T) {\n\tmustSave(t, newUser("ann"))\n}\n',
    });
    const anchors = [{ path: 'store/a_test.go', symbol: 'TestUser' }];
    const claim = { text: "Run one test with `go test -run '^TestUser$' ./store/`.", anchors };
    await shop.add(fullDraft(draftOf(claim)));
    shop.edit('store/a_test.go', 'TestUser', 'TestBuyer');
    shop.commit('Rename the test');
    shop.commitMove('store', 'storage');
    await shop.refresh();
    expect(shop.read(AGENT)).toContain("`go test -run '^TestBuyer$' ./storage/`");
  });

  test('a rename that no claim spells out changes the record alone', async () => {
    const shop = await shopWithAgent();
    backdate(shop);
    shop.commitMove('src/billing/retry.ts', 'src/billing/again.ts');
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [RECORD] } });
    expect(JSON.parse(shop.read(RECORD)).generatedAt).toBe(LAST_YEAR);
  });

  test('a renamed symbol or script changes as code, and not as a word or a file name', async () => {
    const claim = {
      ...RETRY_CLAIM,
      text: 'A charge goes through `charge` in `charge.ts`; gen comes from `npm run gen`.',
    };
    const shop = await shopWithAgent(fullDraft(draftOf(claim)));
    shop.edit(CHARGE, 'function charge', 'function collect');
    shop.edit('package.json', '"gen":', '"codegen":');
    shop.commit('Rename');
    expect((await shop.refresh()).status).toBe(0);
    expect(shop.read(AGENT)).toContain(
      'A charge goes through `collect` in `charge.ts`; gen comes from `npm run codegen`.',
    );
  });

  test('a renamed folder moves the scope, the description and the claims', async () => {
    const shop = await shopWithAgent(fullDraft({ description: 'Changes src/billing/ and billing rules.' }));
    const before = shop.read(AGENT);
    shop.commitMove('src/billing', 'src/money');
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { findings: [] } });
    expect(shop.read(AGENT)).toBe(before.replaceAll('src/billing', 'src/money'));
  });

  test('a path with a placeholder follows its folder, and a name that fits another file stays', async () => {
    const claim = {
      text: 'Copy `orders.ts` to `src/db/<driver>/<table>.ts`.',
      anchors: [{ path: 'src/db/mysql/orders.ts' }],
    };
    const other = { text: 'Start from `users.ts`.', anchors: [{ path: 'src/db/mysql/users.ts' }] };
    const shop = await shopWithAgent(fullDraft(draftOf(claim, other)));
    shop.commitMove('src/db/mysql/users.ts', 'src/db/mysql/people.ts');
    await shop.refresh();
    shop.commitMove('src/db', 'src/sql');
    expect((await shop.refresh()).status).toBe(0);
    expect(shop.read(AGENT)).toContain(
      '- Copy `orders.ts` to `src/sql/<driver>/<table>.ts`.\n- Start from `users.ts`.',
    );
  });

  test('a deleted file in a renamed folder is still reported', async () => {
    const claim = { text: 'Start from `src/db/mysql/users.ts`.', anchors: [{ path: 'src/db' }] };
    const shop = await shopWithAgent(fullDraft(draftOf(claim)));
    shop.commit('Drop users', { 'src/db/mysql/users.ts': null });
    shop.commitMove('src/db', 'src/sql');
    expect((await shop.refresh()).json.findings[0]).toMatchObject({ rule: 'stale-path', severity: 'error' });
  });

  test('a deleted part of the scope goes; an agent with no scope left is only reported', async () => {
    const shop = await shopWithAgent(fullDraft({ scope: ['src/billing/**', 'src/db/**'] }));
    shop.commit('Drop the drivers', { 'src/db': null });
    await shop.refresh();
    expect(shop.read(AGENT)).toContain('These notes are about `src/billing/**`.');
    shop.commit('Drop billing', { 'src/billing': null });
    const notes = [expect.stringContaining('remove shop-billing')];
    expect(await shop.refresh()).toMatchObject({ status: 1, json: { written: [], notes } });
  });

  test('a changed constant is left for a model, listed, and exits with 1', async () => {
    const shop = await shopWithAgent();
    shop.edit('src/billing/retry.ts', '= 3', '= 5');
    shop.commitMove(CHARGE, PAY);
    const findings = [{ rule: 'stale-quote', claim: RETRY_CLAIM.text }];
    expect(await shop.refresh()).toMatchObject({ status: 1, json: { written: [AGENT, RECORD], findings } });
  });

  test('a mined fact is mined again when it changes, and dropped when it ends', async () => {
    const shop = project(SHOP);
    const [{ file }] = (await shop.cli('generate', '--yes', '--json')).json.agents;
    shop.commit('Add the team');
    shop.commit('Drop MySQL', { 'src/db/mysql': null });
    expect((await shop.cli('generate', '--yes')).status).toBe(0);
    expect(shop.read(file)).toContain('- `src/db/postgres` and `src/db/sqlite` mirror');
    shop.commit('Write the client by hand', { 'src/api/client.gen.ts': null });
    expect((await shop.cli('refresh', '--yes')).status).toBe(0);
    expect(shop.read(file)).not.toMatch(/generated code|client\.gen\.ts`/i);
  });

  test('one agent can be named', async () => {
    const shop = await shopWithAgent();
    await shop.add(fullDraft({ name: 'shop-tax' }));
    shop.commitMove(CHARGE, PAY);
    expect(await shop.refresh('billing')).toMatchObject({ status: 0, json: { written: [AGENT, RECORD] } });
  });
});

describe('hand edits', () => {
  test('a moved, renamed, annotated and reformatted file changes only where it must', async () => {
    const shop = await shopWithAgent();
    const moved = '.claude/agents/money/bills.md';
    const edited = shop
      .read(AGENT)
      .replace('name: shop-billing', '# Ours.\nname: bills\nmemory: project')
      .replace(`- ${ROUNDING_CLAIM.text}\n`, `- Mine, on \`${CHARGE}\`.\n`)
      .replace('three times', 'thrice');
    const options = { parser: 'markdown', proseWrap: 'always', printWidth: 40, endOfLine: 'crlf', singleQuote: true };
    const saved = `\uFEFF${await format(edited, options)}`;
    shop.write({ [AGENT]: null, [moved]: saved });
    shop.commitMove(CHARGE, PAY);
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [moved, RECORD, RULE] } });
    expect(shop.read(moved)).toBe(saved.replace(/(through\s+`src\/billing\/)charge/, '$1pay'));
    expect(JSON.parse(shop.read(RECORD)).tombstones).toMatchObject([{ text: ROUNDING_CLAIM.text }]);
  });

  test('a stale claim in the words of the user is reported until they correct it', async () => {
    const shop = await shopWithAgent();
    const edited = shop.edit(AGENT, 'Every payment', 'Every single payment');
    shop.commitMove(CHARGE, PAY);
    expect(await shop.refresh()).toMatchObject({
      status: 1,
      json: { findings: [{ fix: expect.stringContaining('yours') }] },
    });
    expect(shop.read(AGENT)).toBe(edited);
    shop.edit(AGENT, CHARGE, PAY);
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [RECORD] } });
  });

  test('a stated claim is not rewritten', async () => {
    const shop = await shopWithAgent(fullDraft(draftOf(CHARGE_CLAIM)));
    shop.edit(RECORD, '"inferred"', '"stated"');
    shop.commitMove(CHARGE, PAY);
    expect(await shop.refresh()).toMatchObject({ status: 1, json: { written: [] } });
  });

  test('--accept ends the report on a line that the user corrected, and on no other', async () => {
    const shop = await shopWithAgent();
    shop.edit('src/billing/retry.ts', '= 3', '= 5');
    shop.edit(CHARGE, 'round', 'floor');
    shop.edit(AGENT, 'three times', 'five times');
    expect((await shop.refresh()).json.findings).toHaveLength(2);
    expect((await shop.refresh('--accept')).json).toMatchObject({
      written: [RECORD],
      findings: [{ claim: ROUNDING_CLAIM.text }],
    });
  });

  test('a deleted agent does not return through generate, until it is removed', async () => {
    const shop = project(SHOP);
    const [{ file, name }] = (await shop.cli('generate', '--yes', '--json')).json.agents;
    shop.write({ [file]: null, [`.claude/rules/${name}.md`]: null });
    expect(await shop.cli('generate', '--yes', '--json')).toMatchObject({ status: 0, json: { written: [] } });
    await shop.cli('remove', name, '--yes');
    expect((await shop.cli('generate', '--yes', '--json')).json.written).toContain(file);
  });
});

describe('faults', () => {
  const conflicted = (text) => `<<<<<<< HEAD\n${text}=======\n${text}>>>>>>> other\n`;

  test.each([
    ['a missing record', RECORD, () => null, 'Restore the record'],
    ['a record that is cut off', RECORD, (text) => text.slice(0, 200), 'git checkout'],
    ['a record with a bad field', RECORD, (text) => text.replace('"specialist"', '7'), 'damaged at role'],
    ['a record with a merge conflict', RECORD, conflicted, 'Take the same side'],
    ['a newer record', RECORD, (text) => text.replace('Version": 1', 'Version": 99'), 'Update agent-team-creator'],
    ['an agent with a merge conflict', AGENT, conflicted, 'Take the same side'],
    ['an agent with old Mac line ends', AGENT, (text) => text.replaceAll('\n', '\r'), 'LF or CRLF'],
    ['an agent of 6000 lines', AGENT, (text) => text + '- More.\n'.repeat(6000), 'more than 5000 lines'],
    ['an emptied agent', AGENT, () => '', 'Restore it from git'],
    ['an agent in Latin-1', AGENT, (text) => Buffer.from(`${text}Café\n`, 'latin1'), 'Save it as UTF-8'],
  ])('%s changes nothing, and the way to recover is told', async (_, file, damage, advice) => {
    const shop = await shopWithAgent();
    shop.write({ [file]: damage(shop.read(file)) });
    shop.commitMove(CHARGE, PAY);
    expect((await shop.cli('refresh', '--yes')).stdout).toContain(advice);
    expect(shop.git('status', '--short')).toBe('');
  });

  test('two branches that refresh different agents merge without conflict', async () => {
    const shop = await shopWithAgent();
    const claim = { text: 'Orders start in `src/db/mysql/orders.ts`.', anchors: [{ path: 'src/db/mysql/orders.ts' }] };
    await shop.add(fullDraft({ name: 'shop-db', scope: ['src/db/**'], ...draftOf(claim) }));
    const start = shop.commit('Add another agent');
    for (const [branch, from, to] of [
      ['pay', CHARGE, PAY],
      ['sales', 'src/db/mysql/orders.ts', 'src/db/mysql/sales.ts'],
    ]) {
      shop.git('checkout', '-qb', branch, start);
      shop.commitMove(from, to);
      expect((await shop.refresh()).json.written).toHaveLength(2);
      shop.commit('Refresh');
    }
    shop.git('merge', '-q', 'pay');
    expect(await shop.refresh()).toMatchObject({ status: 0, json: { written: [] } });
  });

  test('a worktree is refreshed and undone by itself', async () => {
    const shop = await shopWithAgent();
    const tree = path.join(shop.root, '..', 'tree');
    shop.git('worktree', 'add', '-q', tree);
    writeFiles(tree, { [PAY]: SHOP[CHARGE], [CHARGE]: null });
    expect(await shop.refresh('-C', tree)).toMatchObject({ status: 0, json: { written: [AGENT, RECORD] } });
    expect(shop.git('status', '--short')).toBe('');
    expect((await shop.cli('-C', tree, 'undo', '--yes', '--json')).json.written).toEqual([AGENT, RECORD]);
  });
});
