import { isKind } from '../../claims/anchors/index.js';
import { type Claim, claimsOf } from '../../claims/claim.js';
import { MAX_CLAIM_CHARACTERS, type Profile } from '../../claims/draft.js';
import { admitSections, sectionsFrom } from '../../claims/sections.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import { whyWithdrawn } from '../../scan/miners/check-fact.js';
import { SAME_CLAIM } from '../../text/likeness.js';
import { inheritIds, shareAnchor } from '../merge/identity.js';
import { minedDraft } from '../mined/draft.js';

/** The mined claims that an earlier release should not have written, each with the reason. */
export function withdrawnClaims(repo: Repo, claims: Claim[]): Array<{ claim: Claim; reason: string }> {
  return claims.flatMap((claim) => {
    const facts = claim.anchors.flatMap((anchor) =>
      isKind(anchor, 'fact') && typeof anchor.fact !== 'string' ? [anchor.fact] : [],
    );
    const reason = facts.map((fact) => whyWithdrawn(repo, fact)).find(Boolean);
    return reason ? [{ claim, reason }] : [];
  });
}

/**
 * What the miners say today in place of each stale claim that they once wrote, by its id. `known` is every claim that the agent
 * has or had, so that a fact which is there already, or was deleted, is not taken for a successor.
 */
export function successorsOf(repo: Repo, scan: Scan, profile: Profile, stale: Claim[], known: Claim[]) {
  const related = scan.facts.filter(
    ({ anchors, text }) =>
      text.length <= MAX_CLAIM_CHARACTERS && stale.some((claim) => shareAnchor(claim.anchors, anchors)),
  );
  const drafted = sectionsFrom([...minedDraft(scan, profile), { title: '', claims: related }], () => 'checked');
  const { sections } = admitSections(repo, drafted, { facts: () => scan.facts, sources: [], scope: profile.scope });
  return new Map(claimsOf(inheritIds(sections, known, SAME_CLAIM)).map((claim) => [claim.id, claim]));
}
