import { codeAnchorsOf } from '../../claims/cited-regions.js';
import { type CodeChange, codeChange } from '../../claims/code-change.js';
import { isAsConfirmed } from '../../claims/confirmation.js';
import { anchorsInForce, staleClaims } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import { baselinesOf, confirmationAt } from './baselines.js';
import type { RecordedClaim } from './confirming-commits.js';

/** The claims whose anchors hold, though the code that they cite has changed in substance since they were last confirmed. */
export function claimsToReread<T extends RecordedClaim & { text: string }>(
  repo: Repo,
  claims: readonly T[],
): Array<T & { changes: CodeChange[] }> {
  const suspects = claims.flatMap((entry) => {
    const { claim, record, text } = entry;
    if (claim.basis === 'checked') return [];
    const anchors = codeAnchorsOf(repo, anchorsInForce(claim, text)).filter((anchor) => {
      const confirmation = confirmationAt(claim, anchor.path);
      return !confirmation || !isAsConfirmed(repo, anchor, confirmation);
    });
    if (anchors.length === 0 || staleClaims(repo, [{ claim, text }]).length > 0) return [];
    return anchors.map((anchor) => ({ entry, claim, record, anchor, path: anchor.path }));
  });
  const baselines = baselinesOf(repo, suspects);
  const changes = new Map<T, CodeChange[]>();
  for (const [index, { entry, anchor }] of suspects.entries()) {
    const change = codeChange(repo, anchor, baselines[index] ?? {});
    const known = changes.get(entry) ?? [];
    // Two anchors of a claim often lie in one declaration.
    if (change && !known.some((other) => placeOf(other) === placeOf(change))) changes.set(entry, [...known, change]);
  }
  return [...changes].map(([entry, found]) => ({ ...entry, changes: found }));
}

const placeOf = ({ file, regions }: CodeChange): string =>
  JSON.stringify([file.path, regions.map(({ spans }) => spans)]);
