import { byCodeUnit } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Verdict } from '../scan/anchor.js';
import { HOLDS } from '../scan/commands/verdicts.js';
import { literal } from '../text/literal.js';
import { type Anchor, checkAnchor, isKind, kindOf } from './anchors/index.js';
import type { Claim } from './claim.js';
import { holdsAsConfirmed } from './confirmation.js';

export interface Failure {
  anchor: Anchor;
  reason: string;
  /** The anchor is movable, and what it cites stands in another file. */
  hasMoved?: boolean;
}

/** False for a lost example, and for code that only moved. */
export const isDecisive = ({ anchor, hasMoved }: Failure): boolean => !anchor.example && !hasMoved;

/** A claim as it stands in the user's file. `text` is its present wording, where that is known. */
interface WordedClaim {
  claim: Claim;
  state?: string;
  text?: string;
}

export type Stale<T> = Exclude<T, { state: 'deleted' }> & {
  failures: Failure[];
  /** False when only examples were lost. */
  isWrong: boolean;
};

const checkJson = (repo: Repo, anchor: string): Verdict => checkAnchor(repo, JSON.parse(anchor) as Anchor);

/** Agents share anchors, so each is checked once. */
const verdictOn = (repo: Repo, anchor: Anchor): Verdict => repo.once(checkJson, JSON.stringify(anchor));

/** Why an anchor fails, or undefined when it holds or is unknown. */
export function failureOf(repo: Repo, anchor: Anchor): string | undefined {
  const verdict = verdictOn(repo, anchor);
  return verdict.status === 'fails' ? verdict.reason : undefined;
}

/** Why a claim cannot be fully checked here, as in a shallow clone. Undefined when it can. */
export function whyUnknown(repo: Repo, claim: Claim): string | undefined {
  const { anchors } = claim;
  const verdictOf = (anchor: Anchor) => (holdsAsConfirmed(repo, claim, anchor) ? HOLDS : verdictOn(repo, anchor));
  const decisive = anchors.filter(({ example, mention }) => !example && mention === undefined);
  // A claim with only examples and mentions counts as checked when any one of them can be.
  if (decisive.length === 0 && anchors.some((anchor) => verdictOf(anchor).status !== 'unknown')) return undefined;
  return (decisive.length > 0 ? decisive : anchors)
    .map(verdictOf)
    .flatMap((verdict) => (verdict.status === 'unknown' ? verdict.reason : []))[0];
}

/** A key that is the same for two anchors that check the same thing. */
export const anchorKey = ({ example: _, mention: __, movable: ___, ...question }: Anchor): string =>
  JSON.stringify(Object.entries(question).sort(([a], [b]) => byCodeUnit(a, b)));

/** An anchor that was taken from a claim's words is checked only while the claim has those words. */
export const anchorsInForce = (claim: Claim, text = claim.text): Anchor[] =>
  claim.anchors.filter(({ mention }) => mention === undefined || stillMentions(text, mention));

/** Whether a claim rests on anything that a change to the project could break. A commit or a source only cites. */
export const isAnchored = (claim: Claim, text = claim.text): boolean =>
  anchorsInForce(claim, text).some((anchor) => !isKind(anchor, 'commit', 'source'));

/** The claims with a failed anchor, such as those of `locateClaims`. A claim that the user deleted is never stale. */
export function staleClaims<T extends WordedClaim>(repo: Repo, standing: readonly T[]): Array<Stale<T>> {
  return standing.flatMap((entry) => {
    if (entry.state === 'deleted') return [];
    const failures = anchorsInForce(entry.claim, entry.text).flatMap((anchor) => {
      const reason = holdsAsConfirmed(repo, entry.claim, anchor) ? undefined : failureOf(repo, anchor);
      if (reason === undefined) return [];
      const hasMoved = anchor.movable && kindOf(anchor).hasOnlyMoved?.(repo, anchor);
      return [{ anchor, reason, ...(hasMoved && { hasMoved }) }];
    });
    const isWrong = failures.some(isDecisive);
    return failures.length === 0 ? [] : [{ ...entry, failures, isWrong } as Stale<T>];
  });
}

/** `npm run test` is not mentioned by `npm run test:unit`, nor `db/x.ts` by `src/db/x.ts`. */
function stillMentions(text: string, mention: string): boolean {
  const pattern = literal(mention).replace(/\s+/g, '\\s+');
  return new RegExp(`(?<![\\w./-])${pattern}(?![\\w/-]|[.:]\\w)`).test(text);
}
