import { sectionsFrom } from '../../src/claims/sections.js';
import { applyChanges } from '../../src/store/apply.js';
import { planNewAgents } from '../../src/team/create/plan-agents.js';
import { readTeam } from '../../src/team/read-team.js';
import { findingsLeft, planRepairs } from '../../src/team/repair/repair-team.js';
import { editing } from './editing.js';
import { project } from './project.js';
import { BILLING, RETRY_CLAIM, ROUNDING_CLAIM, SHOP } from './shop.js';
import { CHARGE_CLAIM } from './team.js';

export const SHARED_SKILL = '.claude/skills/shop-shared/SKILL.md';
export const SHARED_RULE = '.claude/rules/shop-shared.md';
export const RECIPE_SKILL = '.claude/skills/add-table/SKILL.md';
export const DB_RULE = '.claude/rules/shop-db.md';
export const DB_AGENT = '.claude/agents/shop-db.md';
export const GUARD = '.claude/hooks/agent-team-guard.cjs';
export const GUARD_SETTING = { '.claude/agent-team.yaml': 'commitGuard: true\n' };

const about = (path, text) => ({ text, anchors: [{ path }] });

export const SHARED_CLAIMS = [
  about(
    'tools/gen.js',
    'The client is written by `tools/gen.js`, which prints no error when the schema is malformed, so read what it wrote before you commit.',
  ),
  about(
    'package.json',
    'The tests need no database, so a green run says nothing about whether a query is valid in any of the three dialects.',
  ),
  about(
    'src/api/client.gen.ts',
    'The client caches each answer for a minute, so a test that changes a row and reads it back has to make a new client.',
  ),
];
export const STEPS = ['mysql', 'postgres', 'sqlite'].map((driver) =>
  about(`src/db/${driver}`, `Add the table for ${driver}.`),
);
const COMMON = { title: 'Everywhere', claims: SHARED_CLAIMS };

export const DB = { ...BILLING, name: 'db', description: 'Changes tables.', domains: ['schema'], scope: ['src/db/**'] };
export const DB_SECTIONS = [{ title: 'Schema change', ordered: true, skill: 'add-table', claims: STEPS }, COMMON];
export const BILLING_SECTIONS = [{ title: 'Traps', claims: [RETRY_CLAIM, ROUNDING_CLAIM, CHARGE_CLAIM] }, COMMON];

export const drafted = (profile, sections) => ({
  profile: { ...profile, name: `shop-${profile.name}` },
  sections: sectionsFrom(sections, () => 'inferred'),
  dropped: [],
  notes: [],
});

/** The shop with a committed team, delivered as a run delivers one: by default, two agents that share claims, one with a recipe. */
export async function wiredShop(files = {}, agents = [drafted(BILLING, BILLING_SECTIONS), drafted(DB, DB_SECTIONS)]) {
  const shop = project({ ...SHOP, ...files });
  const self = {
    ...shop,
    ...editing(shop),
    async deliver(some) {
      const { plan, reports } = planNewAgents(await shop.open(), readTeam(shop.root), some, {
        facts: () => [],
        sources: [],
      });
      await applyChanges(shop.root, plan.changes, 'generate');
      return reports;
    },
    async refresh(only = undefined) {
      const { changes, notes } = await planRepairs(await shop.open(), readTeam(shop.root), { only });
      return { written: await applyChanges(shop.root, changes, 'refresh'), notes };
    },
    findings: async () => findingsLeft(await shop.open(), readTeam(shop.root)),
    teamFiles: () => shop.git('ls-files', '-co', '--exclude-standard', '.claude').split('\n').filter(shop.exists),
  };
  const reports = await self.deliver(agents);
  shop.commit('Add the team');
  return { ...self, reports };
}
