import { expect, test } from 'vitest';
import { staleClaims } from '../../src/claims/stale.js';
import { followRenames } from '../../src/team/repair/follow-renames.js';
import { driftingShop } from '../support/drift.js';

/** The claim after the repairs, or undefined when nothing was repaired. */
async function repaired(before, after, anchors, text = 'It holds.') {
  const shop = await driftingShop();
  shop.commit('Before', before);
  const claim = { id: 'a', text, basis: 'inferred' as const, anchors };
  expect(staleClaims(await shop.open(), [{ claim }])).toEqual([]);
  shop.commit('After', after);
  const repo = await shop.open();
  const [stale] = staleClaims(repo, [{ claim }]);
  expect(stale).toBeDefined();
  const result = followRenames(repo, claim, stale?.failures ?? []);
  return result.reasons.length > 0 ? result.claim : undefined;
}

const gate = (name, result) =>
  `export function ${name}(user) {\n  const all = roles(load(user));\n  log(all);\n  audit(all);\n  return ${result};\n}\n`;
const python = (name) => `def ${name}(order):\n    return ledger.total(order.lines)\n`;
const scripts = (all) => ({ 'package.json': JSON.stringify({ scripts: all }), 'go.mod': 'module shop\n' });
const LICENCE = Array.from({ length: 12 }, (_, line) => `// Line ${line} of the terms that every file has.\n`).join('');

test.for([
  ['a negated result', 'a.ts', 'isAllowed', gate('isAllowed', 'all.admin'), gate('isDenied', '!all.admin')],
  ['an equal number', 'a.ts', 'TIMEOUT_S', 'const TIMEOUT_S = 30;\n', 'const PAGE_SIZE = 30;\n'],
  ['an equal number used otherwise', 'a.py', 'WAIT', 'WAIT = 30\nsleep(WAIT)\n', 'PAGE = 30\nfetch(PAGE)\n'],
  [
    'a stub',
    'a.py',
    'pay',
    'def pay(x):\n    raise NotImplementedError\n',
    'def ship(x):\n    raise NotImplementedError\n',
  ],
  [
    'an empty method',
    'a.go',
    'Open',
    'func (s *S) Open() error {\n\treturn nil\n}\n',
    'func (s *S) Shut() error {\n\treturn nil\n}\n',
  ],
  ['a constant answer', 'a.rb', 'paid', 'def paid\n  true\nend\n', 'def void\n  true\nend\n'],
  [
    'another operator',
    'a.rs',
    'net',
    'fn net(o: O) -> u32 {\n    o.sum + o.tax + o.fee\n}\n',
    'fn gross(o: O) -> u32 {\n    o.sum - o.tax + o.fee\n}\n',
  ],
  ['a body that others have too', 'a.py', 'net', python('net') + python('other'), python('gross') + python('other')],
  ['another decorator', 'a.py', 'net', `@admin_only\n${python('net')}`, `@anyone\n${python('gross')}`],
])('%s is no rename', async ([, path, symbol, old, now]) => {
  expect(await repaired({ [path]: old }, { [path]: now }, [{ path, symbol }])).toBeUndefined();
});

test.for([
  ['its uses change in step', 'WAIT = 30\nsleep(WAIT)\n', 'PAUSE = 30\nsleep(PAUSE)\n', 'WAIT', 'PAUSE'],
  ['its body is its own', python('net'), python('net_total'), 'net', 'net_total'],
])('a name is followed when %s', async ([, old, now, from, to]) => {
  const claim = await repaired({ 'a.py': old }, { 'a.py': now }, [{ path: 'a.py', symbol: from }], `Use \`${from}\`.`);
  expect(claim).toMatchObject({ text: `Use \`${to}\`.`, anchors: [{ symbol: to }] });
});

const [THREE, FIVE] = ['export const TRIES = 3;\n', 'export const TRIES = 5;\n'];

test.for([
  ['a test, after it changed', { 'a.ts': FIVE, 'test/a.test.ts': THREE }],
  ['a test, after it was deleted', { 'a.ts': null, 'test/a.test.ts': THREE }],
  ['an example', { 'a.ts': 'export {};\n', 'examples/a.ts': THREE }],
  ['another module, after it changed', { 'a.ts': FIVE, 'b.ts': THREE }],
  ['another module, after it moved and changed', { 'a.ts': 'export {};\n', 'b.ts': THREE, 'c.ts': FIVE }],
  ['a function', { 'a.ts': 'export {};\n', 'b.ts': 'function poll() {\n  const TRIES = 3;\n}\n' }],
])('a constant is not followed into %s', async ([, after]) => {
  expect(await repaired({ 'a.ts': THREE }, after, [{ path: 'a.ts', quote: 'TRIES = 3' }])).toBeUndefined();
});

test('a file is not followed to one that shares only its licence', async () => {
  const after = { 'pay.ts': null, 'ship.ts': `${LICENCE}export const ship = 2;\n` };
  expect(
    await repaired({ 'pay.ts': `${LICENCE}export const pay = 1;\n` }, after, [{ path: 'pay.ts' }]),
  ).toBeUndefined();
});

test('only the mentions of the renamed declaration change', async () => {
  const rest = 'not `Cart.net`, `"net"`, `--net`, `rake net`, `lib/net/x` or the net sum.';
  const anchors = [{ path: 'a.py', symbol: 'net' }];
  const claim = await repaired({ 'a.py': python('net') }, { 'a.py': python('due') }, anchors, `\`net()\`, ${rest}`);
  expect(claim?.text).toBe(`\`due()\`, ${rest}`);
});

test('a claim that also cites a namesake is left for the drafter', async () => {
  const anchors = ['a.py', 'b.py'].map((path) => ({ path, symbol: 'net' }));
  const before = { 'a.py': python('net'), 'b.py': python('net') };
  expect(
    await repaired(before, { 'a.py': python('due') }, anchors, 'One `net` calls the other `net`.'),
  ).toBeUndefined();
});

test.for([
  ['npm test', 'test', 'unit', 'npm run unit'],
  ['npm run build && go build', 'build', 'bundle', undefined],
  ['pnpm ship', 'ship', 'publish', undefined],
])('`%s` still runs after its script is renamed, or is left', async ([command, from, to, expected]) => {
  const [before, after] = [from, to].map((name) => scripts({ [name as string]: 'node x.js' }));
  const claim = await repaired(before, after, [{ command, cwd: '.' }], `Run \`${command}\`.`);
  expect(claim?.text).toBe(expected && `Run \`${expected}\`.`);
});

test('a renamed folder is not the word of a command', async () => {
  const after = { 'test/a.go': null, 'spec/a.go': 'package a\n' };
  const claim = await repaired({ 'test/a.go': 'package a\n' }, after, [{ path: 'test' }], 'Run `go test ./test/`.');
  expect(claim?.text).toBe('Run `go test ./spec/`.');
});
