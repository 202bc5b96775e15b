import { type Claim, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import type { Profile } from '../../claims/draft.js';
import type { Material } from '../../drafting/briefs/overview.js';
import { TRUTH_ONLY, testClaims } from '../../drafting/skeptic-task.js';
import type { ClaimReview } from '../../drafting/verdicts.js';
import type { Run } from '../../run/run.js';
import { reviseTask } from './revise-task.js';

/** By id, what each claim becomes; null drops it. A claim with no sound verdict is absent, and stays as it is. */
export interface Verdicts {
  changed: Map<string, Claim | null>;
  notes: string[];
}

/** Has one agent's stale claims redrafted, and the new wordings tested by the skeptic. */
export async function reviseClaims(
  run: Run,
  material: Material,
  profile: Profile,
  stale: Section[],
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
  const drafted = settled(stale, await run.think(reviseTask(material, profile, stale)), 'drafter');
  const { review, isAnswered } = await testClaims(run, material, profile, drafted, TRUTH_ONLY);
  const tested = isAnswered ? review : undefined;
  for (const claim of claimsOf(settled(drafted, tested, 'skeptic'))) verdicts.changed.set(claim.id, claim);
  return { ...verdicts, notes: [...new Set(verdicts.notes)] };
}
