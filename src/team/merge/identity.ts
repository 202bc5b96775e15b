import type { Anchor } from '../../claims/anchors/index.js';
import { type Claim, claimsOf, idFor, mapClaims, type Section } from '../../claims/claim.js';
import { anchorKey } from '../../claims/stale.js';
import { likeness, normalised, wordsOf } from '../../text/likeness.js';

/** Two drafts of one claim share much of their wording, or some of it and an anchor. */
const SAME_DRAFTED_CLAIM = 0.7;
const SHARED_ANCHOR = 0.35;

const keysOf = (anchors: Anchor[]): string[] => anchors.filter(({ mention }) => mention === undefined).map(anchorKey);

export const shareAnchor = (a: Anchor[], b: Anchor[]): boolean => keysOf(a).some((key) => keysOf(b).includes(key));

function scoreOf(a: Claim, b: Claim): number {
  if (normalised(a.text) === normalised(b.text)) return 2;
  return likeness(wordsOf(a.text), wordsOf(b.text)) + (shareAnchor(a.anchors, b.anchors) ? SHARED_ANCHOR : 0);
}

/** Gives each claim of a new draft the id of the earlier claim that it restates, and any other an id that is free. */
export function inheritIds(drafted: Section[], earlier: Claim[], least = SAME_DRAFTED_CLAIM): Section[] {
  const pairs = claimsOf(drafted)
    .flatMap((claim) => earlier.map((old) => ({ claim, id: old.id, score: scoreOf(claim, old) })))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score);
  const ids = new Map<Claim, string>();
  for (const { claim, id } of pairs) if (!ids.has(claim) && ![...ids.values()].includes(id)) ids.set(claim, id);
  const freeId = (id: string): string => (earlier.some((old) => old.id === id) ? freeId(idFor(id)) : id);
  return mapClaims(drafted, (claim) => ({ ...claim, id: ids.get(claim) ?? freeId(claim.id) }));
}
