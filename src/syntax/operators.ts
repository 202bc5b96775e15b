import type { Token } from './tokens.js';

const wordsOf = (list: string) => new Set(list.split(' '));

/** From the loosest to the tightest. Languages disagree only on operators that no formatter takes the brackets from. */
const LEVELS = [
  '? if else ?:',
  '|| or ?? orelse',
  '&& and andalso',
  'not',
  '|',
  '^',
  '&',
  '== != === !== ~= /= <> =~ !~ is',
  '< > <= >= <=> in instanceof as satisfies',
  '<< >> >>> .. ... |>',
  '+ - ++',
  '* / % //',
  '**',
  '! ~ await typeof new',
];
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, index) => level.split(' ').map((sign) => [sign, index + 1] as const)),
);

/** How tightly an operator binds, from 1. Undefined for any other token. */
export const precedenceOf = (token: Token | undefined): number | undefined =>
  token?.isMember ? undefined : PRECEDENCE.get(token?.text ?? '');

export const OPENERS = wordsOf('( [ {');
export const CLOSERS = wordsOf(') ] }');
export const MEMBER_SIGNS = wordsOf('. ?. &. :: ->');
export const LOGICAL = wordsOf('|| or ?? orelse && and andalso');
export const NEGATIONS = wordsOf('! not unless until');
/** Words after which an expression starts. */
export const LEADING_WORDS = wordsOf(
  'return yield throw raise await typeof assert if elif elsif unless until while when case else then do in of is and or not where default',
);

/** Whether a token can be the last of a value, so that a bracket after it calls or indexes that value. */
export const endsValue = (token: Token | undefined): boolean =>
  token !== undefined &&
  (token.kind === 'sign' ? token.text === ')' || token.text === ']' : token.isMember || !LEADING_WORDS.has(token.text));

/** The index of each bracket's partner, where it has one among these tokens. */
export function pairBrackets(tokens: readonly Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ text }, index) => {
    if (OPENERS.has(text)) open.push(index);
    const opener = CLOSERS.has(text) ? open.pop() : undefined;
    if (opener !== undefined) partners.set(opener, index).set(index, opener);
  });
  return partners;
}
