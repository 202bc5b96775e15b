import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

// A project as format version 1 left it: a generated agent with wiring and hand edits, an adopted one, settings and a journal.
const FILES = JSON.parse(fs.readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const AGENT = '.claude/agents/shop-billing.md';

test('a team in format 1 opens whole: nothing is wrong with it, and its claims are still watched', async () => {
  const shop = project(FILES);
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
  expect((await shop.cli('refresh', '--yes', '--json')).json.written).toEqual([]);
  shop.commit('Retry more', { 'src/billing/retry.ts': 'export const MAX_RETRIES = 5;\n' });
  const errors = (await shop.cli('check', '--json')).json.findings.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ file }) => file)).toEqual(['.claude/agents/payments.md', AGENT]);
});

test('its journal still undoes the last write, and keeps the hand edit', async () => {
  const shop = project(FILES);
  expect((await shop.cli('undo', '--yes', '--json')).json.written).toContain(AGENT);
  expect(shop.read(AGENT)).toMatch(/Ask Finance first.*charge\.test\.ts/s);
});
