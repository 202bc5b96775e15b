import { estimateTokenCount } from 'tokenx';
import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import type { Repo } from '../../repo/repo.js';
import { projectName } from '../../scan/ecosystems/index.js';
import { isInertInSkill, renderSharedSkill } from '../../targets/claude/render/wiring.js';
import { today } from '../create/new-agent.js';
import { prefixedName } from '../names.js';
import type { Team } from '../read-team.js';
import { type AgentRecord, FORMAT_VERSION, recordPath, serialiseRecord } from '../record.js';
import { openSharedSkills } from './shared-skills.js';
import { isFreeForSkill, skillPath } from './skill-names.js';

export const MAX_PRELOADED_TOKENS = 5000;
const FEWEST_CLAIMS = 3;
const LARGEST_SHARED_PART = 2 / 3;
/** A skill's description stands in every conversation, so a few short repeats are cheaper as they are. */
const FEWEST_REPEATED_TOKENS = 80;

/** A skill, and the new agents that preload it in place of having its claims. */
export interface Sharing {
  skill: string;
  claims: Claim[];
  agents: AgentRecord[];
}

const tokensIn = (claims: Claim[]): number => estimateTokenCount(claims.map(({ text }) => `- ${text}\n`).join(''));

/** A recipe's steps stay together in their agent. */
const movable = ({ sections }: AgentRecord): Claim[] =>
  claimsOf(sections.filter(({ ordered }) => !ordered)).filter(({ text }) => isInertInSkill(text));

/** An agent gets no claim that it did not have, and is not left hollow. */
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
function commonGround(agents: AgentRecord[]): Omit<Sharing, 'skill'> | undefined {
  const specialists = agents.filter(({ role }) => role === 'specialist');
  const has = (agent: AgentRecord, { text }: Claim) => movable(agent).some((claim) => claim.text === text);
  const groups = specialists.flatMap(movable).map((claim) => specialists.filter((agent) => has(agent, claim)));
  const candidates = groups.flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return [];
    const claims = movable(first).filter((claim) => others.every((agent) => has(agent, claim)));
    while (estimateTokenCount(render(LONGEST_NAME, sectionsOf(first, claims))) > MAX_PRELOADED_TOKENS) claims.pop();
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
const render = (name: string, sections: Section[]): string => renderSharedSkill(name, DESCRIPTION, sections, today());

/** A team has one shared skill. It is made with the first agents that earn it, and later ones join it where it fits them. */
export function shareClaims(files: PlannedFiles, repo: Repo, team: Team, agents: AgentRecord[]): Sharing | undefined {
  const [existing] = openSharedSkills(repo.root, team);
  if (existing) {
    if (existing.state !== 'present') return undefined;
    const claims = claimsOf(existing.record.sections);
    const sharers = agents.filter((agent) => claims.length > 0 && canPreload(agent, claims));
    return { skill: existing.record.name, claims, agents: sharers };
  }
  const common = commonGround(agents);
  const first = common?.agents.find(({ role }) => role === 'specialist');
  if (!common || !first) return undefined;
  const name = ['shared', 'shared-claims']
    .map((part) => prefixedName(repo.settings.prefix ?? projectName(repo), part))
    .filter((each) => files.read(recordPath(each)) === null && !agents.some((agent) => agent.name === each))
    .find((each) => isFreeForSkill(files, team, each));
  if (name === undefined) return undefined;
  const sections = sectionsOf(first, common.claims);
  const text = render(name, sections);
  const record: AgentRecord = {
    formatVersion: FORMAT_VERSION,
    kind: 'skill',
    name,
    description: DESCRIPTION,
    // Its claims are mined and redrafted as those of a specialist for the whole project.
    role: 'specialist',
    domains: [],
    scope: [],
    model: 'inherit',
    generatedAt: today(),
    sections,
    tombstones: [],
    lines: text.split('\n'),
  };
  files.write(skillPath(name), text);
  files.write(recordPath(name), serialiseRecord(record));
  return { skill: name, claims: common.claims, agents: common.agents };
}
