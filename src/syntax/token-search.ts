import { afterAnnotation, opensBody } from './additions.js';
import { type Dialect, dialectOf } from './dialect.js';
import { layoutTokens, spellingAt } from './layout.js';
import { CLOSERS, endsValue, MEMBER_SIGNS, pairBrackets, precedenceOf } from './operators.js';
import { stretchesOf } from './stretches.js';
import type { Range } from './text-search.js';
import { type Token, tokensOf } from './tokens.js';

interface Code {
  tokens: Token[];
  spellings: string[];
  /** The indexes of the tokens that a match may pass over. */
  optional: Set<number>;
}

function codeOf(tokens: Token[], dialect: Dialect): Code {
  const spellings = tokens.map((_, index) => spellingAt(tokens, index, dialect));
  return { tokens, spellings, optional: layoutTokens(tokens, dialect) };
}

let lastFile: { path: string; text: string; code: Code } | undefined;

function fileCode(path: string, text: string, dialect: Dialect): Code {
  if (lastFile?.path === path && lastFile.text === text) return lastFile.code;
  const code = codeOf(tokensOf(path, text), dialect);
  for (const [open, close] of pairBrackets(code.tokens))
    if (opensBody(code.tokens, open, dialect)) code.optional.add(open).add(close);
  lastFile = { path, text, code };
  return code;
}

/** Undefined for a quote that cites a comment along with the code, which only a search of the text can find. */
function quotedCode(path: string, quote: string, dialect: Dialect): Code | undefined {
  // Under a path of its own, so that the quote does not take the file's place among the texts that were lexed.
  const ownPath = `quote/${path}`;
  if (stretchesOf(ownPath, quote).some(({ kind }) => kind === 'comment')) return undefined;
  const code = codeOf(tokensOf(ownPath, quote), dialect);
  const partners = pairBrackets(code.tokens);
  code.tokens.forEach(({ text }, index) => {
    // Only the rest of the file could say whether a bracket with no partner in the quote is needed.
    const mayGroup = text === '(' && index > 0 && !endsValue(code.tokens[index - 1]);
    const endsParameters = text === ')' && code.tokens[index + 1]?.text === '=>';
    const isLast = text === ')' && code.tokens.slice(index).every((token) => /^[),;]$/.test(token.text));
    if (!partners.has(index) && (mayGroup || endsParameters || isLast)) code.optional.add(index);
  });
  return code;
}

/** A quote that ends in `;` or `,` says that the expression ends there, even where that sign is left out. */
function endsExpression(next: Token | undefined): boolean {
  if (!next || next.text === ';' || next.text === '=>' || CLOSERS.has(next.text)) return true;
  const goesOn = MEMBER_SIGNS.has(next.text) || (next.kind === 'sign' && precedenceOf(next) && next.text !== '!');
  return !goesOn && (next.startsLine || next.kind !== 'sign' || /^[{:]$/.test(next.text));
}

/** The index after the file's last token in a match that starts at `start`. */
function endOfMatch(file: Code, quote: Code, start: number, dialect: Dialect): number | undefined {
  const tried = new Set<number>();
  const match = (at: number, wanted: number, matchedTo: number, isCutShort: boolean): number | undefined => {
    if (wanted === quote.tokens.length) return !isCutShort || endsExpression(file.tokens[at]) ? matchedTo : undefined;
    const state = (at * quote.tokens.length + wanted) * 2 + Number(isCutShort);
    if (tried.has(state)) return undefined;
    tried.add(state);
    const isSame =
      file.spellings[at] === quote.spellings[wanted] || file.tokens[at]?.text === quote.tokens[wanted]?.text;
    let end = isSame ? match(at + 1, wanted + 1, at + 1, false) : undefined;
    if (end === undefined && quote.optional.has(wanted)) end = match(at, wanted + 1, matchedTo, true);
    if (end !== undefined || at === start) return end;
    const next = file.optional.has(at) ? at + 1 : afterAnnotation(file.tokens, at, dialect);
    return next === undefined ? undefined : match(next, wanted, matchedTo, isCutShort);
  };
  return match(start, 0, start, false);
}

/** Where the tokens of a quote stand in a file's code, apart from what a formatter changes and from added types. */
export function findTokens(path: string, text: string, quoted: string): Range[] {
  const dialect = dialectOf(path);
  const quote = quotedCode(path, quoted, dialect);
  const first = quote?.tokens.findIndex((_, index) => !quote.optional.has(index)) ?? -1;
  if (!quote || first === -1) return [];
  const words = quote.tokens.filter(({ kind }, index) => kind === 'word' && !quote.optional.has(index));
  if (!dialect.ignoresCase && !words.every((word) => text.includes(word.text))) return [];
  const file = fileCode(path, text, dialect);
  const openings = new Set([...quote.spellings.slice(0, first + 1), quote.tokens[first]?.text]);
  const ranges: Range[] = [];
  for (let index = 0; index < file.tokens.length; index++) {
    const end = openings.has(file.spellings[index]) ? endOfMatch(file, quote, index, dialect) : undefined;
    if (end === undefined) continue;
    ranges.push({ start: (file.tokens[index] as Token).start, end: (file.tokens[end - 1] as Token).end });
    index = end - 1;
  }
  return ranges;
}
