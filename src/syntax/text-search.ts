import { literal } from '../text/literal.js';

/** A part of a text. Offsets count from 0, and `end` is not included. */
export interface Range {
  start: number;
  end: number;
}

// Latin, Greek and Cyrillic letters. Scripts that put no space between words have no boundary to respect.
const LETTER = '[\\w\\u00c0-\\u024f\\u0370-\\u04ff]';
const PIECE = new RegExp(`${LETTER}+|\\S`, 'g');
const WORD = new RegExp(`^${LETTER}`);
const DIGIT = /^\d/;
const COMMENT_LEADER = /^[ \t]*(\/\/+|#+|\*|--|>)/gm;

/** Whether the character at the edge of a match runs on into a longer word or number. */
const joins = (edge: string, beside = '', beyond = ''): boolean =>
  WORD.test(edge) && (WORD.test(beside) || (beside === '.' && DIGIT.test(edge) && DIGIT.test(beyond)));

const isClear = (text: string, { start, end }: Range): boolean =>
  !joins(text.charAt(start), text[start - 1], text[start - 2]) &&
  !joins(text.charAt(end - 1), text[end], text[end + 1]);

/** Where a text stands letter for letter, and is no part of a longer word or number. */
export function* findVerbatim(text: string, wanted: string): Generator<Range> {
  if (wanted === '') return;
  for (let start = text.indexOf(wanted); start !== -1; ) {
    const range = { start, end: start + wanted.length };
    const isFound = isClear(text, range);
    if (isFound) yield range;
    start = text.indexOf(wanted, isFound ? range.end : start + 1);
  }
}

function matchesOf(pattern: RegExp, text: string): Range[] {
  const ranges: Range[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const range = { start: match.index, end: pattern.lastIndex };
    if (isClear(text, range)) ranges.push(range);
    else pattern.lastIndex = range.start + 1;
  }
  return ranges;
}

/** As `findVerbatim`, but with any white space and either kind of quotation mark, and in a comment that was wrapped at other words. */
export function findLoosely(text: string, wanted: string): Range[] {
  const pieces = wanted.match(PIECE);
  if (!pieces?.every((piece) => !WORD.test(piece) || text.includes(piece))) return [];
  const source = pieces.map((piece, index) => {
    const previous = pieces[index - 1];
    const gap = previous === undefined ? '' : WORD.test(previous) && WORD.test(piece) ? '\\s+' : '\\s*';
    return gap + (`'"`.includes(piece) ? `['"]` : literal(piece));
  });
  const pattern = new RegExp(source.join(''), 'g');
  const asWritten = matchesOf(pattern, text);
  if (asWritten.length > 0 || pieces.length === 1) return asWritten;
  const withoutLeaders = text.replace(COMMENT_LEADER, (leader) => ' '.repeat(leader.length));
  // A match that starts in code and goes on into a comment is code that was commented out in part.
  const startsAfterLeader = ({ start }: Range) => {
    const lineStart = text.lastIndexOf('\n', start) + 1;
    return /\/[/*]|#|\*|--|>/.test(text.slice(lineStart, start + 2));
  };
  return matchesOf(pattern, withoutLeaders).filter(startsAfterLeader);
}
