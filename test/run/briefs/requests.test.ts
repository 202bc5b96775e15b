import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { codeForClaims } from '../../../src/drafting/briefs/cited-code.js';
import { loadHistory } from '../../../src/repo/history.js';
import { serveRequests } from '../../../src/run/briefs/requests.js';
import { project } from '../../support/project.js';
import { RETRY_CLAIM, SHOP } from '../../support/shop.js';

const CALLER = {
  'src/api/pay.ts': "import { charge } from '../billing/charge';\n\nexport const pay = () => charge(5);\n",
};
const serve = async (shop, ...requests) => serveRequests(await shop.open(), requests, 6000);

test('each kind of request is served', async () => {
  const shop = project({ ...SHOP, ...CALLER });
  const hash = shop.commit('Retry five times', { 'src/billing/retry.ts': 'export const MAX_RETRIES = 5;\n' });
  expect(await serve(shop, { read: 'src/billing/charge.ts', symbol: 'charge' })).toContain('Math.round(cents)');
  expect(await serve(shop, { read: 'src/billing/charge.ts', symbol: 'refund' })).toMatch(
    /does not declare refund.*charge \(line 1\)/s,
  );
  expect(await serve(shop, { read: 'src/billing/charge.ts', lines: [2, 2] })).toMatch(
    /lines 2-2 of 3:\n {2}return Math.round\(cents\);$/,
  );
  expect(await serve(shop, { search: "= 'mysql'", path: 'src/db' })).toContain('In 4 files');
  expect(await serve(shop, { users: 'charge' })).toContain('src/api/pay.ts:3');
  expect(await serve(shop, { log: 'src/billing/retry.ts' })).toContain('Retry five times');
  const diff = await serve(shop, { diff: hash });
  expect(diff).toContain('+export const MAX_RETRIES = 5;');
  expect(diff).not.toContain('test@example.com');
});

test('an ignored, secret or outside file is served by no request, not even from history', async () => {
  const shop = project({ ...SHOP, '.env': 'WORD=swordfish\n', 'notes.txt': 'swordfish\n' });
  const first = shop.git('rev-parse', 'HEAD');
  shop.git('rm', '-q', '--cached', 'notes.txt');
  fs.writeFileSync(path.join(shop.home, 'private.txt'), 'swordfish\n');
  fs.symlinkSync(path.join(shop.home, 'private.txt'), shop.path('link.txt'));
  shop.commit('Ignore the notes', { '.gitignore': 'notes.txt\n' });
  const reads = ['.env', 'notes.txt', 'link.txt', '../home/private.txt', '.git/config'].map((read) => ({ read }));
  const answer = await serve(shop, ...reads, { search: 'sword' }, { diff: first }, { diff: first, path: '.env' });
  expect(answer).not.toContain('swordfish');
  expect(answer.match(/Not served/g)).toHaveLength(6);
});

test('a round keeps to its budget, marks the cut, and does not starve a short answer', async () => {
  const long = Array.from({ length: 3000 }, (_, line) => `export const value${line} = ${line};`).join('\n');
  const shop = project({ ...SHOP, 'a.ts': long, 'b.ts': long });
  const answer = await serve(shop, { read: 'a.ts' }, { read: 'b.ts' }, { read: 'src/billing/retry.ts' });
  expect(answer.length).toBeLessThanOrEqual(6000);
  expect(answer.match(/\[cut: \d+ more lines, from line \d+\]/g)).toHaveLength(2);
  expect(answer).toContain('MAX_RETRIES = 3');
});

test("the skeptic gets a symbol's other users, a namesake that differs, and the commits that broke a pattern", async () => {
  const shop = project({ ...SHOP, ...CALLER });
  shop.commit('Index orders in MySQL alone', { 'src/db/mysql/orders.ts': "export const orders = 'indexed';\n" });
  const repo = await shop.open();
  const anchors = [
    { path: 'src/db/mysql/orders.ts', quote: "orders = 'indexed'" },
    { fact: { kind: 'mirror', paths: ['src/db/mysql', 'src/db/sqlite'] } },
  ];
  const claims = [
    { id: 'a', ...RETRY_CLAIM },
    { id: 'b', text: 'Every driver indexes orders.', anchors },
  ];
  const text = codeForClaims(repo, await loadHistory(repo), claims, 8000);
  expect(text).toContain('src/api/pay.ts:3');
  expect(text).toMatch(/not in src\/db\/postgres\/orders.ts, not in src\/db\/sqlite\/orders.ts/);
  expect(text).toContain('Index orders in MySQL alone');
});

test('cited code that must be cut keeps the quoted line', async () => {
  const steps = Array.from({ length: 40 }, (_, step) => `  prepare(${step}, 'a long argument that fills the line');`);
  const repo = await project({
    'open.ts': ['function open() {', ...steps, '  return connect(insecure);', '}'].join('\n'),
  }).open();
  const claim = { id: 'a', text: 'It is unsafe.', anchors: [{ path: 'open.ts', quote: 'connect(insecure)' }] };
  expect(codeForClaims(repo, { commits: [] }, [claim], 600)).toContain('  return connect(insecure);\n}\n[cut]');
});

test('a file that is not there is answered with those of a like name', async () => {
  expect(await serve(project(SHOP), { read: 'src/Retry.js' })).toContain('Of a like name: src/billing/retry.ts');
});
