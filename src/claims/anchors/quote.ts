import type * as z from 'zod/mini';
import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../../scan/anchor.js';
import { HOLDS } from '../../scan/commands/verdicts.js';
import { findQuote, findVerbatim, linesWithWord } from '../../syntax/occurrences.js';
import { type Span, symbolSpan } from '../../syntax/outline.js';
import { isSecretFile } from '../../text/secrets.js';
import { lineInPlaceOf } from '../changed-line.js';
import { findCodeRename, standsNearby } from '../moved-code.js';
import {
  aboutFiles,
  checkAt,
  failsIfSeen,
  fileOfSameName,
  firstPlace,
  isDeclaredAt,
  isInAny,
  keepWithin,
  notRead,
  tooManyFiles,
  whyContentsRefused,
} from './files.js';
import { type AnchorKind, anchorWith, optionalText, text } from './kind.js';

const schema = anchorWith({ path: text, quote: text, within: optionalText });

type QuoteAnchor = z.infer<typeof schema>;

/** A quote that stands more often than this would still be found after the line that matters had changed. */
const MAX_OCCURRENCES = 4;
const KEYWORD =
  /^(.|if|else|for|while|return|const|let|var|func|function|fn|def|class|type|import|from|export|default|public|private|static|async|await|new|true|false|null|nil|none|self|this|err|end|the|and|not|is|in|of|to)$/i;

const spansIn = (file: string, code: string, anchor: QuoteAnchor): Span[] =>
  keepWithin(file, code, findQuote(file, code, anchor.quote), anchor.within);

const occurs = (anchor: QuoteAnchor) => (file: string, code: string) => spansIn(file, code, anchor).length > 0;

/** Most quotes still stand to the letter. Those are found without a pattern, and without reading the text that follows them. */
function verbatimSpan(file: string, code: string, { quote, within }: QuoteAnchor): Span | undefined {
  const spans = findVerbatim(code, quote);
  const [first] = spans;
  if (!first || within === undefined || isInAny(first, symbolSpan(file, code, within, first.to))) return first;
  return keepWithin(file, code, spans, within)[0];
}

function check(repo: Repo, anchor: QuoteAnchor): Verdict {
  const { quote, within } = anchor;
  const find = (file: string, code: string) =>
    (verbatimSpan(file, code, anchor) ?? spansIn(file, code, anchor)[0])?.from;
  const whyLost = (path: string) => {
    if (within === undefined) return `"${quote}" does not occur in ${path}`;
    if (!isDeclaredAt(repo, path, within)) return `${path} does not declare ${within}`;
    return `"${quote}" does not occur in ${within}, in ${path}`;
  };
  return checkAt(repo, anchor, (path) => {
    const tooMany = tooManyFiles(repo, path);
    if (tooMany) return tooMany;
    if (firstPlace(repo, path, find)) return HOLDS;
    return notRead(repo, path) ?? failsIfSeen(repo, path, whyLost(path));
  });
}

function whyRefused(repo: Repo, anchor: QuoteAnchor): string | undefined {
  const { path, quote, within } = anchor;
  const refusal = whyContentsRefused(repo, anchor, () => {
    const verdict = check(repo, anchor);
    const isFragment = verdict.status === 'fails' && !within && repo.read(path)?.includes(quote);
    return isFragment ? { ...verdict, reason: `${verdict.reason} as whole words; quote each name in full` } : verdict;
  });
  if (refusal) return refusal;
  const words = quote.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const isOnlyKeywords = words.length <= 2 && words.every((word) => KEYWORD.test(word)) && within === undefined;
  const isFrequent = repo
    .filesAt(path)
    .some((file) => spansIn(file, repo.read(file) ?? '', anchor).length > MAX_OCCURRENCES);
  if (!isOnlyKeywords && !isFrequent) return undefined;
  return `"${quote}" is too common in ${path} to pin anything; quote more, or name the symbol in "within"`;
}

/** A text occurs in a file, or inside one symbol: `{path: "src/retry.ts", quote: "MAX_RETRIES = 3"}`. */
export const quote: AnchorKind<QuoteAnchor> = {
  ...aboutFiles<QuoteAnchor>('quote', 'within'),
  schema,
  check,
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
    if (linesWithWord(repo.read(anchor.path) ?? '', longestName).length > 0) return false;
    return standsNearby(repo, anchor.path, occurs(anchor));
  },
};
