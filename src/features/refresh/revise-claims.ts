import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import type { Profile } from '../../claims/draft.js';
import type { Material } from '../../drafting/briefs/overview.js';
import { TRUTH_ONLY, testClaims } from '../../drafting/skeptic-task.js';
import type { ClaimReview } from '../../drafting/verdicts.js';
import type { Run } from '../../run/run.js';
import { reviseTask } from './revise-task.js';
import type { Surveyed } from './survey.js';

/** By id, what each claim becomes; null drops it. A claim with no sound verdict is absent, and stays as it is. */
export interface Verdicts {
  changed: Map<string, Claim | null>;
  notes: string[];
}

const REREAD = `${TRUTH_ONLY} Where the brief ends with a change to a claim's code, the claim was true before that change. Its anchors still hold, so judge it by what the change does.`;

/** Has one agent's stale claims redrafted. The skeptic then tests the new wordings, and the claims whose code has changed. */
export async function reviseClaims(
  run: Run,
  material: Material,
  profile: Profile,
  { stale, reread, diffs }: Pick<Surveyed, 'stale' | 'reread' | 'diffs'>,
): Promise<Verdicts> {
  const verdicts: Verdicts = { changed: new Map(), notes: [] };
  const settled = (before: Section[], after: ClaimReview | undefined, thinker: string): Section[] => {
    verdicts.notes.push(...(after?.dropped ?? []).map(({ text, reason }) => `Dropped: ${text} (${reason})`));
    return mapClaims(before, (claim) => {
      const fault = after ? after.open[claim.id] : `the ${thinker} gave no usable reply`;
      const next = claimsOf(after?.sections ?? []).find(({ id }) => id === claim.id);
      if (fault !== undefined) verdicts.notes.push(`A stale claim is left as it is: ${fault}.`);
      else if (!next) verdicts.changed.set(claim.id, null);
      return fault === undefined ? next : undefined;
    });
  };
  const redrafted = stale.length > 0 ? await run.think(reviseTask(material, profile, stale)) : undefined;
  const drafted = [...settled(stale, redrafted, 'drafter'), ...reread];
  const remark = reread.length > 0 ? REREAD : TRUTH_ONLY;
  const { review, isAnswered } = await testClaims(run, material, profile, drafted, remark, diffs);
  const tested = isAnswered ? review : undefined;
  for (const claim of claimsOf(settled(drafted, tested, 'skeptic'))) verdicts.changed.set(claim.id, claim);
  for (const { id, text } of claimsOf(reread))
    if (verdicts.changed.get(id)?.text === text) verdicts.notes.push(`Read again, and still true: ${text}`);
  return { ...verdicts, notes: [...new Set(verdicts.notes)] };
}
