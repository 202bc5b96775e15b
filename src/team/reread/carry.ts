import { isDeepStrictEqual } from 'node:util';
import { type Anchor, isKind, kindNameOf } from '../../claims/anchors/index.js';
import { type CodeAnchor, codeAnchorsOf } from '../../claims/cited-regions.js';
import { type Claim, type Confirmation, claimsOf, mapClaims, type Section } from '../../claims/claim.js';
import { type Baseline, codeChange } from '../../claims/code-change.js';
import { confirm, confirmationOf } from '../../claims/confirmation.js';
import type { Repo } from '../../repo/repo.js';
import type { TeamRecord } from '../record.js';
import { baselinesOf } from './baselines.js';

/** A record as it is stored, and its sections after the repairs that need no model. */
interface Repaired {
  record: TeamRecord;
  sections: Section[];
}

/** One anchor into code, before and after the repairs. */
interface Step {
  record: TeamRecord;
  /** As it is stored. */
  claim: Claim;
  repaired: Claim;
  from: CodeAnchor;
  to: CodeAnchor;
  /** The file that the stored claim cites. */
  path: string;
}

/**
 * Carries confirmations across followed renames, and gives each record's sections. A claim whose code was only renamed is
 * confirmed under the new names. One whose code also changed keeps its old confirmation, since nobody has read it.
 */
export function carryConfirmations(repo: Repo, repairs: readonly Repaired[]): Section[][] {
  const steps = repairs.flatMap((repair) => stepsOf(repo, repair));
  const oldNames = new Map(steps.flatMap(renamedWords));
  const isRewritten = ({ claim, repaired }: Step) => !isDeepStrictEqual(claim, repaired);
  // A renamed name may also stand in the code that another claim cites.
  const affected = oldNames.size > 0 ? steps : steps.filter(isRewritten);
  const baselines = baselinesOf(repo, affected);
  const byClaim = new Map<Claim, Array<Step & { baseline: Baseline }>>();
  for (const [index, step] of affected.entries())
    byClaim.set(step.repaired, [...(byClaim.get(step.repaired) ?? []), { ...step, baseline: baselines[index] ?? {} }]);

  const carried = (claim: Claim): Claim => {
    const own = byClaim.get(claim) ?? [];
    const isKnown = own.every(({ baseline }) => baseline.file ?? baseline.confirmation);
    if (own.length === 0 || !isKnown) return claim;
    const changed = own.filter(({ from, to, baseline }) => codeChange(repo, to, baseline, { anchor: from, oldNames }));
    if (!own.some(isRewritten)) {
      const isOnlyRenamed = changed.length === 0 && own.some(({ to, baseline }) => codeChange(repo, to, baseline));
      return isOnlyRenamed ? confirm(repo, claim) : claim;
    }
    const kept = changed.map(({ to, path, baseline: { file, confirmation } }) => {
      const anchors = own.filter((step) => step.path === path).map(({ from }) => from);
      return [to.path, file ? confirmationOf(repo, file, anchors) : (confirmation as Confirmation)];
    });
    return { ...claim, confirmed: { ...confirm(repo, claim).confirmed, ...Object.fromEntries(kept) } };
  };
  return repairs.map(({ sections }) => mapClaims(sections, carried));
}

/** A followed rename changes anchors in their places. A claim with other anchors than before was confirmed by whoever gave them. */
function stepsOf(repo: Repo, { record, sections }: Repaired): Step[] {
  const stored = new Map(claimsOf(record.sections).map((claim) => [claim.id, claim]));
  return claimsOf(sections).flatMap((repaired) => {
    const claim = stored.get(repaired.id);
    const kinds = ({ anchors }: Claim) => anchors.map(kindNameOf).join();
    if (!claim || claim.basis === 'checked' || kinds(claim) !== kinds(repaired)) return [];
    return codeAnchorsOf(repo, repaired.anchors).map((to) => {
      const from = claim.anchors[repaired.anchors.indexOf(to)] as CodeAnchor;
      return { record, claim, repaired, from, to, path: from.path };
    });
  });
}

/** Each new name in an anchor, with the name that stood in its place. */
function renamedWords({ from, to }: Step): Array<[string, string]> {
  const wordsOf = (anchor: Anchor): string[] => {
    const code = isKind(anchor, 'quote') ? anchor.quote : isKind(anchor, 'symbol') ? anchor.symbol : '';
    return `${code} ${'within' in anchor ? anchor.within : ''}`.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  };
  const [before, after] = [wordsOf(from), wordsOf(to)];
  if (before.length !== after.length) return [];
  return after.flatMap(
    (word, index): Array<[string, string]> => (word === before[index] ? [] : [[word, before[index] as string]]),
  );
}
