import { dialectOf } from './dialect.js';
import { canLex, stretchesIn } from './stretches.js';
import { IN_BLOCK, MORE, NEGATED, operatorsAround } from './surroundings.js';
import { isProse } from './syntax.js';
import type { Range } from './text-search.js';

/** `unsure` is for what may be a comment, in a language that cannot be lexed. */
export type Place = 'code' | 'comment' | 'string' | 'unsure';

/** What starts a comment in one language or another. */
const LINE_COMMENT = /(^|\s)(#|\/\/|--\s|;|%|\*\s|rem\s|dnl\s)|^\s*(['"!]|--)/i;
const BLOCK_COMMENTS = [
  ['/*', '*/'],
  ['(*', '*)'],
  ['{-', '-}'],
  ['<!--', '-->'],
  ['#[', ']#'],
  ['{#', '#}'],
  ['#|', '|#'],
] as const;

function mayBeComment(text: string, offset: number): boolean {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  const isInBlock = ([open, close]: readonly [string, string]) =>
    text.lastIndexOf(open, offset) > text.lastIndexOf(close, offset) && text.includes(close, offset);
  return LINE_COMMENT.test(line) || BLOCK_COMMENTS.some(isInBlock);
}

/** What a part of a file lies in. Code that a string interpolates is code, and so is a string with its quotation marks. */
export function placeOf(path: string, text: string, { start, end }: Range): Place {
  if (isProse(path)) return 'code';
  if (!canLex(path)) return mayBeComment(text, start) ? 'unsure' : 'code';
  const [stretch] = stretchesIn(path, text, start, start + 1);
  if (!stretch) return 'code';
  if (stretch.kind === 'comment') return 'comment';
  if (start === stretch.from || end > stretch.to) return 'code';
  const before = text.slice(stretch.from, start);
  // In `key: "value"` the quotation marks are a matter of style, but `echo "TTL=60"` and `echo "stop is gone"` run nothing.
  const isSentence = text[start] !== '$' && /\s/.test(text.slice(end, stretch.to));
  const isEchoed = /\.(sh|bash|zsh)$/.test(path) && (isSentence || text.slice(start, end).includes('='));
  if (dialectOf(path).bareValues && before.length === 1 && !isEchoed) return 'code';
  const isFormat = /(\bf|\brf|\bfr|\$)$/i.test(text.slice(Math.max(0, stretch.from - 3), stretch.from));
  return (isFormat ? /\{[^}]*$/ : /[$#]\{[^}]*$|[\\$]\([^)]*$|\$$/).test(before) ? 'code' : 'string';
}

/**
 * How a part of a file stands: its place, and then the operators that join it to a longer expression, with spaces between.
 * `TTL = 60` stands as `code` in `TTL = 60;`, and as `code *` in `TTL = 60 * 60`. No name is part of it, so it outlasts a rename.
 */
export function settingOf(path: string, text: string, range: Range): string {
  const place = placeOf(path, text, range);
  if (place === 'string' && /^[-./:]\w/.test(text.slice(range.end, range.end + 2))) return `${place} ${MORE}`;
  if (place !== 'code' || isProse(path) || /\.(html|xml|csproj|props)$/.test(path)) return place;
  return [place, ...operatorsAround(path, text, range)].join(' ');
}

export const placeIn = (setting: string) => setting.split(' ')[0] as Place;

const operatorsIn = (setting: string) => setting.split(' ').slice(1);
/** Linters swap these spellings. */
const SAME_OPERATOR: Record<string, string> = { and: '&&', or: '||', '===': '==', '!==': '!=', '<>': '!=' };

/** How code in one setting differs from the same code in an earlier one. Undefined when it means what it did. */
export function changeOfSetting(earlier: string, now: string): 'place' | 'negated' | 'extended' | undefined {
  // Words that were cited in a comment or string say no less as code.
  if (placeIn(earlier) !== placeIn(now)) return placeIn(now) === 'code' ? undefined : 'place';
  const isNegated = (setting: string) => operatorsIn(setting).filter((sign) => sign === NEGATED).length % 2 === 1;
  if (isNegated(earlier) !== isNegated(now)) return 'negated';
  const joining = (setting: string) =>
    operatorsIn(setting).flatMap((sign) => (sign === NEGATED ? [] : (SAME_OPERATOR[sign] ?? sign)));
  const unused = joining(earlier).map((sign) => sign.replace(IN_BLOCK, ''));
  for (const sign of joining(now).filter((each) => !each.startsWith(IN_BLOCK))) {
    if (!unused.includes(sign)) return 'extended';
    unused.splice(unused.indexOf(sign), 1);
  }
  return undefined;
}
