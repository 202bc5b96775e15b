import { estimateTokenCount } from 'tokenx';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { recordPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { projectName } from '../../scan/ecosystems/index.js';
import { isInertInSkill, renderSharedSkill } from '../../targets/claude/render/wiring.js';
import type { SkillContent } from '../../targets/target.js';
import { today } from '../create/new-agent.js';
import { prefixedName } from '../names.js';
import { openSharedSkills } from '../open-agents.js';
import type { Team } from '../read-team.js';
import type { AgentRecord } from '../record.js';
import type { TeamPlan } from '../team-plan.js';
import { isFreeForSkill } from './skill-names.js';

const MAX_PRELOADED_TOKENS = 5000;
const FEWEST_CLAIMS = 3;
const LARGEST_SHARED_PART = 2 / 3;
/** A skill's description stands in every conversation, so a few short repeats are cheaper as they are. */
const FEWEST_REPEATED_TOKENS = 80;

/** A skill, and the new agents that preload it in place of having its claims. */
export interface Sharing {
  skill: string;
  claims: Claim[];
  agents: AgentRecord[];
  /** Set when the skill does not exist yet. */
  created?: SkillContent;
}

const tokensIn = (claims: Claim[]): number => estimateTokenCount(claims.map(({ text }) => `- ${text}\n`).join(''));

/** A recipe's steps stay together in their agent. */
const movable = ({ sections }: AgentRecord): Claim[] =>
  claimsOf(sections.filter(({ ordered }) => !ordered)).filter(({ text }) => isInertInSkill(text));

/** An agent may preload the skill if it had every one of these claims, and keeps a fair part of its own. */
function canPreload(agent: AgentRecord, claims: Claim[]): boolean {
  const own = new Set(movable(agent).map(({ text }) => text));
  return (
    claims.every(({ text }) => own.has(text)) && claims.length <= claimsOf(agent.sections).length * LARGEST_SHARED_PART
  );
}

/**
 * The claims whose move into one skill saves the most repeats. It takes two specialists: a reviewer repeats their rules by
 * design, and those belong with the specialist.
 */
function mostRepeatedClaims(agents: AgentRecord[]): Omit<Sharing, 'skill'> | undefined {
  const specialists = agents.filter(({ role }) => role === 'specialist');
  const has = (agent: AgentRecord, { text }: Claim) => movable(agent).some((claim) => claim.text === text);
  const groups = specialists.flatMap(movable).map((claim) => specialists.filter((agent) => has(agent, claim)));
  const candidates = groups.flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return [];
    const claims = movable(first).filter((claim) => others.every((agent) => has(agent, claim)));
    while (
      estimateTokenCount(renderSharedSkill(contentOf(LONGEST_NAME, sectionsOf(first, claims)))) > MAX_PRELOADED_TOKENS
    )
      claims.pop();
    const sharers = agents.filter((agent) => canPreload(agent, claims));
    if (sharers.filter(({ role }) => role === 'specialist').length < 2) return [];
    return [{ claims, agents: sharers, saved: tokensIn(claims) * (sharers.length - 1) }];
  });
  return candidates
    .filter(({ claims, saved }) => claims.length >= FEWEST_CLAIMS && saved >= FEWEST_REPEATED_TOKENS)
    .sort((a, b) => b.saved - a.saved)[0];
}

const sectionsOf = ({ sections }: AgentRecord, claims: Claim[]): Section[] =>
  mapClaims(sections, (claim) => claims.find(({ text }) => text === claim.text)).map(({ title, claims }) => ({
    title: isInertInSkill(title) ? title : 'Also',
    ordered: false,
    claims,
  }));

const LONGEST_NAME = 'x-'.repeat(32);
const DESCRIPTION = "Facts that several of this project's agents preload.";
const contentOf = (name: string, sections: Section[]): SkillContent => ({
  name,
  description: DESCRIPTION,
  sections,
  generatedAt: today(),
});

/** A team has one shared skill. It is made with the first agents that earn it, and later ones join it where it fits them. */
export function shareClaims(files: TeamPlan, repo: Repo, team: Team, agents: AgentRecord[]): Sharing | undefined {
  const [existing] = openSharedSkills(files, team);
  if (existing) {
    if (existing.state !== 'present') return undefined;
    const claims = claimsOf(existing.record.sections);
    const sharers = agents.filter((agent) => claims.length > 0 && canPreload(agent, claims));
    return { skill: existing.record.name, claims, agents: sharers };
  }
  const common = mostRepeatedClaims(agents);
  const first = common?.agents.find(({ role }) => role === 'specialist');
  if (!common || !first) return undefined;
  const name = ['shared', 'shared-claims']
    .map((part) => prefixedName(repo.settings.prefix ?? projectName(repo), part))
    .filter((each) => files.read(recordPath(each)) === null && !agents.some((agent) => agent.name === each))
    .find((each) => isFreeForSkill(files, team, each));
  if (name === undefined) return undefined;
  const created = contentOf(name, sectionsOf(first, common.claims));
  return { skill: name, claims: common.claims, agents: common.agents, created };
}
