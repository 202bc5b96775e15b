import type * as z from 'zod/mini';
import { textWhenCited } from '../../repo/first-cited.js';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { textOf } from '../../scan/miners/mined-files.js';
import { linesWithWord, quoteRanges, spansOf } from '../../syntax/occurrences.js';
import { type Span, symbolSpan } from '../../syntax/outline.js';
import { placeOf, settingOf } from '../../syntax/setting.js';
import { findVerbatim, type Range } from '../../syntax/text-search.js';
import { isSecretFile } from '../../text/secrets.js';
import { lineInPlaceOf } from '../changed-line.js';
import { findCodeRename, standsNearby } from '../moved-code.js';
import {
  aboutFiles,
  checkAt,
  failsIfSeen,
  fileOfSameName,
  isDeclaredAt,
  isInAny,
  keepWithin,
  notRead,
  tooManyFiles,
  whyContentsRefused,
} from './files.js';
import { type AnchorKind, anchorWith, optionalText, text } from './kind.js';
import { type Sighting, seenSchema, settingsAt, settingsOf, standsAsIn, verdictOnSightings } from './sightings.js';

const schema = anchorWith({ path: text, quote: text, within: optionalText, seen: seenSchema });

type QuoteAnchor = z.infer<typeof schema>;

/** A quote that stands more often than this would still be found after the line that matters had changed. */
const MAX_OCCURRENCES = 4;
const KEYWORD =
  /^(.|if|else|for|while|return|const|let|var|func|function|fn|def|class|type|import|from|export|default|public|private|static|async|await|new|true|false|null|nil|none|self|this|err|end|the|and|not|is|in|of|to)$/i;

/** A quote that starts as a comment does, or has four plain words in a row and no sign of code, was cited for its wording. */
function isWording(quote: string): boolean {
  if (/^(\/\/|\/\*|# |-- |<!--)/.test(quote)) return true;
  return !/[=(){}"_]|\bselect\b/.test(quote) && /\b([A-Za-z][a-z]*,? ){3}[a-z]+\b/.test(quote);
}

function sightingAt(
  file: string,
  code: string,
  range: Range,
  span: Span,
  { quote, mention }: QuoteAnchor,
): Sighting & Span {
  // A claim that only names something says nothing of the expression in which that stands.
  const isName = mention !== undefined && !/[=<>|&]/.test(quote);
  return { ...span, line: span.from, setting: (isName ? placeOf : settingOf)(file, code, range) };
}

function allSightings(file: string, code: string, anchor: QuoteAnchor): Array<Sighting & Span> {
  const ranges = quoteRanges(file, code, anchor.quote);
  const spans = spansOf(code, ranges);
  const kept = new Set(keepWithin(file, code, spans, anchor.within));
  return spans.flatMap((span, index) =>
    kept.has(span) ? sightingAt(file, code, ranges[index] as Range, span, anchor) : [],
  );
}

/** Most quotes still stand to the letter. Those are found without reading the tokens of the whole file, or the text that follows them. */
function* sightingsIn(file: string, code: string, anchor: QuoteAnchor): Generator<Sighting> {
  const { quote, within } = anchor;
  let tries = 0;
  for (const range of findVerbatim(code, quote.trim())) {
    if (++tries > MAX_OCCURRENCES) break;
    const [span] = spansOf(code, [range]) as [Span];
    if (within === undefined || isInAny(span, symbolSpan(file, code, within, span.to)))
      yield sightingAt(file, code, range, span, anchor);
  }
  yield* allSightings(file, code, anchor);
}

/** Where the quote stands as it was cited. */
function spansIn(file: string, code: string, anchor: QuoteAnchor): Span[] {
  const sightings = allSightings(file, code, anchor);
  const meant = anchor.seen ?? settingsOf(sightings);
  return sightings.filter((sighting) => standsAsIn(meant, sighting)).map(({ from, to }) => ({ from, to }));
}

const occurs = (anchor: QuoteAnchor) => (file: string, code: string) => spansIn(file, code, anchor).length > 0;

function marked(repo: Repo, anchor: QuoteAnchor): QuoteAnchor {
  if (anchor.seen || tooManyFiles(repo, anchor.path)) return anchor;
  const seen = settingsAt(repo, anchor.path, (file, code) => allSightings(file, code, anchor));
  return seen.length > 0 ? { ...anchor, seen } : anchor;
}

function check(repo: Repo, anchor: QuoteAnchor): Verdict {
  const { quote, within, seen } = anchor;
  const whyLost = (path: string) => {
    if (within === undefined) return `"${quote}" does not occur in ${path}`;
    if (!isDeclaredAt(repo, path, within)) return `${path} does not declare ${within}`;
    return `"${quote}" does not occur in ${within}, in ${path}`;
  };
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    const verdict = verdictOnSightings(repo, path, {
      shown: `"${quote}"`,
      seen,
      isWording: () => isWording(quote),
      sightingsIn: (file, code) => sightingsIn(file, code, anchor),
      earlierText: (file) => textWhenCited(repo, file, 'quote', quote),
    });
    return verdict ?? notRead(repo, path) ?? failsIfSeen(repo, path, whyLost(path));
  });
}

function whyRefused(repo: Repo, anchor: QuoteAnchor): string | undefined {
  const { path, quote, within } = anchor;
  const refusal = whyContentsRefused(repo, anchor, () => {
    const verdict = check(repo, anchor);
    const isFragment = verdict.status === 'fails' && !within && textOf(repo, path).includes(quote);
    return isFragment ? { ...verdict, reason: `${verdict.reason} as whole words; quote each name in full` } : verdict;
  });
  if (refusal) return refusal;
  const words = quote.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const isOnlyKeywords = words.length <= 2 && words.every((word) => KEYWORD.test(word)) && within === undefined;
  const isFrequent = repo
    .filesAt(path)
    .some((file) => allSightings(file, textOf(repo, file), anchor).length > MAX_OCCURRENCES);
  if (!isOnlyKeywords && !isFrequent) return undefined;
  return `"${quote}" is too common in ${path} to pin anything; quote more, or name the symbol in "within"`;
}

/** A text occurs in a file, or inside one symbol: `{path: "src/retry.ts", quote: "MAX_RETRIES = 3"}`. */
export const quote: AnchorKind<QuoteAnchor> = {
  ...aboutFiles<QuoteAnchor>('quote', 'within'),
  schema,
  check,
  marked,
  whyRefused,
  spansIn,
  historySearch: (_, anchor) => ({
    paths: [anchor.path],
    words: `${anchor.quote} ${anchor.within ?? ''}`.match(/\w+/g) ?? [],
  }),
  hint(repo, anchor, before) {
    const isReadable = repo.hasFile(anchor.path) && !isSecretFile(anchor.path);
    return isReadable ? lineInPlaceOf(repo, anchor, before) : fileOfSameName(repo, anchor.path);
  },
  findRename(repo, anchor, breakage, difference) {
    const cited = { path: anchor.path, text: `${anchor.within ?? ''} ${anchor.quote}`, isIn: occurs(anchor) };
    return findCodeRename(repo, cited, breakage, difference);
  },
  hasOnlyMoved(repo, anchor) {
    // A constant that is still here has changed, whatever another file sets its own to.
    const [longestName = ''] = (anchor.quote.match(/[A-Za-z_]\w*/g) ?? []).sort((a, b) => b.length - a.length);
    if (linesWithWord(textOf(repo, anchor.path), longestName).length > 0) return false;
    return standsNearby(repo, anchor.path, occurs(anchor));
  },
};
