import { dialectOf } from './dialect.js';
import { layoutTokens, spellingAt } from './layout.js';
import { CLOSERS, OPENERS } from './operators.js';
import type { Span } from './outline.js';
import { tokensOf } from './tokens.js';

/** The offset at which a line starts, or the end of the text when there is no such line. */
function startOfLine(text: string, line: number): number {
  let offset = 0;
  for (let passed = 1; passed < line && offset < text.length; passed++)
    offset = text.indexOf('\n', offset) + 1 || text.length;
  return offset;
}

/**
 * The tokens of a file, or of some of its lines, without comments and without what a formatter changes. Where indentation
 * carries meaning, each step in or out is a token too.
 */
export function substanceOf(path: string, text: string, span?: Span): string[] {
  const dialect = dialectOf(path);
  const tokens = span
    ? tokensOf(path, text, startOfLine(text, span.from), startOfLine(text, span.to + 1))
    : tokensOf(path, text);
  const layout = layoutTokens(tokens, dialect);
  const substance: string[] = [];
  const indents: number[] = [];
  let depth = 0;
  tokens.forEach((token, index) => {
    if (dialect.indentMatters && token.startsLine && depth <= 0 && !OPENERS.has(token.text)) {
      const line = text.slice(text.lastIndexOf('\n', token.start) + 1, token.start);
      // The items of a YAML list may or may not be indented under their key.
      const indent = line.search(/\S|$/) + (dialect.bareValues && token.text === '-' ? 1 : 0);
      for (; indents.length > 1 && indent < (indents.at(-1) as number); indents.pop()) substance.push('<dedent>');
      if (indent > (indents.at(-1) ?? Infinity)) substance.push('<indent>');
      if (indent > (indents.at(-1) ?? -1)) indents.push(indent);
    }
    if (OPENERS.has(token.text)) depth++;
    if (CLOSERS.has(token.text)) depth--;
    if (!layout.has(index)) substance.push(spellingAt(tokens, index, dialect));
  });
  return substance;
}
