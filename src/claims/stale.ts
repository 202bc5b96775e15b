import type { Anchor } from '../evidence/anchor.js';
import { literal } from '../repo/literal.js';
import { byCodeUnit } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { checkAnchor } from './check-anchor.js';
import type { Claim } from './claim.js';

export interface Failure {
  anchor: Anchor;
  reason: string;
}

/** A claim as it stands in the user's file. `text` is its present wording, where that is known. */
interface Standing {
  claim: Claim;
  state?: string;
  text?: string;
}

export type Stale<T> = Exclude<T, { state: 'deleted' }> & {
  failures: Failure[];
  /** False when only examples were lost. */
  isWrong: boolean;
};

const newReasons = () => new Map<string, string | undefined>();

/** Why an anchor fails, or undefined when it holds or is unknown. Agents share anchors, so each is checked once. */
export function failureOf(repo: Repo, anchor: Anchor): string | undefined {
  const reasons = repo.once(newReasons);
  const key = anchorKey(anchor);
  if (!reasons.has(key)) {
    const verdict = checkAnchor(repo, anchor);
    reasons.set(key, verdict.status === 'fails' ? verdict.reason : undefined);
  }
  return reasons.get(key);
}

/** Equal for anchors that ask the same question. */
export const anchorKey = ({ example: _, mention: __, ...question }: Anchor): string =>
  JSON.stringify(Object.entries(question).sort(([a], [b]) => byCodeUnit(a, b)));

/** The claims with a failed anchor, such as those of `locateClaims`. A claim that the user deleted is never stale. */
export function staleClaims<T extends Standing>(repo: Repo, standing: readonly T[]): Array<Stale<T>> {
  return standing.flatMap((entry) => {
    if (entry.state === 'deleted') return [];
    const failures = entry.claim.anchors
      .filter(({ mention }) => mention === undefined || stillMentions(entry.text ?? entry.claim.text, mention))
      .flatMap((anchor) => {
        const reason = failureOf(repo, anchor);
        return reason === undefined ? [] : [{ anchor, reason }];
      });
    const isWrong = failures.some(({ anchor }) => !anchor.example);
    return failures.length === 0 ? [] : [{ ...entry, failures, isWrong } as Stale<T>];
  });
}

/** `npm run test` is not mentioned by `npm run test:unit`, nor `db/x.ts` by `src/db/x.ts`. */
function stillMentions(text: string, mention: string): boolean {
  const pattern = literal(mention).replace(/\s+/g, '\\s+');
  return new RegExp(`(?<![\\w./-])${pattern}(?![\\w/-]|[.:]\\w)`).test(text);
}
