import { Lexer, type Token, Tokenizer, type Tokens } from 'marked';

// Nothing here needs what is inside a line, a quote or a list item. Parsing that takes quadratic time on a pasted log,
// and overflows the stack where they nest. `mdast-util-from-markdown` cannot skip it, and takes seconds on a long list.

class WholeQuotes extends Tokenizer {
  override blockquote(source: string): Tokens.Blockquote | undefined {
    const raw = /^(?: {0,3}>.*(?:\n|$))+/.exec(source)?.[0];
    return raw ? { type: 'blockquote', raw, text: raw, tokens: [] } : undefined;
  }
}

/** The top-level blocks. */
export function topLevelBlocks(text: string): Token[] {
  const lexer = new Lexer({ gfm: true, tokenizer: new WholeQuotes() });
  const topLevel = lexer.blockTokens.bind(lexer);
  lexer.blockTokens = (() => {
    // The lexer counts on the call for a list item to bring it back to the top level.
    lexer.state.top = true;
    return [];
  }) as unknown as Lexer['blockTokens'];
  return topLevel(text);
}

/** Ends a code fence or comment that was left open, and would swallow all that follows. */
export function closeBlock(text: string): string {
  const last = topLevelBlocks(`${text}\n\nend`).at(-1);
  const closing =
    last?.type === 'code' ? /^ *(`{3,}|~{3,})/.exec(last.raw)?.[1] : last?.raw.startsWith('<!--') && '-->';
  return closing ? `${text}\n${closing}` : text;
}

/** The text in pieces, each of which starts at a heading of this level or a higher one. */
export function splitAtHeadings(text: string, depth: number): string[] {
  const pieces = [''];
  for (const block of topLevelBlocks(text)) {
    if (block.type === 'heading' && block.depth <= depth) pieces.push('');
    pieces[pieces.length - 1] += block.raw;
  }
  return pieces.map((piece) => piece.trimEnd()).filter(Boolean);
}
