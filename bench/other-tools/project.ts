// A small project with a team, exported by the bundled CLI: two specialists that share claims, and a reviewer.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sectionsFrom } from '../../src/claims/sections.js';
import { Repo } from '../../src/repo/repo.js';
import { applyChanges } from '../../src/store/apply.js';

register('../../config/template-loader.ts', import.meta.url);
const { planNewAgents } = await import('../../src/team/create/plan-agents.js');
const { readTeam } = await import('../../src/team/read-team.js');

const CLI = fileURLToPath(new URL('../../scripts/agent-team.mjs', import.meta.url));

/** The text of a file that a claim names in each tool's syntax for loading one. */
export const PRIVATE_TEXT = 'text-that-no-tool-should-load';

export const CLAIMS = {
  billing: 'A charge is tried three times, so it must be idempotent.',
  awkward: `Größe 日本語 keeps ''' and """ and --- and a\\nb, @notes.txt, \${HOME}, {env:HOME} and {file:notes.txt} as text.`,
  handWritten: 'Finance reads the totals on the first of each month.',
  db: 'Old rows have no currency, so a reader must allow for that.',
  review: 'A change to one driver needs the same change in the others.',
  shared: 'The tests need no database, so a green run says nothing about a query.',
};

/** It takes this much to earn a shared skill. */
const SHARED = [
  CLAIMS.shared,
  'The client caches each answer for a minute, so a test that changes a row and then reads it back has to make a new client first, or it will see the row as it was before the change.',
  'The generator prints no error when the schema is malformed, and writes an empty client instead, so read what it wrote before you commit it or hand the work on to someone else.',
];

export const AGENTS = [
  {
    name: 'shop-billing',
    role: 'specialist',
    description: 'Changes invoices --- and retries.',
    scope: ['src/billing/**'],
    claims: [CLAIMS.billing, CLAIMS.awkward],
  },
  {
    name: 'shop-db',
    role: 'specialist',
    description: 'Changes tables and rows.',
    scope: ['src/db/[id]/(rows)/**', 'src/{sql,seed}/**', '!src/sql/old/**'],
    claims: [CLAIMS.db],
  },
  {
    name: 'shop-review',
    role: 'reviewer',
    description: 'Reviews a change for a missed driver.',
    scope: ['**'],
    claims: [CLAIMS.review],
  },
];

/** With `scope`, every agent has that one. */
export async function exportedProject(root: string, scope?: string[]): Promise<string> {
  const files = ['src/billing/retry.ts', 'src/db/[id]/(rows)/row.ts', 'src/sql/a.ts', 'main.go', 'notes.txt'];
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), file === 'notes.txt' ? PRIVATE_TEXT : '// Code.');
  }
  execFileSync('git', ['init', '-q', root]);
  const drafted = AGENTS.map(({ claims, ...profile }) => {
    const own = [...claims, `Nothing else is special about ${profile.name}.`];
    const texts = profile.role === 'specialist' ? [...own, ...SHARED] : own;
    const section = { title: 'Traps', claims: texts.map((text) => ({ text, anchors: [{ path: 'main.go' }] })) };
    const sections = sectionsFrom([section], () => 'inferred');
    return { profile: { ...profile, domains: [], scope: scope ?? profile.scope }, sections, dropped: [], notes: [] };
  });
  const { plan } = planNewAgents(await Repo.open(root), readTeam(root), drafted, { facts: () => [], sources: [] });
  await applyChanges(root, plan.changes, 'generate');
  appendFileSync(join(root, '.claude/agents/shop-billing.md'), `- ${CLAIMS.handWritten}\n`);
  renameSync(join(root, '.claude/agents/shop-review.md'), join(root, '.claude/agents/Second Opinion.md'));
  execFileSync(process.execPath, [CLI, '-C', root, 'export', 'copilot', 'codex', 'gemini', 'opencode', '--yes']);
  return root;
}
