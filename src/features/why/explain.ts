import { type Anchor, checkAnchor, kindOf, pathOf } from '../../claims/anchors/index.js';
import type { Basis } from '../../claims/claim.js';
import { anchorKey, staleClaims, whyUnknown } from '../../claims/stale.js';
import { type LineOrigin, lineOrigins } from '../../repo/blame.js';
import type { Repo } from '../../repo/repo.js';
import { showable } from '../../run/briefs/excerpts.js';
import { claimsToReread } from '../../team/reread/changed-claims.js';
import type { Found } from './find.js';

const MAX_CODE_LINES = 6;

/** An anchor, whether it holds, and the code that it points to as that reads today. */
export type ExplainedAnchor = Anchor & { status: string; reason?: string; line?: number; code?: string };

export interface Explained {
  agent: string;
  file: string;
  line: number;
  text: string;
  basis: Basis;
  isReworded: boolean;
  /** `changed`: the code around its anchors did. `doubtful`: only supporting code changed. `unchecked`: it has no anchor. */
  status: 'holds' | 'changed' | 'stale' | 'doubtful' | 'unknown' | 'unchecked';
  anchors: ExplainedAnchor[];
  /** Null when the line is not committed. */
  origin: LineOrigin | null;
}

export function explainClaim(repo: Repo, found: Found): Explained {
  const { agent, file, line, text, claim, isReworded } = found;
  const distinct = [...new Map(claim.anchors.map((anchor) => [anchorKey(anchor), anchor])).values()];
  return {
    agent,
    file,
    line,
    text,
    basis: claim.basis,
    isReworded,
    status: statusOf(repo, found),
    anchors: distinct.map((anchor) => ({ ...anchor, ...checkAnchor(repo, anchor), ...codeOf(repo, anchor) })),
    origin: repo.once(lineOrigins, file).get(line) ?? null,
  };
}

function statusOf(repo: Repo, { claim, text, record }: Found): Explained['status'] {
  const [stale] = staleClaims(repo, [{ claim, text }]);
  if (stale) return stale.isWrong ? 'stale' : 'doubtful';
  if (claim.anchors.length === 0) return 'unchecked';
  if (whyUnknown(repo, claim)) return 'unknown';
  return claimsToReread(repo, [{ claim, text, record }]).length > 0 ? 'changed' : 'holds';
}

function codeOf(repo: Repo, anchor: Anchor): { line: number; code: string } | undefined {
  const path = pathOf(anchor) ?? '';
  const shown = showable(repo, path);
  const [span] = shown === undefined ? [] : (kindOf(anchor).spansIn?.(path, repo.read(path) ?? '', anchor) ?? []);
  if (!span || shown === undefined) return undefined;
  const lines = shown.split('\n').slice(span.from - 1, Math.min(span.to, span.from + MAX_CODE_LINES - 1));
  return { line: span.from, code: lines.map((each) => each.trim().slice(0, 200)).join('\n') };
}
