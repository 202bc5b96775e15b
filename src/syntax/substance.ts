import { IN_STRING, skeleton } from './comments.js';
import type { Span } from './outline.js';
import { syntaxOf } from './syntax.js';

const TOKEN = new RegExp(`"${IN_STRING}[${IN_STRING}\\n]*|\\d[\\w.]*|[\\p{L}\\p{N}_$]+|\\S`, 'gu');

/**
 * The tokens of a file, or of some of its lines, without comments and without what a formatter changes. Two pieces of code
 * with the same substance do the same thing.
 */
export function substanceOf(path: string, text: string, span?: Span): string[] {
  const formatted = syntaxOf(path)?.formatted ?? [];
  const shape = skeleton(path, text);
  const lines = shape.split('\n');
  const start = span ? lines.slice(0, span.from - 1).reduce((sum, line) => sum + line.length + 1, 0) : 0;
  const code = span ? lines.slice(span.from - 1, span.to).join('\n') : shape;
  const tokens: string[] = [];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    if (token === ';' && formatted.includes('semicolons')) continue;
    if (')]}'.includes(token) && tokens.at(-1) === ',') tokens.pop();
    const written = text.slice(start + index, start + index + token.trimEnd().length);
    if (/^\d/.test(token)) tokens.push(token.replaceAll('_', ''));
    else tokens.push(formatted.includes('quotes') ? written.replace(/^'(.*)'$/, '"$1"') : written);
  }
  return tokens;
}
