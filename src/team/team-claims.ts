import type { Claim } from '../claims/claim.js';
import { agentPath } from '../repo/layout.js';
import { type ClaimPlace, type Located, type LocatedAgent, locateAgents, locateClaims } from './merge/locate.js';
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
export function teamFiles(plan: TeamPlan, team: Team): TeamFiles {
  const created = plan.createdRecords;
  const newAgents = created.flatMap((record): LocatedAgent[] => {
    if (record.kind !== 'agent') return [];
    const text = record.lines.join('\n');
    return [{ record, state: 'present', file: agentPath(record.name), text, claims: locateClaims(record, text) }];
  });
  const shared = [...team.shared, ...created.filter((record) => record.kind === 'skill')];
  return {
    agents: [...locateAgents(team).flatMap((agent) => agentAfter(plan, agent) ?? []), ...newAgents],
    skills: openSharedSkills(plan, { ...team, shared }),
  };
}

/** Every claim of the team that the user has not deleted. */
export function teamClaims({ agents, skills }: TeamFiles): TeamClaim[] {
  return [...agents, ...skills].flatMap((located) => {
    if (located.state !== 'present') return [];
    const { file, record, claims } = located;
    return claims.flatMap((found) => (found.state === 'deleted' ? [] : { ...found, file, record }));
  });
}
