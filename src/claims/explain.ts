import { differenceOf } from '../repo/changes.js';
import type { Repo } from '../repo/repo.js';
import { redact } from '../text/secrets.js';
import { type Anchor, checkAnchor, kindOf } from './anchors/index.js';
import { type Breakage, findBreakage } from './breakage.js';
import { isCertain } from './certain-rename.js';
import { type Rename, renamedPath } from './renames.js';
import type { Failure } from './stale.js';

export interface Explanation {
  /** What changed, as a clause: "src/a.ts was renamed to src/b.ts". */
  what: string;
  /** The commit that did it, where history shows one. */
  commit?: { hash: string; subject: string };
  /** The change is only in the work tree. */
  isUncommitted: boolean;
  /** Only when it is certain. `anchor` holds now; `applyRename` with each rename, in order, mends the claim's text. */
  replacement?: { anchor: Anchor; renames: Rename[] };
}

/** A file can be renamed, and renamed again, before anyone checks. */
const MAX_RENAMES = 4;

/** Says what happened to a failed anchor. It reads history, so it is slower than finding the failure. */
export function explainFailure(repo: Repo, failure: Failure): Explanation {
  const first = findBreakage(repo, failure.anchor);
  const renames: Rename[] = [];
  let { anchor, reason } = failure;
  const when = (breakage: typeof first) => ({
    ...(breakage?.commit && { commit: { hash: breakage.commit.hash, subject: redact(breakage.commit.subject) } }),
    isUncommitted: breakage !== undefined && breakage.commit === undefined,
  });
  let breakage = first;
  while (breakage && renames.length < MAX_RENAMES) {
    const rename = findRename(repo, anchor, breakage);
    if (!rename) break;
    renames.push(rename);
    anchor = kindOf(anchor).renamed(anchor, rename);
    const verdict = checkAnchor(repo, anchor);
    if (verdict.status === 'holds')
      return { what: describe(renames), ...when(first), replacement: { anchor, renames } };
    reason = verdict.reason;
    // One commit can change several things in an anchor, so that the half-renamed anchor never held.
    breakage = findBreakage(repo, anchor) ?? breakage;
  }
  const gone = breakage && /^(.+) (?:does not exist|no longer exists)$/.exec(reason)?.[1];
  const hint = gone ? undefined : kindOf(anchor).hint?.(repo, anchor, breakage?.before);
  const loss = gone ? `${gone} was deleted` : reason.replace(/\s+/g, ' ') + (hint ? `; ${hint}` : '');
  return { what: renames.length > 0 ? `${describe(renames)}, and ${loss}` : loss, ...when(breakage) };
}

function describe(renames: Rename[]): string {
  const joined: Rename[] = [];
  for (const next of renames) {
    const last = joined.at(-1);
    if (last?.to === next.from && last.kind === next.kind) last.to = next.to;
    else joined.push({ ...next });
  }
  const clause = ({ kind, from, to }: Rename) =>
    kind === 'move' ? `the cited code moved from ${from} to ${to}` : `${from} was renamed to ${to}`;
  return joined.map(clause).join(', and ');
}

/** The rename that broke an anchor, where the change leaves no doubt of it. */
function findRename(repo: Repo, anchor: Anchor, breakage: Breakage): Rename | undefined {
  const { before, after, commit } = breakage;
  const kind = kindOf(anchor);
  const difference = () => differenceOf(repo, commit?.hash);
  const gone = kind.paths(anchor).find((path) => before.filesAt(path).length > 0 && after.filesAt(path).length === 0);
  const renamed = gone === undefined ? undefined : renamedPath(before, gone, difference());
  const rename = renamed ?? kind.findRename?.(repo, anchor, breakage, difference);
  return rename && isCertain(repo, anchor, breakage, rename) ? rename : undefined;
}
