import * as z from 'zod';
import type { Citable } from '../claims/anchors/kind.js';
import { type Claim, claimsOf, droppedSchema, mapClaims, type Section, sectionSchema } from '../claims/claim.js';
import { confirm } from '../claims/confirmation.js';
import { draftClaimSchema } from '../claims/draft.js';
import { admitSections } from '../claims/sections.js';
import { weighClaim } from '../claims/weigh.js';
import type { Repo } from '../repo/repo.js';
import { conform } from '../run/reply.js';
import type { Judgement } from '../run/task.js';

// Drafters and skeptics revise claims in the same form: they keep, replace or drop each one.

const verdictsSchema = z.object({
  verdicts: z.array(
    z.discriminatedUnion('action', [
      z.object({ id: z.string(), action: z.literal('keep') }),
      z.object({ id: z.string(), action: z.literal('drop'), reason: z.string().default('no reason was given') }),
      draftClaimSchema.partial({ anchors: true }).extend({ id: z.string(), action: z.literal('replace') }),
    ]),
  ),
});

export const claimReviewSchema = z.object({
  sections: z.array(sectionSchema),
  /** The claims that still need a sound verdict, and why. */
  open: z.record(z.string(), z.string()),
  dropped: z.array(droppedSchema),
  /** What the drafter took for faults in the project. They are for the user, and never stand in an agent. */
  bugs: z.array(z.string()).optional(),
});

export type ClaimReview = z.infer<typeof claimReviewSchema>;

/** Applies a reply's verdicts to the open claims. What is kept or replaced must pass the anchor checks, or it stays open. */
export function judgeVerdicts(
  repo: Repo,
  reply: unknown,
  before: ClaimReview,
  citable: Citable,
): Judgement<ClaimReview> {
  const parsed = conform(verdictsSchema, reply);
  if (!parsed.ok) return parsed;
  const dropped = [...before.dropped];
  const open: ClaimReview['open'] = {};
  const sections = mapClaims(before.sections, (claim) => {
    if (!Object.hasOwn(before.open, claim.id)) return claim;
    const verdict = parsed.value.verdicts.find(({ id }) => id === claim.id);
    if (verdict?.action === 'drop') {
      dropped.push({ text: claim.text, reason: verdict.reason });
      return undefined;
    }
    if (!verdict) {
      open[claim.id] = before.open[claim.id] as string;
      return claim;
    }
    const revised: Claim =
      verdict.action === 'keep'
        ? claim
        : { ...claim, basis: 'inferred', text: verdict.text, anchors: verdict.anchors ?? claim.anchors };
    const { sections: admitted, refused } = admitSections(
      repo,
      [{ title: '', ordered: false, claims: [revised] }],
      citable,
    );
    if (refused[0]) open[claim.id] = refused[0].reason;
    const [sound] = claimsOf(admitted);
    return sound ? confirm(repo, weighClaim(repo, sound)) : revised;
  });
  return judgementOf({ ...before, sections, open, dropped });
}

export function judgementOf(review: ClaimReview): Judgement<ClaimReview> {
  const errors = openClaims(review).map(({ id, text }) => `${id} ("${text.slice(0, 70)}"): ${review.open[id]}`);
  return {
    result: review,
    errors,
    remedy: 'The other claims stand. Reply with {"verdicts": [...]} for these ids alone.',
  };
}

const openClaims = ({ sections, open }: ClaimReview): Claim[] =>
  claimsOf(sections).filter(({ id }) => Object.hasOwn(open, id));

/** Ends a review. A claim that still has no valid verdict is dropped. */
export function settleReview(review: ClaimReview): { sections: Section[]; dropped: ClaimReview['dropped'] } {
  const { sections, open, dropped } = review;
  return {
    sections: mapClaims(sections, (claim) => (Object.hasOwn(open, claim.id) ? undefined : claim)),
    dropped: [...dropped, ...openClaims(review).map(({ id, text }) => ({ text, reason: open[id] as string }))],
  };
}
