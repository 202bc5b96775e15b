import { codeBlocksOf } from './blocks.js';
import { stripComments } from './comments.js';
import { partsOfSymbol, type Span, symbolSpan } from './outline.js';
import { canLex, stretchesIn } from './stretches.js';
import { findLoosely, findVerbatim, type Range } from './text-search.js';
import { findTokens } from './token-search.js';

/** The lines of each of these ranges, which are in order. */
export function spansOf(text: string, ranges: readonly Range[]): Span[] {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return ranges.map(({ start, end }) => {
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return { from: line, to: line + text.slice(start, end).split('\n').length - 1 };
  });
}

/** White space counts inside a string, except where the string goes on to another line. */
function keepsStrings(path: string, text: string, { start, end }: Range, quote: string): boolean {
  const alike = (code: string) => code.replaceAll("'", '"');
  return stretchesIn(path, text, start, end)
    .filter(({ kind }) => kind === 'string')
    .flatMap(({ from, to }) => text.slice(Math.max(from, start), Math.min(to, end)).split('\n'))
    .every((line) => alike(quote).includes(alike(line.trim())));
}

/** Every place where a quote stands, in code, comments and strings, whatever a formatter has done to it. */
export function quoteRanges(path: string, text: string, given: string): Range[] {
  const quote = given.trim();
  const asText = findLoosely(text, quote).filter((range) => keepsStrings(path, text, range, quote));
  const asCode = canLex(path) ? findTokens(path, text, quote) : [];
  const ranges: Range[] = [];
  for (const range of [...asCode, ...asText].sort((a, b) => a.start - b.start)) {
    if (range.start >= (ranges.at(-1)?.end ?? 0)) ranges.push(range);
  }
  return ranges;
}

/** The lines of `quoteRanges`. */
export const findQuote = (path: string, text: string, quote: string): Span[] =>
  spansOf(text, quoteRanges(path, text, quote));

/** The lines on which a name stands as a whole word, comments included. */
export function linesWithWord(text: string, word: string): number[] {
  return [...new Set(spansOf(text, [...findVerbatim(text, word)]).map(({ from }) => from))];
}

/** For `Type.member`, the lines on which the type declares or uses the member. */
export function findMember(path: string, text: string, symbol: string): number[] {
  const [member, owner] = partsOfSymbol(symbol).reverse();
  if (!member || !owner || !text.includes(member)) return [];
  const spans = [...symbolSpan(path, text, symbol), ...symbolSpan(path, text, owner)];
  const lines = linesWithWord(stripComments(path, text), member);
  return lines.filter((line) => spans.some(({ from, to }) => from <= line && line <= to));
}

/** The lines on which a symbol stands outside comments. */
export function findSymbol(path: string, text: string, symbol: string): number[] {
  if (!text.includes(partsOfSymbol(symbol).at(-1) ?? symbol)) return [];
  const asWritten = linesWithWord(stripComments(path, text), symbol.replace(/\(\)$/, ''));
  return asWritten.length > 0 ? asWritten : findMember(path, text, symbol);
}

/** A symbol's declarations. For a name that has none, such as a YAML key or a test's title, the blocks that it opens. */
export function regionsOf(path: string, text: string, symbol: string): Span[] {
  const declared = symbolSpan(path, text, symbol);
  if (declared.length > 0) return declared;
  const lines = new Set(findSymbol(path, text, symbol));
  if (lines.size === 0) return [];
  return codeBlocksOf(path, text)
    .filter(({ from }) => lines.has(from))
    .map(({ from, to }) => ({ from, to }));
}
