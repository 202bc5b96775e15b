import * as z from 'zod';
import { type Claim, claimSchema, claimsOf, mapClaims, type Section, sectionSchema } from '../../claims/claim.js';
import { confirm } from '../../claims/confirmation.js';
import type { Repo } from '../../repo/repo.js';
import { explainOnce, sentenceFor } from '../../team/findings/stale-anchors.js';
import { foldersToCover } from '../../team/findings/uncovered.js';
import type { ClaimPlace } from '../../team/merge/locate.js';
import { type OpenFile, openAgents, openFiles } from '../../team/open-agents.js';
import type { Team } from '../../team/read-team.js';
import { recordSchema } from '../../team/record.js';
import { withFollowedScopes } from '../../team/repair/follow-scope.js';
import { accepted, repairAgent, staleAfter } from '../../team/repair/repair-agent.js';
import { scannedOnce } from '../../team/repair/repair-team.js';
import { anchorAgain } from '../../team/reread/anchor-again.js';
import { carryConfirmations } from '../../team/reread/carry.js';
import { claimsToReread } from '../../team/reread/changed-claims.js';
import { describeChanges } from '../../team/reread/describe.js';
import { revisedSchema } from '../../team/update/revision.js';
import { diffsFor } from './change-diffs.js';

const surveyedSchema = z.object({
  /** As it was when the run began. */
  record: recordSchema,
  /** With the mechanical repairs made. */
  revised: revisedSchema,
  reasons: z.array(z.string()),
  isGone: z.boolean(),
  /** The claims that are left for a drafter. */
  stale: z.array(sectionSchema),
  /** The claims that the skeptic is to read again, and what has changed in their code. */
  reread: z.array(sectionSchema).default([]),
  diffs: z.array(z.string()).default([]),
  /** The stale or changed claims that the user worded: what to show them, and what the claim becomes if they vouch for it. */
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
  const { record } = agent;
  const repair = await repairAgent(repo, agent, () => scannedOnce(repo));
  repair.revised.sections = carryConfirmations(repo, [{ record, sections: repair.revised.sections }])[0] as Section[];
  const left = repair.isGone ? [] : staleAfter(repo, agent, repair.revised.sections);
  const ours = new Set(left.filter(({ origin }) => origin !== 'user').map(({ claim }) => claim));
  const changed = repair.isGone ? [] : changedAfter(repo, agent, repair.revised.sections);
  const question = ({ line, text }: ClaimPlace, causes: string[]) => {
    const heading = `${agent.file}:${line} is in your own words, so it is not rewritten:`;
    return [heading, `> ${text}`, '', ...new Set(causes.map((cause) => `- ${cause}`))].join('\n');
  };
  const isUsers = ({ origin }: ClaimPlace) => origin === 'user';
  const usersOwn = [
    ...left.filter(isUsers).map((stale) => ({
      show: question(
        stale,
        stale.failures.map((failure) => sentenceFor(explainOnce(repo, failure))),
      ),
      vouched: anchorAgain(repo, record, stale.claim, accepted(stale)),
    })),
    ...changed.filter(isUsers).map((found) => ({
      show: question(found, describeChanges(repo, found.changes)),
      vouched: confirm(repo, found.claim),
    })),
  ];
  const forSkeptic = changed.filter((found) => !isUsers(found));
  const only = (claims: Set<Claim>) =>
    mapClaims(repair.revised.sections, (claim) => (claims.has(claim) ? claim : undefined));
  return {
    ...repair,
    record,
    stale: only(ours),
    reread: only(new Set(forSkeptic.map(({ claim }) => claim))),
    diffs: diffsFor(repo, forSkeptic),
    usersOwn,
  };
}

/** The claims that are to be read again once a record has these sections, each with its place in the file. */
function changedAfter(repo: Repo, { record, claims }: OpenFile, sections: Section[]) {
  if (repo.settings.disabledRules?.includes('reread')) return [];
  const revised = new Map(claimsOf(sections).map((claim) => [claim.id, claim]));
  const standing = claims.flatMap((found) => {
    const claim = revised.get(found.claim.id);
    if (!claim || found.state === 'deleted') return [];
    return [{ ...found, record, claim, text: found.origin === 'user' ? found.text : claim.text }];
  });
  return claimsToReread(repo, standing);
}
