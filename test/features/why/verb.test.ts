import { expect, test } from 'vitest';
import { RETRY_CLAIM, ROUNDING_CLAIM } from '../../support/shop.js';
import { AGENT, shopWithAgent } from '../../support/team.js';

const RETRY = 'src/billing/retry.ts';
const why = async (shop, ...args) => (await shop.cli('why', '--json', ...args)).json.claims;

test("a file has the claims that cite it first, and then all that arrive with it, the user's own lines too", async () => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, /$/, '- Ask Finance first.\n');
  const claims = await why(shop, RETRY);
  expect(claims).toHaveLength(5);
  expect(claims[0]).toMatchObject({
    agent: 'shop-billing',
    file: AGENT,
    text: RETRY_CLAIM.text,
    basis: 'inferred',
    status: 'holds',
  });
  expect(shop.read(AGENT).split('\n')[claims[0].line - 1]).toContain(RETRY_CLAIM.text);
  expect(claims.at(-1)).toMatchObject({
    text: 'Ask Finance first.',
    basis: 'stated',
    status: 'unchecked',
    origin: null,
  });
  expect(await why(shop, 'src/db/mysql/users.ts')).toEqual([]);
});

test("words find a claim, with its commit, today's code and whether it holds", async () => {
  const shop = await shopWithAgent();
  const author = shop.git('log', '-1', '--format=%an');
  const { stdout } = await shop.cli('why', 'Tried', 'three');
  expect(stdout).toContain(`Drafted by a model. ${author} committed this line`);
  expect(stdout).toMatch(
    /\(Add the team\)\.\n {2}Its anchors hold\.\n {2}- src\/billing\/retry\.ts:3\n +export const MAX_RETRIES = 3;/,
  );
  expect(stdout).not.toContain(ROUNDING_CLAIM.text);
  shop.edit(RETRY, '= 3', '= 5');
  expect(await why(shop, 'tried three')).toMatchObject([
    { status: 'stale', anchors: [{ status: 'fails' }, { status: 'holds' }] },
  ]);
});

test('a deleted claim is not shown, and a file that is gone still has the claims that cite it', async () => {
  const shop = await shopWithAgent();
  shop.edit(AGENT, `- ${ROUNDING_CLAIM.text}\n`, '');
  expect((await shop.cli('why', ROUNDING_CLAIM.text)).stdout).toContain('No claim holds the words');
  shop.write({ [RETRY]: null });
  expect((await why(shop, RETRY))[0]).toMatchObject({ text: RETRY_CLAIM.text, status: 'stale' });
  expect((await shop.cli('why')).status).toBe(2);
});

test('a remembered claim is changed once the code that it names is', async () => {
  const shop = await shopWithAgent();
  await shop.cli('remember', 'Finance audits `charge` in `src/billing/charge.ts` yearly.', '--yes');
  expect(await why(shop, 'audits')).toMatchObject([{ status: 'holds' }]);
  shop.edit('src/billing/charge.ts', '  return', '  if (cents < 0) throw new Error();\n  return');
  expect(await why(shop, 'audits')).toMatchObject([{ status: 'changed' }]);
});
