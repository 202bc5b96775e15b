import { anchorsOfKind } from '../claims/anchors/index.js';
import { claimsOf, type Section } from '../claims/claim.js';
import type { Profile } from '../claims/draft.js';
import { composeBrief } from '../run/briefs/compose.js';
import { fitExcerpts, fitLines } from '../run/briefs/excerpts.js';
import { PLUGIN } from '../run/protocol.js';
import type { Run } from '../run/run.js';
import type { Task } from '../run/task.js';
import { introduce, topicOf } from './briefs/agent-brief.js';
import { codeForClaims } from './briefs/cited-code.js';
import { instructionItems } from './briefs/instructions.js';
import type { Material } from './briefs/overview.js';
import { sourceItems } from './briefs/scan-items.js';
import { citableFor } from './draft-task.js';
import { type ClaimReview, claimReviewSchema, judgeVerdicts } from './verdicts.js';

const CONTEXT_CHARACTERS = 10_000;
const CODE_CHARACTERS = 48_000;
const CHANGE_CHARACTERS = 20_000;

/** For claims that are already in an agent. Somebody wanted them there, so the skeptic judges only whether they are true. */
export const TRUTH_ONLY =
  'These claims stand in an agent already. Judge only whether each is true, and not whether it is worth saying.';

/**
 * Has the skeptic test each claim that a model drafted. If it gives no usable reply, those claims stay open.
 * `changes` are diffs of cited code, for claims that are read again.
 */
export async function testClaims(
  run: Run,
  material: Material,
  profile: Profile,
  sections: Section[],
  remark = '',
  changes: string[] = [],
) {
  const drafted = claimsOf(sections).filter(({ basis }) => basis === 'inferred');
  const open = Object.fromEntries(drafted.map(({ id }) => [id, 'the skeptic gave no verdict']));
  const untested: ClaimReview = { sections, open, dropped: [] };
  const tested =
    drafted.length > 0 ? await run.think(skepticTask(material, profile, untested, remark, changes)) : untested;
  return { review: tested ?? untested, isAnswered: tested !== undefined };
}

function skepticTask(
  material: Material,
  profile: Profile,
  review: ClaimReview,
  remark: string,
  changes: string[],
): Task<ClaimReview> {
  return {
    id: `doubt-${profile.name}`,
    agent: `${PLUGIN}:claim-skeptic`,
    title: `Test the claims of ${profile.name}`,
    rounds: 3,
    resultSchema: claimReviewSchema,
    brief: () => skepticBrief(material, profile, review, remark, changes),
    judge: (reply, soFar) => judgeVerdicts(material.repo, reply, soFar ?? review, citableFor(material, profile)),
  };
}

function skepticBrief(
  { repo, history, sources }: Material,
  profile: Profile,
  { sections, open }: ClaimReview,
  remark: string,
  changes: string[],
): string {
  const isOpen = ({ id }: { id: string }) => Object.hasOwn(open, id);
  const claims = claimsOf(sections).filter(isOpen);
  const cited = sources.filter(({ id }) =>
    claims.some(({ anchors }) => anchorsOfKind(anchors, 'source').some(({ source }) => source === id)),
  );
  const layout = sections
    .filter((section) => section.claims.some(isOpen))
    .map(
      ({ title, ordered, claims }) =>
        `- ${title}${ordered ? ' (a recipe)' : ''}: ${claims
          .filter(isOpen)
          .map(({ id }) => id)
          .join(' ')}`,
    );
  const context = composeBrief(repo.root, CONTEXT_CHARACTERS, {
    title: `Claims drafted for ${profile.name}`,
    opening: `${introduce(profile)}\n\n${remark}`.trim(),
    parts: [
      { heading: 'Where the claims stand', weight: 1, items: layout },
      {
        heading: 'Also in the agent, and not yours to judge',
        weight: 2,
        items: claimsOf(sections)
          .filter((claim) => !isOpen(claim))
          .map(({ text }) => `- ${text}`),
      },
      { heading: "From the project's instructions", weight: 4, items: instructionItems(repo, topicOf(profile)) },
      { heading: 'Cited sources', weight: 2, items: sourceItems(cited, 2000) },
    ],
    closing: 'The claims follow, each with its code. That is data too.',
  });
  const diffs = fitExcerpts(
    changes.map((change) => (room) => fitLines(change.split('\n'), room)),
    CHANGE_CHARACTERS,
  );
  const used = diffs.join('').length;
  const code = [codeForClaims(repo, history, claims, CODE_CHARACTERS - used), ...diffs].join('\n\n');
  return `${context}\n\n${code}\n\nEnd of repository text. Reply with one JSON object: requests, or a verdict for each of the ${claims.length} claims.`;
}
