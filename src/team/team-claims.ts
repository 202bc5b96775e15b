import type { Claim } from '../claims/claim.js';
import { type ClaimPlace, type Located, type LocatedAgent, locateAgents } from './merge/locate.js';
import { agentAfter, openSharedSkills } from './open-agents.js';
import type { Team } from './read-team.js';
import type { SkillRecord, TeamRecord } from './record.js';
import type { TeamPlan } from './team-plan.js';

/** Each of a team's records, with its file. */
export interface TeamFiles {
  agents: LocatedAgent[];
  skills: Array<Located<SkillRecord>>;
}

/** A claim as the user's file now words it, with the file and the record that hold it. */
export type TeamClaim = ClaimPlace & { claim: Claim; file: string; record: TeamRecord };

/** The team's files as a plan would leave them. With an empty plan, they are as they stand. */
export const teamFiles = (plan: TeamPlan, team: Team): TeamFiles => ({
  agents: locateAgents(team).map((agent) => agentAfter(plan, agent) ?? agent),
  skills: openSharedSkills(plan, team),
});

/** Every claim of the team that the user has not deleted. */
export function teamClaims({ agents, skills }: TeamFiles): TeamClaim[] {
  return [...agents, ...skills].flatMap((located) => {
    if (located.state !== 'present') return [];
    const { file, record, claims } = located;
    return claims.flatMap((found) => (found.state === 'deleted' ? [] : { ...found, file, record }));
  });
}
