import { lineAt } from '../text/lines.js';
import { literal } from '../text/literal.js';
import { codeBlocksOf } from './blocks.js';
import { stripComments } from './comments.js';
import { partsOfSymbol, type Span, symbolSpan } from './outline.js';
import { syntaxOf } from './syntax.js';

// Latin, Greek and Cyrillic letters. Scripts that put no space between words have no boundary to respect.
const LETTER = '[\\w\\u00c0-\\u024f\\u0370-\\u04ff]';
const TOKEN = new RegExp(`${LETTER}+|\\S`, 'g');
const WORD = new RegExp(`^${LETTER}`);
const DIGIT = /^\d/;
const COMMENT_LEADER = /^[ \t]*(\/\/+|#+|\*|--|>)/gm;

const MAX_VERBATIM = 8;

/** Keeps a pattern from matching part of a longer word or number. */
function bounded(source: string, text: string): RegExp {
  const before = `${WORD.test(text) ? `(?<!${LETTER})` : ''}${/^\d/.test(text) ? '(?<!\\d\\.)' : ''}`;
  const after = `${WORD.test(text.slice(-1)) ? `(?!${LETTER})` : ''}${/\d$/.test(text) ? '(?!\\.\\d)' : ''}`;
  return new RegExp(before + source + after, 'g');
}

function quotePattern(path: string, quote: string): RegExp {
  const formatted = syntaxOf(path)?.formatted ?? [];
  const tokens = [...quote.matchAll(TOKEN)];
  const pieces = tokens.map(({ 0: token, index }, position) => {
    const previous = tokens[position - 1]?.[0];
    let gap = previous === undefined ? '' : WORD.test(previous) && WORD.test(token) ? '\\s+' : '\\s*';
    if (previous && formatted.includes('semicolons') && token !== ';') gap = `(?:;(?=\\n| \\}))?${gap}`;
    if (formatted.includes('quotes') && `'"`.includes(token)) return `${gap}['"]`;
    if (previous && formatted.includes('semicolons') && token === ';') return `(?:${gap};|(?= ?\\}|\\n|$))`;
    if (previous && formatted.includes('commas')) {
      // `(a,)` is a tuple and `(a)` is not, so a comma that touches its bracket is never a formatter's.
      if (token === ',' && !/[)\]]/.test(quote[index + 1] ?? '')) return `(?:${gap},|(?=\\s*[)\\]}]))`;
      if (')]}'.includes(token) && previous !== ',') return `${gap}(?:,\\s+)?${literal(token)}`;
    }
    return gap + literal(token);
  });
  return bounded(pieces.join(''), quote);
}

function spansOf(pattern: RegExp, text: string): Span[] {
  const spans: Span[] = [];
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const match of text.matchAll(pattern)) {
    for (; lineEnd !== -1 && lineEnd < match.index; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    spans.push({ from: line, to: line + match[0].split('\n').length - 1 });
  }
  return spans;
}

/** Where a quote stands, whatever a formatter has done to it. It starts and ends on the edge of a word or number. */
export function findQuote(path: string, text: string, quote: string): Span[] {
  const tokens = quote.match(TOKEN);
  if (!tokens?.every((token) => !WORD.test(token) || text.includes(token))) return [];
  const pattern = quotePattern(path, quote.trim());
  const asWritten = spansOf(pattern, text);
  if (asWritten.length > 0) return asWritten;
  const aroundComments = spansOf(pattern, stripComments(path, text));
  // Last, the quote may be from a comment that has been wrapped at other words.
  return aroundComments.length > 0 ? aroundComments : spansOf(pattern, text.replace(COMMENT_LEADER, ''));
}

/** The first few offsets at which a text stands, clear of other words. This is faster than compiling a pattern with `bounded`. */
function offsetsOf(text: string, wanted: string): number[] {
  const offsets: number[] = [];
  const last = wanted.slice(-1);
  for (let at = text.indexOf(wanted); at !== -1 && offsets.length < MAX_VERBATIM; ) {
    const end = at + wanted.length;
    const isClear = !joins(wanted, text[at - 1], text[at - 2]) && !joins(last, text[end], text[end + 1]);
    if (isClear) offsets.push(at);
    at = text.indexOf(wanted, isClear ? end : at + 1);
  }
  return offsets;
}

/** Whether the character at the edge of a match runs on into a longer word or number. */
const joins = (edge: string, beside = '', beyond = ''): boolean =>
  WORD.test(edge) && (WORD.test(beside) || (beside === '.' && DIGIT.test(edge) && DIGIT.test(beyond)));

/** A fast search for a quote that stands letter for letter, clear of other words. It finds a subset of what `findQuote` does. */
export function findVerbatim(text: string, quote: string): Span[] {
  if (quote === '' || quote !== quote.trim()) return [];
  return offsetsOf(text, quote).map((at) => ({
    from: lineAt(text, at),
    to: lineAt(text, at + quote.length),
  }));
}

/** A fast search for a symbol: the line of the first occurrence in code, among its first few. `findSymbol` finds that line too. */
export function findEarlySymbol(path: string, text: string, symbol: string): number | undefined {
  if (!/^[\w$.]+$/.test(symbol)) return undefined;
  const at = offsetsOf(text, symbol).find((at) => stripComments(path, text, at + symbol.length).slice(at) === symbol);
  return at === undefined ? undefined : lineAt(text, at);
}

/** The lines on which a name stands as a whole word, comments included. */
export function linesWithWord(text: string, word: string): number[] {
  if (word === '' || !text.includes(word)) return [];
  return [...new Set(spansOf(bounded(literal(word), word), text).map(({ from }) => from))];
}

/** The lines on which a symbol stands in code. `Type.member` also counts where the type declares or uses it. */
export function findSymbol(path: string, text: string, symbol: string): number[] {
  const [member = symbol, owner] = partsOfSymbol(symbol).reverse();
  if (!text.includes(member)) return [];
  const code = stripComments(path, text);
  const asWritten = linesWithWord(code, symbol.replace(/\(\)$/, ''));
  if (asWritten.length > 0 || !owner) return asWritten;
  const spans = [...symbolSpan(path, text, symbol), ...symbolSpan(path, text, owner)];
  return linesWithWord(code, member).filter((line) => spans.some(({ from, to }) => from <= line && line <= to));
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
