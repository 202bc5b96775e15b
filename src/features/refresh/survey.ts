import * as z from 'zod';
import { claimSchema, mapClaims, sectionSchema } from '../../claims/claim.js';
import type { Repo } from '../../repo/repo.js';
import { explainOnce, sentenceFor } from '../../team/findings/stale-anchors.js';
import { foldersToCover } from '../../team/findings/uncovered.js';
import { type OpenFile, openAgents, openFiles } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { recordSchema } from '../../team/record.js';
import { withFollowedScopes } from '../../team/repair/follow-scope.js';
import { accepted, repairAgent, staleAfter } from '../../team/repair/repair-agent.js';
import { scannedOnce } from '../../team/repair/repair-team.js';
import { revisedSchema } from '../../team/update/revision.js';

const surveyedSchema = z.object({
  /** As it was when the run began. */
  record: recordSchema,
  /** With the mechanical repairs made. */
  revised: revisedSchema,
  reasons: z.array(z.string()),
  isGone: z.boolean(),
  /** The claims that are left for a drafter. */
  stale: z.array(sectionSchema),
  /** The stale claims that the user worded: what to show them, and what the claim becomes if they vouch for it. */
  usersOwn: z.array(z.object({ show: z.string(), vouched: claimSchema })),
});

export const surveySchema = z.object({ agents: z.array(surveyedSchema), uncovered: z.array(z.string()) });

export type Surveyed = z.infer<typeof surveyedSchema>;
type Survey = z.infer<typeof surveySchema>;

/** All that a refresh can find out and repair with no model. */
export async function survey(repo: Repo, team: Team, only: string | undefined): Promise<Survey> {
  const agents: Surveyed[] = [];
  for (const agent of openFiles(repo.root, team)) {
    if (agent.state === 'present' && (only ?? agent.record.name) === agent.record.name)
      agents.push(await surveyAgent(repo, agent));
  }
  if (only !== undefined) return { agents, uncovered: [] };
  return {
    agents,
    uncovered: foldersToCover({ repo, team: withFollowedScopes(repo, team), agents: openAgents(repo.root, team) })
      // One file is worth a note, but not an agent.
      .filter(({ files }) => files.length > 1)
      .map(({ folder }) => folder),
  };
}

async function surveyAgent(repo: Repo, agent: OpenFile): Promise<Surveyed> {
  const repair = await repairAgent(repo, agent, () => scannedOnce(repo));
  const left = repair.isGone ? [] : staleAfter(repo, agent, repair.revised.sections);
  const ours = new Set(left.filter(({ origin }) => origin !== 'user').map(({ claim }) => claim));
  const usersOwn = left
    .filter(({ origin }) => origin === 'user')
    .map((stale) => {
      const causes = new Set(stale.failures.map((failure) => `- ${sentenceFor(explainOnce(repo, failure))}`));
      const heading = `${agent.file}:${stale.line} is in your own words, so it is not rewritten:`;
      return { show: [heading, `> ${stale.text}`, '', ...causes].join('\n'), vouched: accepted(stale) };
    });
  const stale = mapClaims(repair.revised.sections, (claim) => (ours.has(claim) ? claim : undefined));
  return { ...repair, record: agent.record, stale, usersOwn };
}
