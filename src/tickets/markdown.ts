import { Lexer, type Token } from 'marked';

export const MAX_NESTING = 20;

const NESTED_TOO_DEEPLY = new RegExp(
  `^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d{1,9}[.)][ \\t])){${MAX_NESTING + 1}}|^[ \\t]{${MAX_NESTING * 4},}[-*+>] `,
  'm',
);

/** The line on which quotes or lists nest so deeply that the lexer would overflow or crawl. */
export function lineNestedTooDeeply(text: string): number | undefined {
  const index = text.search(NESTED_TOO_DEEPLY);
  return index < 0 ? undefined : text.slice(0, index).split('\n').length;
}

/** The top-level blocks. What is inside a line is not parsed, as that takes quadratic time on a pasted log. */
export const blocksOf = (text: string): Token[] => new Lexer().blockTokens(text);

/** Ends a code fence or comment that was left open, and would swallow all that follows. */
export function closeBlock(text: string): string {
  const last = blocksOf(`${text}\n\nend`).at(-1);
  const closing =
    last?.type === 'code' ? /^ *(`{3,}|~{3,})/.exec(last.raw)?.[1] : last?.raw.startsWith('<!--') && '-->';
  return closing ? `${text}\n${closing}` : text;
}

/** The text in pieces, each of which starts at a heading of this level or a higher one. */
export function splitAtHeadings(text: string, depth: number): string[] {
  const pieces = [''];
  for (const block of blocksOf(text)) {
    if (block.type === 'heading' && block.depth <= depth) pieces.push('');
    pieces[pieces.length - 1] += block.raw;
  }
  return pieces.map((piece) => piece.trimEnd()).filter(Boolean);
}
