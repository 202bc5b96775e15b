import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';

// A project as format version 1 left it: a generated agent with wiring and hand edits, an adopted one, settings and a journal.
const FILES = JSON.parse(fs.readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const AGENT = '.claude/agents/shop-billing.md';

test('a team in format 1 opens whole: nothing is wrong with it, and its claims are still watched', async () => {
  const shop = project(FILES);
  expect(await shop.cli('check', '--json')).toMatchObject({
    status: 0,
    json: { findings: [{ file: AGENT, rule: 'upgrade-available', severity: 'note' }] },
  });
  shop.commit('Retry more', { 'src/billing/retry.ts': 'export const MAX_RETRIES = 5;\n' });
  const errors = (await shop.cli('check', '--json')).json.findings.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ file }) => file)).toEqual(['.claude/agents/payments.md', AGENT]);
});

test('its journal still undoes the last write, and keeps the hand edit', async () => {
  const shop = project(FILES);
  expect((await shop.cli('undo', '--yes', '--json')).json.written).toContain(AGENT);
  expect(shop.read(AGENT)).toMatch(/Ask Finance first.*charge\.test\.ts/s);
});

describe('a refresh of a team from release 0.1.0', () => {
  const RULE = '.claude/rules/shop-billing.md';
  const refresh = async (shop) => (await shop.cli('refresh', '--yes', '--json')).json;
  const claimLines = (text) => text.match(/^(-|\d+\.) .*/gm);

  test('shows what it would change, keeps every claim and hand edit, and is needed once', async () => {
    const shop = project(FILES);
    const preview = await shop.cli('refresh', '--dry-run');
    expect(preview.stdout).toMatch(/\+paths: .*\+@\.\.\/agents\/shop-billing\.md.*now reach any conversation/s);
    expect(shop.git('status', '--short')).toBe('');

    expect((await refresh(shop)).written.sort()).toEqual(['.claude/agent-team/shop-billing.json', AGENT, RULE]);
    expect(claimLines(shop.read(AGENT))).toEqual(claimLines(FILES[AGENT]));
    expect(shop.read(AGENT)).toContain('Finish the whole change');
    expect(shop.read(AGENT)).not.toMatch(/outside it|Hand back/);
    expect(await refresh(shop)).toMatchObject({ written: [], findings: [] });
    await shop.cli('undo', '--yes');
    expect(shop.git('status', '--short')).toBe('');
  });

  test('takes the old limit out of an opening line that the user edited, and keeps their words there and in the rule', async () => {
    const mine = (file, from) => FILES[file].replace(from, `${from} Mind the VAT.`).replaceAll('\n', '\r\n');
    const shop = project({ ...FILES, [AGENT]: mine(AGENT, 'and say so.'), [RULE]: mine(RULE, 'these files.') });
    await refresh(shop);
    expect(shop.read(AGENT)).toMatch(/say so\. Mind the VAT\. Your scope is [^;]*`\.\r\n/);
    expect(shop.read(RULE)).toMatch(/Mind the VAT.*\r\n\r\n@\.\.\/agents\/shop-billing\.md\r\n$/);
    expect(await refresh(shop)).toMatchObject({ written: [], findings: [] });
  });

  test('does not bring back a rule that the user deleted', async () => {
    const shop = project(FILES);
    shop.write({ [RULE]: null });
    expect(await refresh(shop)).toMatchObject({ findings: [] });
    expect(shop.exists(RULE)).toBe(false);
  });

  test("warns when a line of the user's would import a file", async () => {
    const shop = project({ ...FILES, [AGENT]: `${FILES[AGENT]}\nSee @../../package.json first.\n` });
    expect((await refresh(shop)).notes.join()).toContain('has an @ outside backticks');
  });
});
