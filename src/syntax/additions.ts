import type { Dialect } from './dialect.js';
import { CLOSERS, OPENERS } from './operators.js';
import type { Token } from './tokens.js';

// What code may gain and still be the code that was quoted. Its loss or change does count, so a quote must match it in full.

const MAX_TYPE_TOKENS = 60;
const AFTER_TYPE = /^(=|,|\)|\{|=>|;|:|\})$/;

/** The index after the type that starts here. */
function endOfType(tokens: readonly Token[], start: number): number | undefined {
  let depth = 0;
  for (let index = start; index < start + MAX_TYPE_TOKENS; index++) {
    const text = tokens[index]?.text;
    if (text === undefined) return undefined;
    if (depth === 0 && index > start && AFTER_TYPE.test(text)) return index;
    if (OPENERS.has(text) || text === '<') depth++;
    if ((CLOSERS.has(text) || text === '>') && --depth < 0) return undefined;
  }
  return undefined;
}

function enclosingBracket(tokens: readonly Token[], index: number): string | undefined {
  let depth = 0;
  for (let at = index - 1; at >= 0; at--) {
    const { text } = tokens[at] as Token;
    if (CLOSERS.has(text)) depth++;
    if (OPENERS.has(text) && depth-- === 0) return text;
  }
  return undefined;
}

/** The index after a type annotation that starts at this token. Undefined when none does. */
export function afterAnnotation(tokens: readonly Token[], index: number, { types }: Dialect): number | undefined {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!types || !previous || !token || !next) return undefined;
  if (previous.text === ')' && (token.text === ':' || token.text === '->')) return endOfType(tokens, index + 1);
  if (types === 'before name') {
    const isType = token.kind === 'word' ? token.text[0] !== '$' : /^[?|\\]$/.test(token.text);
    const rest = tokens.slice(index, index + 8).findIndex(({ text }) => /^[$=,();]/.test(text));
    if (previous.text === 'const' && tokens[index + 2]?.text === '=') return index + 1;
    const isDeclared = /^([(,]|public|private|protected|static|readonly)$/.test(previous.text);
    return isType && isDeclared && tokens[index + rest]?.text[0] === '$' ? index + rest : undefined;
  }
  if (previous.kind !== 'word') return undefined;
  if (types === 'after name') {
    const end = token.startsLine || !/^[\w*[]/.test(token.text) ? undefined : endOfType(tokens, index);
    return end !== undefined && tokens[end]?.text === '=' ? end : undefined;
  }
  if (token.text === '<' && token.start === previous.end) {
    const length = tokens.slice(index, index + MAX_TYPE_TOKENS).findIndex(({ text }) => text === '(');
    return tokens[index + length - 1]?.text === '>' ? index + length : undefined;
  }
  const end = token.text === ':' && !next.startsLine ? endOfType(tokens, index + 1) : undefined;
  // In `{a: b}` and `a[b:c]` the colon is followed by a value.
  return end !== undefined && (tokens[end]?.text === '=' || enclosingBracket(tokens, index) === '(') ? end : undefined;
}

/** Whether this `{` opens the body of a branch or closure, which a formatter may put around a single statement. */
export const opensBody = (tokens: readonly Token[], index: number, { isJavaScript }: Dialect): boolean =>
  tokens[index]?.text === '{' &&
  (isJavaScript ? /^(\)|else)$/ : /^(\)|else|=>|\|\|?)$/).test(tokens[index - 1]?.text ?? '');
