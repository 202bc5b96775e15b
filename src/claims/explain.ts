import { nameOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor } from '../scan/anchor.js';
import { regionsOf } from '../syntax/occurrences.js';
import { isSecretFile, redact } from '../text/secrets.js';
import { findBreakage } from './breakage.js';
import { checkAnchor } from './check-anchor.js';
import { findRename, type Rename, renameInAnchor } from './renames.js';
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
/** A line that has this share of a lost quote's words is shown as what stands there now. */
const SAME_LINE = 0.5;
const MAX_SHOWN_CHARACTERS = 120;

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
    anchor = renameInAnchor(anchor, rename);
    const verdict = checkAnchor(repo, anchor);
    if (verdict.status === 'holds')
      return { what: describe(renames), ...when(first), replacement: { anchor, renames } };
    reason = verdict.reason;
    // One commit can change several things in an anchor, so that the half-renamed anchor never held.
    breakage = findBreakage(repo, anchor) ?? breakage;
  }
  const gone = breakage && /^(.+) (?:does not exist|no longer exists)$/.exec(reason)?.[1];
  const loss = gone ? `${gone} was deleted` : reason.replace(/\s+/g, ' ') + hint(repo, anchor, breakage?.before);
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

/** What seems to stand in the lost thing's place, which is never enough for a repair. */
function hint(repo: Repo, anchor: Anchor, before: Repo | undefined): string {
  if (!('path' in anchor) || isSecretFile(anchor.path)) return '';
  if (!repo.hasFile(anchor.path)) {
    const namesakes = repo.files.filter((path) => nameOf(path) === nameOf(anchor.path));
    return namesakes.length === 1 ? `; there is ${namesakes[0]}` : '';
  }
  if (!('quote' in anchor)) return '';
  const text = repo.read(anchor.path) ?? '';
  const regions = anchor.within === undefined ? undefined : regionsOf(anchor.path, text, anchor.within);
  const unchanged = new Set(before?.read(anchor.path)?.split('\n'));
  const wordsOf = (line: string) => new Set(line.match(/[\p{L}\p{N}_]+/gu));
  const wanted = [...wordsOf(anchor.quote)];
  const size = (words: string[]) => words.join('').length;
  const [best, next] = text
    .split('\n')
    .map((line, index) => ({ line, number: index + 1, words: wordsOf(line) }))
    .filter(({ line }) => !unchanged.has(line))
    .filter(({ number }) => regions?.some(({ from, to }) => from <= number && number <= to) ?? true)
    .map(({ words, ...rest }) => ({ ...rest, share: size(wanted.filter((word) => words.has(word))) / size(wanted) }))
    .filter(({ share }) => share >= SAME_LINE)
    .map((entry) => ({ ...entry, score: entry.share + Number(sameStart(entry.line, anchor.quote)) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score === next?.score) return '';
  const shown = redact(text, repo.root).split('\n')[best.number - 1] ?? '';
  return `; line ${best.number} now reads "${shown.trim().slice(0, MAX_SHOWN_CHARACTERS)}"`;
}

/** Tells the line that sets a constant from the lines that use it. */
function sameStart(line: string, quote: string): boolean {
  const start = /^.*?[=:(]/.exec(quote)?.[0];
  return start !== undefined && line.replace(/\s/g, '').includes(start.replace(/\s/g, ''));
}
