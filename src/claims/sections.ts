import type { Repo } from '../repo/repo.js';
import { admitClaim } from './admit.js';
import type { Citable } from './anchors/kind.js';
import { type Basis, type Claim, claimsOf, type Dropped, idFor, mapClaims, type Section } from './claim.js';
import { confirm } from './confirmation.js';
import type { DraftSection } from './draft.js';

/** Gives each claim of a draft its id and basis. A repeated claim stands once, on the anchors of every copy. */
export function sectionsFrom(
  draft: readonly DraftSection[],
  basisOf: (text: string, anchors: Claim['anchors']) => Basis,
): Section[] {
  const sections = draft.map(({ title, ordered = false, skill, claims }) => ({
    title,
    ordered,
    ...(ordered && skill && { skill }),
    claims: claims.map(({ text, anchors }) => ({ id: idFor(text), text, basis: basisOf(text, anchors), anchors })),
  }));
  const claims = claimsOf(sections);
  return mapClaims(sections, (claim) => {
    const copies = claims.filter(({ id }) => id === claim.id);
    if (copies[0] !== claim) return undefined;
    const anchors = new Map(copies.flatMap((copy) => copy.anchors).map((anchor) => [JSON.stringify(anchor), anchor]));
    return { ...claim, anchors: [...anchors.values()] };
  });
}

export interface Admission {
  sections: Section[];
  refused: Array<Claim & Dropped>;
}

/** Keeps the claims whose anchors hold now, confirmed and with those anchors in the form that a record stores. */
export function admitSections(repo: Repo, drafted: readonly Section[], citable: Citable): Admission {
  const refused: Admission['refused'] = [];
  const sections = mapClaims(drafted, (claim) => {
    const verdict = admitClaim(repo, claim, citable);
    if (verdict.ok) return confirm(repo, { ...claim, anchors: verdict.anchors });
    refused.push({ ...claim, reason: verdict.reason });
    return undefined;
  });
  return { sections, refused };
}
