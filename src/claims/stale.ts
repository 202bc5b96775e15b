import { byCodeUnit } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Verdict } from '../scan/anchor.js';
import { literal } from '../text/literal.js';
import { type Anchor, checkAnchor, kindOf } from './anchors/index.js';
import type { Claim } from './claim.js';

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

const newVerdicts = () => new Map<string, Verdict>();

/** Agents share anchors, so each is checked once. */
function verdictOn(repo: Repo, anchor: Anchor): Verdict {
  const verdicts = repo.once(newVerdicts);
  const key = anchorKey(anchor);
  if (!verdicts.has(key)) verdicts.set(key, checkAnchor(repo, anchor));
  return verdicts.get(key) as Verdict;
}

/** Why an anchor fails, or undefined when it holds or is unknown. */
export function failureOf(repo: Repo, anchor: Anchor): string | undefined {
  const verdict = verdictOn(repo, anchor);
  return verdict.status === 'fails' ? verdict.reason : undefined;
}

/** Why a claim cannot be fully checked here, as in a shallow clone. Undefined when it can. */
export function whyUnknown(repo: Repo, { anchors }: Claim): string | undefined {
  return anchors
    .filter(({ example, mention }) => !example && mention === undefined)
    .map((anchor) => verdictOn(repo, anchor))
    .flatMap((verdict) => (verdict.status === 'unknown' ? verdict.reason : []))[0];
}

/** A key that is the same for two anchors that check the same thing. */
export const anchorKey = ({ example: _, mention: __, movable: ___, ...question }: Anchor): string =>
  JSON.stringify(Object.entries(question).sort(([a], [b]) => byCodeUnit(a, b)));

/** The claims with a failed anchor, such as those of `locateClaims`. A claim that the user deleted is never stale. */
export function staleClaims<T extends WordedClaim>(repo: Repo, standing: readonly T[]): Array<Stale<T>> {
  return standing.flatMap((entry) => {
    if (entry.state === 'deleted') return [];
    const failures = entry.claim.anchors
      .filter(({ mention }) => mention === undefined || stillMentions(entry.text ?? entry.claim.text, mention))
      .flatMap((anchor) => {
        const reason = failureOf(repo, anchor);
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
