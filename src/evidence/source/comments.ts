import { type Syntax, syntaxOf } from './syntax.js';

/** Stands for the inside of a string in `skeleton`. */
export const IN_STRING = '·';

const lexers = new Map<Syntax, RegExp>();

function lexerOf(syntax: Syntax): RegExp {
  const either = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|') || '(?!)';
  const lexer = lexers.get(syntax) ?? new RegExp(`(${either(syntax.comments)})|${either(syntax.strings)}`, 'gm');
  lexers.set(syntax, lexer);
  return lexer;
}

const fill = (text: string, filler: string) => text.replace(/[^\n]+/g, (line) => filler.repeat(line.length));

function blank(path: string, text: string, onString: (literal: string) => string): string {
  const syntax = syntaxOf(path);
  if (!syntax) return text;
  return text.replace(lexerOf(syntax), (token, comment) => (comment ? fill(token, ' ') : onString(token)));
}

/** The text with spaces for its comments and doc strings. Everything else keeps its line and column. */
export function stripComments(path: string, text: string): string {
  return blank(path, text, (literal) => literal);
}

/** As `stripComments`, with strings filled in too, so that every bracket and keyword left is the program's own. */
export function skeleton(path: string, text: string): string {
  return blank(path, text, (literal) => `"${fill(literal.slice(1), IN_STRING)}`);
}
