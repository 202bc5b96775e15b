import type { Dialect } from './dialect.js';
import { CLOSERS, endsValue, MEMBER_SIGNS, OPENERS, pairBrackets, precedenceOf } from './operators.js';
import type { Token } from './tokens.js';

/** Python's statements whose list a formatter may wrap in brackets, and what then follows the closing one. */
const LIST_KEYWORDS = new Map([
  ['import', /^/],
  ['for', /^in$/],
  ['with', /^:$/],
]);

/** What a TypeScript type can follow. A wrapped union starts with a `|` there. */
const BEFORE_TYPE = /^([=:(<,[?]|\?:|=>|extends|as|satisfies|in|is)$/;

const isLeadingBar = (tokens: readonly Token[], index: number): boolean =>
  tokens[index]?.text === '|' && BEFORE_TYPE.test(tokens[index - 1]?.text ?? '');

/** The tokens between two brackets, without what further brackets hold. */
function directlyInside(tokens: readonly Token[], partners: Map<number, number>, open: number, close: number): Token[] {
  const inside: Token[] = [];
  for (let index = open + 1; index < close; index++) {
    const token = tokens[index] as Token;
    inside.push(token);
    if (OPENERS.has(token.text)) index = partners.get(index) ?? index;
  }
  return inside;
}

/** Whether an expression means the same without the round brackets at these indexes. */
function onlyGroups(tokens: readonly Token[], inside: Token[], open: number, close: number): boolean {
  const [before, after] = [tokens[isLeadingBar(tokens, open - 1) ? open - 2 : open - 1], tokens[close + 1]];
  // A typed parameter needs its brackets.
  if (inside.length === 0 || /^\??:$/.test(inside[1]?.text ?? '')) return false;
  if (after?.text === '=>') return inside.length === 1 && (before?.text === 'async' || !endsValue(before));
  if (endsValue(before) && !tokens[open]?.startsLine) return false;
  const followsTypeArguments =
    before?.text === '>' &&
    before.end === tokens[open]?.start &&
    (before.startsLine || tokens[open - 2]?.end === before.start);
  if (followsTypeArguments) return false;
  if (before && MEMBER_SIGNS.has(before.text) && before.text !== '->') return false;
  // JSX is one value, whatever signs it holds.
  if (inside[0]?.text === '<') return true;
  if (inside.some(({ text }) => text === ',')) return ['import', 'return', 'in'].includes(before?.text ?? '');
  const loosest = inside.reduce((least, token) => Math.min(least, precedenceOf(token) ?? Infinity), Infinity);
  if (after && (MEMBER_SIGNS.has(after.text) || (/^[([]$/.test(after.text) && !after.startsLine)))
    return loosest === Infinity;
  const binds = (token: Token | undefined) =>
    /^(\?|if|else|in)$/.test(token?.text ?? '') ? 0 : (precedenceOf(token) ?? 0);
  const isSameChain = /^(&&|\|\||and|or)$/.test(before?.text ?? '') && loosest === binds(before);
  return (loosest > binds(before) || isSameChain) && loosest >= binds(after);
}

/**
 * The indexes of the tokens that a formatter may add or take away: semicolons, a comma or `|` with nothing on one side,
 * and brackets that change no meaning.
 */
export function layoutTokens(tokens: readonly Token[], dialect: Dialect): Set<number> {
  const layout = new Set<number>();
  if (dialect.isLisp) return layout;
  const partners = pairBrackets(tokens);
  const textAt = (index: number) => tokens[index]?.text ?? '';
  const isTupleOfOne = (comma: number) => {
    const open = partners.get(comma + 1);
    if (!dialect.hasTuples || open === undefined || textAt(open) !== '(') return false;
    if (endsValue(tokens[open - 1]) || textAt(open - 1) === '!') return false;
    return !directlyInside(tokens, partners, open, comma).some(({ text }) => text === ',');
  };
  tokens.forEach(({ text, kind }, index) => {
    const next = textAt(index + 1);
    if (text === ';') layout.add(index);
    else if (text === ',' && (next === '' || next === '>' || CLOSERS.has(next)) && !isTupleOfOne(index))
      layout.add(index);
    else if (dialect.isJavaScript && isLeadingBar(tokens, index)) layout.add(index);
    else if (kind === 'string' && text === '" "' && dialect.isJavaScript && textAt(index - 1) === '{' && next === '}')
      for (const each of [index - 1, index, index + 1]) layout.add(each);
    else if (text === 'u' && dialect.indentMatters && tokens[index + 1]?.kind === 'string') layout.add(index);
    else if (text === '(') {
      const close = partners.get(index);
      if (close === undefined) return;
      const wrapsList = dialect.indentMatters && LIST_KEYWORDS.get(textAt(index - 1))?.test(textAt(close + 1));
      const hasSpareComma = textAt(close - 1) === ',' && !isTupleOfOne(close - 1);
      const inside = directlyInside(tokens, partners, index, hasSpareComma ? close - 1 : close);
      const isBareArgument =
        dialect.bareArgument && inside.length === 1 && (inside[0]?.kind === 'string' || inside[0]?.text === '{');
      if (wrapsList || isBareArgument || onlyGroups(tokens, inside, index, close)) layout.add(index).add(close);
    }
  });
  return layout;
}

/** A token's text, without the quotation marks that a formatter may put around a key in JavaScript. */
export function spellingAt(tokens: readonly Token[], index: number, dialect: Dialect): string {
  const { kind, text } = tokens[index] as Token;
  if (kind !== 'string' || !dialect.isJavaScript || !/^\??:$/.test(tokens[index + 1]?.text ?? '')) return text;
  const isKey = /^[{,;]$/.test(tokens[index - 1]?.text ?? '{') || tokens[index]?.startsLine;
  return isKey && tokens[index - 1]?.text !== '?' && /^"[\w$]+"$/.test(text) ? text.slice(1, -1) : text;
}
