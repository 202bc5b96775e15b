import { stretchesIn } from './stretches.js';

/** Stands for the inside of a string in `skeleton`. */
export const IN_STRING = '·';

const fill = (text: string, filler: string): string =>
  text.includes('\n') ? text.replace(/[^\n]+/g, (line) => filler.repeat(line.length)) : filler.repeat(text.length);

/** The text up to `end`, with spaces for each comment and the result of `onString` for each string. */
function blank(path: string, text: string, end: number, onString: (literal: string) => string): string {
  let blanked = '';
  for (const { kind, from, to } of stretchesIn(path, text, 0, end)) {
    const token = text.slice(from, to);
    blanked += text.slice(blanked.length, from) + (kind === 'comment' ? fill(token, ' ') : onString(token));
  }
  return (blanked + text.slice(blanked.length, end)).slice(0, end);
}

/** The text up to `end`, with spaces for its comments and doc strings. Everything else keeps its line and column. */
export function stripComments(path: string, text: string, end = text.length): string {
  return blank(path, text, end, (literal) => literal);
}

/** As `stripComments`, with strings filled in too, so that every bracket and keyword left is the program's own. */
export function skeleton(path: string, text: string, end = text.length): string {
  return blank(path, text, end, (literal) => `"${fill(literal.slice(1), IN_STRING)}`);
}
