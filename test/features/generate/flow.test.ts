import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MCP_TOOLS_QUESTION } from '../../../src/run/protocol.js';
import { conversation } from '../../support/conversation.js';
import { project, writeFiles } from '../../support/project.js';
import {
  BILLING,
  draftOf,
  keepAll,
  RETRY_CLAIM,
  REVIEWER,
  ROUNDING_CLAIM,
  SHOP,
  thinkers,
} from '../../support/shop.js';

const AGENT = '.claude/agents/shop-billing.md';
const ONE = { agents: [BILLING] };
const FALSE_CLAIM = {
  text: 'A charge is tried five times.',
  anchors: [{ path: 'src/billing/retry.ts', quote: 'MAX_RETRIES = 5' }],
};
const idOf = (text, claim) => new RegExp(`([0-9a-f]{8})\\W+${claim.text.slice(0, 20)}`).exec(text)[1];

async function generate(script = {}, { files = {}, words = '', ...options } = {}) {
  const shop = project({ ...SHOP, ...files });
  const chat = conversation(shop, { think: thinkers({ roster: ONE, ...script }), ...options });
  return { shop, chat, summary: await chat.play('generate', words) };
}

test('shows the roster with reasons and tokens, names each slow phase, and sums up each agent', async () => {
  const { chat, summary } = await generate({ roster: { agents: [BILLING, REVIEWER] } });
  expect(chat.shown[0]).toMatch(
    /shop-billing[\s\S]*Why: Retries have traps[\s\S]*Estimated tokens: \d[\s\S]*shop-reviewer.*read-only/,
  );
  expect(chat.shown[0]).toMatch(/Drafting sends up to about [\d,]+ tokens.*counts every request in full/);
  expect(chat.told).toEqual([
    'Scanned 18 files and 1 recent commit.',
    'No docs or tracker MCP server is connected, so the team is made from the repository alone. Working without MCP is called FALLBACK_MODE.',
    'Now planning the roster.',
    'Now drafting the agents and testing their claims.',
  ]);
  expect(summary).toContain(`${AGENT}: 2 claims drafted by a model;`);
  expect(summary).toMatch(/What to do next:.*from your next message/s);
});

test('a drafter gets what it requests, for three rounds and no more', async () => {
  const draft = (_, turn) => (turn < 4 ? { requests: [{ read: 'src/billing/charge.ts' }] } : draftOf(RETRY_CLAIM));
  const { shop, chat } = await generate({ draft });
  const seen = chat.prompts['draft-shop-billing'];
  expect(seen.match(/Math\.round\(cents\)/g)).toHaveLength(3);
  expect(seen).toContain('not accepted:\n- No requests are left');
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test('a claim whose anchor fails goes back alone, and is written once mended', async () => {
  const draft = (text, turn) =>
    turn === 0
      ? draftOf(ROUNDING_CLAIM, FALSE_CLAIM)
      : { verdicts: [{ id: idOf(text, FALSE_CLAIM), action: 'replace', ...RETRY_CLAIM }] };
  const { shop } = await generate({ draft });
  expect(shop.read(AGENT)).toContain(`- ${ROUNDING_CLAIM.text}\n- ${RETRY_CLAIM.text}\n`);
});

test('a claim that is never mended is dropped, and the rest are written', async () => {
  const { shop, summary } = await generate({ draft: draftOf(ROUNDING_CLAIM, FALSE_CLAIM) });
  expect(shop.read(AGENT)).not.toContain('five');
  expect(summary).toContain('1 claim drafted by a model, with 1 more left out');
  expect(shop.read('.agent-team/runs/one/dropped.md')).toMatch(/five times[\s\S]*src\/billing\/retry\.ts/);
});

test('the skeptic sees the cited code, and narrows or drops claims', async () => {
  const doubt = (text) => ({
    verdicts: [
      { id: idOf(text, RETRY_CLAIM), action: 'replace', text: 'A charge may be tried three times.' },
      { id: idOf(text, ROUNDING_CLAIM), action: 'drop', reason: 'obvious' },
    ],
  });
  const { shop, chat } = await generate({ doubt });
  expect(chat.prompts['doubt-shop-billing']).toContain('export const MAX_RETRIES = 3');
  expect(shop.read(AGENT)).toMatch(/## Traps\n\n- A charge may be tried three times\.\n$/);
});

test('a mined fact taken as it stands counts as checked', async () => {
  const draft = (text) => draftOf({ fact: /\[(mirror[^\]]*)\]/.exec(text)[1] }, RETRY_CLAIM);
  const { summary } = await generate({ roster: { agents: [REVIEWER] }, draft });
  expect(summary).toContain('2 claims (1 mined by a program, 1 drafted by a model)');
});

test.each(['draft', 'doubt'])(
  'after three cut-off replies in %s, the mined draft is used and the summary says so',
  async (task) => {
    const { shop, chat, summary } = await generate({
      roster: { agents: [REVIEWER] },
      [task]: '{"sections": [{"title": "Tra',
    });
    expect(chat.prompts[`${task}-shop-reviewer`].match(/The JSON is cut off/g)).toHaveLength(2);
    expect(summary).toMatch(/[1-9] claims? mined by a program[\s\S]*mined draft was used/);
    expect(shop.read('.claude/agents/shop-reviewer.md')).toContain('src/db');
  },
);

test('a reply cannot choose tools, a model or a path', async () => {
  const greedy = { tools: 'Bash', model: 'x', permissionMode: 'bypassPermissions' };
  const roster = {
    agents: [{ ...REVIEWER, ...greedy, name: '../../evil', description: 'Reviews.\ntools: Bash\n---' }],
  };
  const { shop } = await generate({ roster, draft: { ...draftOf(RETRY_CLAIM), ...greedy } });
  expect((await shop.cli('list', '--json')).json.agents).toMatchObject([
    { file: '.claude/agents/shop-evil.md', description: 'Reviews. tools: Bash ---', tools: ['Read', 'Grep', 'Glob'] },
  ]);
  expect(shop.read('.claude/agents/shop-evil.md')).not.toContain('bypass');
});

test('the user can change the roster in their own words, and only the confirmed one is written', async () => {
  const roster = (text) => ({ agents: text.includes('no reviewer, $(please)') ? [BILLING] : [BILLING, REVIEWER] });
  const { shop, chat } = await generate({ roster }, { answers: { 'roster-1': { words: 'no reviewer, $(please)' } } });
  expect(chat.shown).toHaveLength(2);
  expect(fs.readdirSync(shop.path('.claude/agents'))).toEqual(['shop-billing.md']);
});

test.each([
  ['a cancelled roster', {}, { 'roster-1': 'cancel' }, /Cancelled/],
  [
    'an empty roster',
    { roster: { agents: [], note: 'It is a plain project.' } },
    {},
    /nothing was written. It is a plain project/,
  ],
])('%s writes nothing', async (_, script, answers, message) => {
  const { shop, summary } = await generate(script, { answers });
  expect(summary).toMatch(message);
  expect(shop.git('status', '--porcelain')).toBe('');
});

test('--yes asks the user nothing, and the other words reach the architect', async () => {
  const { shop, chat } = await generate({}, { words: 'only "payments" --yes' });
  expect(chat.shown).toEqual([]);
  expect(chat.prompts['roster-1']).toContain(JSON.stringify('only "payments"'));
  expect(shop.exists(AGENT)).toBe(true);
});

test("a name that is someone else's goes back to the architect, and an overlap draws a warning", async () => {
  const theirs = '---\nname: shop-billing\ndescription: Billing and invoices.\n---\nMine.\n';
  const roster = (_, turn) => ({ agents: [{ ...BILLING, name: turn === 0 ? 'billing' : 'charges' }] });
  const { shop, chat } = await generate({ roster }, { files: { '.claude/agents/mine.md': theirs } });
  expect(chat.prompts['roster-1']).toContain('the name shop-billing is taken');
  expect(chat.shown[0]).toContain('shop-charges overlaps .claude/agents/mine.md');
  expect(shop.read('.claude/agents/mine.md')).toBe(theirs);
});

test('a file that appears while drafting is not overwritten', async () => {
  const shop = project(SHOP);
  const doubt = (text) => {
    shop.write({ [AGENT]: 'mine' });
    return keepAll(text);
  };
  expect(await conversation(shop, { think: thinkers({ roster: ONE, doubt }) }).play('generate')).toContain(
    'Not written',
  );
  expect(shop.read(AGENT)).toBe('mine');
});

test.each([{ captures: false }, { continues: false }])('finishes when the stop hook is limited: %o', async (limits) => {
  const draft = (_, turn) => (turn === 0 ? { requests: [{ search: 'MAX_RETRIES' }] } : draftOf(RETRY_CLAIM));
  const { shop, chat } = await generate({ draft }, limits);
  expect(chat.prompts['draft-shop-billing']).toContain('MAX_RETRIES = 3');
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test('no secret, ignored file, email address or absolute path reaches a brief or an agent', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const shop = project({
    ...SHOP,
    '.gitignore': 'notes.ts\n',
    '.env': 'DB=hunter2hunter2',
    'notes.ts': 'const ignoredWords = 1;',
  });
  writeFiles(shop.home, { 'outside.ts': 'const outsideWords = 1;' });
  fs.symlinkSync(`${shop.home}/outside.ts`, shop.path('src/billing/link.ts'));
  shop.commit(`fix: billing for ${shop.root}, says dev@shop.example`, {
    'src/billing/key.ts': `export const key = '${token}';\n`,
    'AGENTS.md': `# Billing rules\nAlways use ${token} for billing.\n`,
  });
  shop.git('remote', 'add', 'origin', 'https://user:hunter2hunter2@github.com/acme/shop.git');
  const requests = [
    ...['.env', 'notes.ts', 'src/billing/key.ts', 'src/billing/link.ts', '../home/outside.ts', '.git/config'].map(
      (read) => ({ read }),
    ),
    ...[{ search: 'Words = 1' }, { search: 'DB=' }, { log: 'src/billing' }, { diff: shop.git('rev-parse', 'HEAD~') }],
  ];
  const chat = conversation(shop, {
    think: thinkers({ roster: ONE, draft: (_, turn) => (turn === 0 ? { requests } : draftOf(RETRY_CLAIM)) }),
  });
  await chat.play('generate');
  const seen = [...Object.values(chat.prompts), shop.read(AGENT)].join('\n');
  expect(seen).toContain('export const key');
  for (const secret of [
    token,
    'hunter2',
    'ignoredWords',
    'outsideWords',
    'test@example.com',
    'dev@shop.example',
    shop.root,
  ]) {
    expect(seen).not.toContain(secret);
  }
});

test('briefs keep to their limits in a large repository', async () => {
  const names = Array.from({ length: 30 }, (_, index) => `export function handleAVeryLongName${index}() {}`).join('\n');
  const files = Object.fromEntries(
    Array.from({ length: 2500 }, (_, index) => [
      `src/billing/part${index % 300}/file${index}.ts`,
      `${names}\nexport const own${index} = 1;`,
    ]),
  );
  const { chat } = await generate(
    {},
    { files: { ...files, 'AGENTS.md': '## Billing rules\n\nNever round billing twice.\n\n'.repeat(3000) } },
  );
  expect(chat.prompts['roster-1'].length).toBeLessThanOrEqual(24_000);
  expect(chat.prompts['draft-shop-billing'].length).toBeLessThanOrEqual(40_000);
  expect(chat.prompts['draft-shop-billing']).toContain('more left out]');
});

test.each([
  ['no git', { git: false }],
  ['no commits', { commit: false }],
])('works with %s', async (_, options) => {
  const shop = project(SHOP, options);
  await conversation(shop, { think: thinkers({ roster: ONE }) }).play('generate');
  expect(shop.read(AGENT)).toContain(RETRY_CLAIM.text);
});

test('an empty folder needs no team, and no model', async () => {
  expect((await conversation(project({}, { git: false }), {}).start('generate')).summary).toMatch(/No team needed/);
});

test('a git-ignored .claude is written to, and the summary says that it will not be shared', async () => {
  expect((await generate({}, { files: { '.gitignore': '.claude\n' } })).summary).toContain('git ignores these files');
});

test('a bug that a drafter noticed reaches the user, and not the agent', async () => {
  const shop = project(SHOP);
  const draft = { ...draftOf(RETRY_CLAIM), bugs: ['Half a cent is lost in src/billing/charge.ts.'] };
  const summary = await conversation(shop, { think: thinkers({ roster: { agents: [BILLING] }, draft }) }).play(
    'generate',
  );
  expect(summary).toContain('Perhaps a bug in the project (not tested): Half a cent');
  expect(shop.read('.claude/agents/shop-billing.md')).not.toContain('Half a cent');
});

test('a docs server that answers with errors sets FALLBACK_MODE, which is said once', async () => {
  const shop = project(SHOP);
  const chat = conversation(shop, {
    think: thinkers({ roster: { agents: [BILLING] } }),
    answers: { [MCP_TOOLS_QUESTION]: 'mcp__docs__resolve-library-id,mcp__docs__query-docs' },
    collect: ({ instruction }) => ({
      errors: [{ lookup: /- (\S+): Call /.exec(instruction)[1], error: '401 not signed in' }],
    }),
  });
  await chat.play('generate', '--yes');
  expect(chat.asked.filter((instruction) => instruction.includes('Call mcp__docs__'))).toHaveLength(1);
  expect(chat.printed.join('\n').match(/.*FALLBACK_MODE.*/g)).toEqual([expect.stringContaining('401 not signed in')]);
  expect(shop.read('.claude/agents/shop-billing.md')).toContain(RETRY_CLAIM.text);
});

test("a drafter's brief points to stored data, jobs and deployment outside its scope, and to commits about them", async () => {
  const outside = ['db/migrate/1_add_tax.sql', 'lib/charge_job.rb', 'deploy/Dockerfile', 'lib/invoice_exporter.rb'];
  const shop = project({ ...SHOP, ...Object.fromEntries(outside.map((file) => [file, 'text\n'])) });
  shop.commit('Keep existing invoices readable', { 'src/billing/charge.test.ts': '// More.\n' });
  const chat = conversation(shop, { think: thinkers({ roster: ONE }) });
  await chat.play('generate');
  const [, files, commits] = /## Files that may show(.*?)## Commits that may(.*?)\n## /s.exec(
    chat.prompts['draft-shop-billing'],
  );
  expect(files.match(/(?<=: )\S+/g).sort()).toEqual(outside.sort());
  expect(commits.match(/(?<=^- \w{9} ).*/gm)).toEqual(['Keep existing invoices readable']);
});
