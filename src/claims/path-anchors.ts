import { isUnder, normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor, Verdict } from '../scan/anchor.js';
import { fails, HOLDS, unknown } from '../scan/commands/verdicts.js';
import { textOf } from '../scan/miners/mined-files.js';
import { findEarlySymbol, findQuote, findSymbol, findVerbatim, regionsOf } from '../syntax/occurrences.js';
import { type Span, symbolSpan } from '../syntax/outline.js';
import { isSecretFile } from '../text/secrets.js';

export type PathAnchor = Extract<Anchor, { path: string }>;

/** The most files whose contents one anchor may ask about. */
export const MAX_ANCHOR_FILES = 3000;

/** Where in one file's text an anchor's symbol, quote or forbidden text stands. A bare path points at nothing within. */
export function spansIn(path: string, text: string, anchor: PathAnchor): Span[] {
  if ('symbol' in anchor) return findSymbol(path, text, anchor.symbol).map((line) => ({ from: line, to: line }));
  if ('absent' in anchor) {
    const lines = text.includes(anchor.absent) ? text.split('\n') : [];
    const literal = lines.flatMap((line, index) =>
      line.includes(anchor.absent) ? [{ from: index + 1, to: index + 1 }] : [],
    );
    return keepWithin(path, text, [...literal, ...findQuote(path, text, anchor.absent)], anchor.within);
  }
  if (!('quote' in anchor)) return [];
  return keepWithin(path, text, findQuote(path, text, anchor.quote), anchor.within);
}

/** Most quotes still stand to the letter, and then need no pattern, nor any reading of the text that follows them. */
function quickSpanIn(path: string, text: string, anchor: PathAnchor): Span | undefined {
  if ('symbol' in anchor) {
    const line = findEarlySymbol(path, text, anchor.symbol);
    return line === undefined ? undefined : { from: line, to: line };
  }
  if (!('quote' in anchor)) return undefined;
  const { quote, within } = anchor;
  const spans = findVerbatim(text, quote);
  if (within === undefined) return spans[0];
  const [first] = spans;
  if (first && isInAny(first, symbolSpan(path, text, within, first.to))) return first;
  return keepWithin(path, text, spans, within)[0];
}

const isInAny = (span: Span, regions: Span[]) => regions.some(({ from, to }) => from <= span.from && span.to <= to);

function keepWithin(path: string, text: string, spans: Span[], symbol: string | undefined): Span[] {
  if (symbol === undefined || spans.length === 0) return spans;
  const regions = regionsOf(path, text, symbol);
  return spans.filter((span) => isInAny(span, regions));
}

export const readsContents = (anchor: PathAnchor): boolean =>
  'symbol' in anchor || 'quote' in anchor || 'absent' in anchor;

export function checkPathAnchor(repo: Repo, anchor: PathAnchor): Verdict {
  const path = normalisePath(anchor.path);
  if (path === undefined) return fails(`${anchor.path} is not a path inside the project`);
  const files = repo.filesAt(path);
  const verdict = files.length === 0 ? missing(repo, path) : checkContents(repo, path, files, anchor);
  // Forbidden text that has been seen is there, whatever else is hidden.
  const isCertain = verdict.status !== 'fails' || ('absent' in anchor && files.length > 0);
  const unseen = isCertain ? undefined : repo.whyUnseen(path);
  return unseen ? unknown(`${path} cannot be seen: ${unseen}`) : verdict;
}

function missing(repo: Repo, path: string): Verdict {
  const wanted = path.toLowerCase();
  const twin = repo.files.find((file) => isUnder(file.toLowerCase(), wanted))?.slice(0, path.length);
  return fails(`${path} does not exist${twin ? `; it is spelt ${twin}` : ''}`);
}

function checkContents(repo: Repo, path: string, files: readonly string[], anchor: PathAnchor): Verdict {
  if (!readsContents(anchor)) return HOLDS;
  if (files.length > MAX_ANCHOR_FILES) return unknown(`${path} has more than ${MAX_ANCHOR_FILES} files`);
  const readable = files.filter((file) => !isSecretFile(file));
  for (const file of readable) {
    const text = textOf(repo, file);
    const span = quickSpanIn(file, text, anchor) ?? spansIn(file, text, anchor)[0];
    if (span) return 'absent' in anchor ? fails(`"${anchor.absent}" occurs at ${file}:${span.from}`) : HOLDS;
  }
  if ('absent' in anchor && anchor.within === undefined) return HOLDS;
  const unread = files.length === 1 && repo.skipped.get(path);
  if (unread) return unknown(`${path} was not read: ${unread}`);
  if ('symbol' in anchor) return fails(`${anchor.symbol} does not occur in the code of ${path}`);
  const { quote, within } = anchor as { quote?: string; within?: string };
  if (within === undefined) return fails(`"${quote}" does not occur in ${path}`);
  const hasOwner = readable.some((file) => regionsOf(file, repo.read(file) ?? '', within).length > 0);
  if (!hasOwner) return fails(`${path} does not declare ${within}`);
  return quote === undefined ? HOLDS : fails(`"${quote}" does not occur in ${within}, in ${path}`);
}
