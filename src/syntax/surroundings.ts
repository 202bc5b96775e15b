import { dialectOf } from './dialect.js';
import { endsValue, LEADING_WORDS, LOGICAL, MEMBER_SIGNS, NEGATIONS, pairBrackets, precedenceOf } from './operators.js';
import type { Range } from './text-search.js';
import { type Token, tokensOf } from './tokens.js';

/** Stands for any way of negating. */
export const NEGATED = '!';
/** Stands for more of a value that has no operators, such as the `-alpine` of `node:20-alpine`. */
export const MORE = '...';

/** Marks the keyword of an `if x ... end` around a single statement. A formatter may write that as a trailing condition. */
export const IN_BLOCK = 'in-';

/** How many characters on each side of a piece of code are searched for the rest of its expression. */
const REACH = 300;
const NOT_BINARY = /^(!|~|not|await|typeof|new|else|in|as|satisfies|\.\.\.)$/;
const ASSIGNS = /^(=|:=|:|=>|<-|\|\|=)$/;
const DECLARES = /^(const|let|var|val|def|fn|func|fun|function|class|import|export|for)$/;

/** The tokens around a piece of code. `first` and `last` are the indexes of its own. */
interface Window {
  tokens: Token[];
  partners: Map<number, number>;
  first: number;
  last: number;
}

/** Tells `a * b` and `a*b` from `*pointer`, `List<T>` and `value?`. */
function isBinary(tokens: Token[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!before || !token || !after || !precedenceOf(token) || NOT_BINARY.test(token.text)) return false;
  if (!endsValue(before) && before.text !== '}') return false;
  if (token.text === 'if') return choosesValue(tokens.slice(index + 1));
  if (token.kind === 'word' || LOGICAL.has(token.text)) return true;
  const [spacedBefore, spacedAfter] = [before.end < token.start, token.end < after.start];
  if (/^([<>?]|\+\+)$/.test(token.text))
    return spacedBefore && spacedAfter && !(token.text !== '?' && token.startsLine);
  return spacedBefore === spacedAfter;
}

/** Whether the tokens after an `if` are those of `a if b else c`. An `if` statement starts its body before any `else`. */
function choosesValue(rest: Token[]): boolean {
  const stop = rest.find(({ text, startsLine }) => startsLine || /^(else|:|\{|then|;)$/.test(text));
  return stop?.text === 'else' && rest[0]?.text !== '(';
}

const isGrouping = (tokens: Token[], index: number) =>
  tokens[index]?.text === '(' && !endsValue(tokens[index - 1]) && !/^(if|while)$/.test(tokens[index - 1]?.text ?? '');

/** The index at which a value such as `user.roles[0].name` starts, given one of its tokens. */
function startOfValue({ tokens, partners }: Window, from: number): number {
  let index = from;
  for (;;) {
    const token = tokens[index] as Token;
    const opener = /^[)\]]$/.test(token.text) ? partners.get(index) : undefined;
    const isAttached = MEMBER_SIGNS.has(token.text) || (/^[([]$/.test(token.text) && !token.startsLine);
    const before = tokens[index - 1];
    if (opener !== undefined) index = opener;
    else if (before && (isAttached ? endsValue(before) : MEMBER_SIGNS.has(before.text) || before.text === '@')) index--;
    else return index;
  }
}

/** The index at which that value ends. */
function endOfValue({ tokens, partners }: Window, from: number): number {
  let index = from;
  for (;;) {
    if (/^[([]$/.test(tokens[index]?.text ?? '')) index = partners.get(index) ?? tokens.length;
    const next = tokens[index + 1];
    if (next && MEMBER_SIGNS.has(next.text)) index += 2;
    else if (next && /^[([]$/.test(next.text) && next.start === tokens[index]?.end) index++;
    else return index;
  }
}

/** The operators to the left, and how many grouping brackets are open around the code. */
function lookLeft(window: Window, setsValue: boolean): { operators: string[]; groups: number } {
  const { tokens, first } = window;
  const operators: string[] = [];
  let groups = 0;
  let isNearest = true;
  // Whether a `!` at this point would apply to the code, and not to a value that stands beside it.
  let isOwn = true;
  for (let index = startOfValue(window, first) - 1; index >= 0; index--) {
    const token = tokens[index] as Token;
    const isUnary =
      /^[-~]$/.test(token.text) && !endsValue(tokens[index - 1]) && token.end === tokens[index + 1]?.start;
    const isMacro = token.text === '!' && tokens[index - 1]?.end === token.start && endsValue(tokens[index - 1]);
    if ((NEGATIONS.has(token.text) && !isMacro && !token.isMember) || isUnary) {
      if (isOwn) operators.push(isUnary ? token.text : NEGATED);
    } else if (isGrouping(tokens, index)) {
      groups++;
      isOwn = true;
    } else if (token.text !== 'if' && isBinary(tokens, index)) {
      if (token.text === '?' || token.text === '|>') break;
      if (LOGICAL.has(token.text) || (isNearest && !setsValue)) operators.push(token.text);
      isNearest = isOwn = false;
      index = startOfValue(window, index - 1);
    } else if (token.text !== 'await') break;
  }
  return { operators, groups };
}

function lookRight(window: Window, openGroups: number, setsValue: boolean): string[] {
  const { tokens, last } = window;
  const operators: string[] = [];
  let groups = openGroups;
  let isNearest = true;
  let index = endOfValue(window, last);
  // `60` becomes another value as `60.minutes`, while a call is still made when its result is used.
  const isValue = setsValue || tokens[last]?.kind === 'number';
  const isChained = MEMBER_SIGNS.has(tokens[last + 1]?.text ?? '') && tokens[last + 1]?.text !== '->';
  if (isValue && isChained && tokens[last + 2]?.text !== 'freeze') operators.push('.');
  while (++index < tokens.length) {
    const { text } = tokens[index] as Token;
    if (text === ')' && groups-- > 0) {
      index = endOfValue(window, index);
      continue;
    }
    if (!isBinary(tokens, index) || (text === '|>' && !isValue)) break;
    if (isNearest || LOGICAL.has(text)) operators.push(text);
    if (text === '?' || text === 'if') break;
    isNearest = false;
    do index++;
    while (/^(!|-|not|await|typeof|new|@|:)$/.test(tokens[index]?.text ?? ''));
    index = endOfValue(window, index);
  }
  return operators;
}

const isCondition = (token: Token | undefined): token is Token =>
  /^(if|unless)$/.test(token?.text ?? '') && !token?.isMember;

/** The `if` or `unless` that decides whether the statement runs, for code that starts one. */
function conditionOn({ tokens, partners, first, last }: Window): string[] {
  if (!tokens[first]?.startsLine) return [];
  let index = first;
  do {
    // `if:` and `:if` are names.
    const isName =
      tokens[index + 1]?.text === ':' || (tokens[index - 1]?.text !== '}' && !endsValue(tokens[index - 1]));
    const token = tokens[index];
    if (index > last && isCondition(token) && !isName) return [token.text];
    index = Math.max(index, partners.get(index) ?? index) + 1;
  } while (tokens[index] && (index <= last || !tokens[index]?.startsLine || tokens[index - 1]?.text === ','));
  const above = tokens.slice(0, first).findLast(({ startsLine }) => startsLine);
  return isCondition(above) && tokens[index]?.text === 'end' ? [IN_BLOCK + above.text] : [];
}

/** In YAML or a shell, a value is whatever its line holds. */
function besideBareValue({ tokens, first, last }: Window, setsValue: boolean): string[] {
  let [lineStart, lineEnd] = [first, last + 1];
  while (lineStart > 0 && !tokens[lineStart]?.startsLine) lineStart--;
  while (tokens[lineEnd] && !tokens[lineEnd]?.startsLine) lineEnd++;
  const textsOf = (from: number, to: number) => tokens.slice(from, to).map(({ text }) => text);
  const [before, own, after] = [textsOf(lineStart, first), textsOf(first, last + 1), textsOf(last + 1, lineEnd)];
  const operators = /(^| )!( \[)*$/.test(before.join(' ')) ? [NEGATED] : [];
  const next = after[0] ?? ';';
  const goesOn = tokens[last + 1]?.start === tokens[last]?.end || own.includes(':') || /^[*+]$/.test(next);
  if (setsValue && goesOn && endsValue(tokens[last]) && !/^([,;)\]}]|&&|\|\|)$/.test(next)) operators.push(MORE);
  // Outside a condition, `&&` and `||` only join one command to the next.
  const isTest = [...before, ...own].some((text) => /^(if|elif|while|when|\[)$/.test(text));
  if (isTest) operators.push(...[...before, ...after].filter((text) => LOGICAL.has(text)));
  else if (next === '||' && after[1] === 'true') operators.push(next);
  return operators;
}

/**
 * The operators that join a piece of code to a longer expression: each that negates it, the nearest on either side, and
 * every `&&` and `||` of the same condition. For `b` in `!a || !b > 3` these are `!`, `||` and `>`.
 */
export function operatorsAround(path: string, text: string, { start, end }: Range): string[] {
  const dialect = dialectOf(path);
  const tokens = tokensOf(path, text, Math.max(0, start - REACH), end + REACH);
  const first = tokens.findIndex((token) => token.end > start);
  const own = tokens.filter((token) => token.end > start && token.start < end);
  const [head, tail] = [own[0], own.at(-1)];
  if (!head || !tail) return [];
  const last = first + own.length - 1;
  const window = { tokens, partners: pairBrackets(tokens), first, last };
  const isUnclosed = (index: number) => (window.partners.get(index) ?? Infinity) > last;
  // The `=` of `call(a=1)` sets an argument, and is not what the code as a whole does.
  const isInOwnBrackets = (index: number) =>
    own.some(
      (_, offset) =>
        first + offset < index &&
        !isUnclosed(first + offset) &&
        (window.partners.get(first + offset) as number) > index,
    );
  const setsValue = own.some(
    ({ text }, offset) => offset > 0 && ASSIGNS.test(text) && !isInOwnBrackets(first + offset),
  );
  if (dialect.bareValues) return besideBareValue(window, setsValue);
  if (dialect.isLisp) return tokens[first - 1]?.text === 'not' ? [NEGATED] : [];
  // A quote that ends in `<` also stands in `<=`.
  const split = [head, tail].filter((token) => token.kind === 'sign' && (token.start < start || token.end > end));
  const startsStatement =
    (LEADING_WORDS.has(head.text) && !/^(not|await)$/.test(head.text)) || DECLARES.test(head.text);
  const startsValue = head.kind !== 'sign' || /^[(!@.[]$/.test(head.text);
  const left = startsValue && !startsStatement ? lookLeft(window, setsValue) : { operators: [], groups: 0 };
  let { groups } = left;
  own.forEach(({ text }, offset) => {
    // Code that ends among a call's arguments has nothing to do with what follows the call.
    if (text === '(' && isUnclosed(first + offset)) groups = isGrouping(tokens, first + offset) ? groups + 1 : 0;
    if (text === ')' && (window.partners.get(first + offset) ?? -1) < first) groups--;
  });
  const isOpenEnded = (endsValue(tail) && tail.end <= end) || (tail.text === '(' && endsValue(tokens[last - 1]));
  const right = isOpenEnded ? lookRight(window, groups, setsValue) : [];
  const condition = dialect.trailingConditions ? conditionOn(window) : [];
  return [...left.operators, ...split.map(({ text }) => text), ...right, ...condition];
}
