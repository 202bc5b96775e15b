import { jsxTextOf } from './jsx-text.js';
import { modeNameOf } from './mode-names.js';
import { stretchesByMode } from './stream-modes.js';
import { type Syntax, syntaxOf } from './syntax.js';

// The common languages are lexed by the patterns in syntax.ts, and the others by CodeMirror's tokenizers. No library is used for
// all of them, because `check` runs in hooks and each library takes time to load. The tokenizers also read a file to its end,
// while the patterns stop at the cited code.

/** A comment or a string. Offsets count from 0, and `to` is not included. A doc string is a comment. */
export interface Stretch {
  kind: 'comment' | 'string';
  from: number;
  to: number;
}

/** How far a text has been lexed. Several anchors ask about one file, and most need only its start. */
interface Progress {
  text: string;
  found: Stretch[];
  reached: number;
  lastClosingTag?: number;
  jsxText?: Array<{ from: number; to: number }>;
}

const MAX_REMEMBERED_FILES = 64;
/** Code that seldom stands before a comment on its line, while the words of a page often do. */
const MAYBE_JSX_TEXT = /[^\s;,{(][ \t]*$/;

const lexers = new Map<Syntax, RegExp>();
const remembered = new Map<string, Progress>();

/** Whether comments and strings can be told from code in this file's language. */
export const canLex = (path: string): boolean => syntaxOf(path) !== undefined || modeNameOf(path) !== undefined;

function lexerOf(syntax: Syntax): RegExp {
  const either = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|') || '(?!)';
  const lexer = lexers.get(syntax) ?? new RegExp(`(${either(syntax.comments)})|${either(syntax.strings)}`, 'gm');
  lexers.set(syntax, lexer);
  return lexer;
}

/** Only a parser can tell `<p>src/* files</p>` from a comment. It is slow to load, so it is asked only where there is doubt. */
function isInJsxText(path: string, progress: Progress, offset: number): boolean {
  const { text } = progress;
  if (!/\.(jsx?|tsx)$/.test(path)) return false;
  progress.lastClosingTag ??= text.lastIndexOf('</');
  if (offset > progress.lastClosingTag) return false;
  const before = text.slice(Math.max(0, offset - 80), offset);
  if (!MAYBE_JSX_TEXT.test(before) && !/[^=]>\s*$/.test(before)) return false;
  progress.jsxText ??= jsxTextOf(text);
  return progress.jsxText.some(({ from, to }) => from <= offset && offset < to);
}

function lexUpTo(path: string, syntax: Syntax, progress: Progress, end: number): void {
  const lexer = lexerOf(syntax);
  while (progress.reached < end) {
    lexer.lastIndex = progress.reached;
    const match = lexer.exec(progress.text);
    if (!match) {
      progress.reached = Infinity;
    } else if (match[1] && isInJsxText(path, progress, match.index)) {
      progress.reached = match.index + 2;
    } else {
      progress.found.push({ kind: match[1] ? 'comment' : 'string', from: match.index, to: lexer.lastIndex });
      progress.reached = lexer.lastIndex;
    }
  }
}

/** The comments and strings of a text, in order. All that start before `end` are there, and later ones may be. */
export function stretchesOf(path: string, text: string, end = text.length): readonly Stretch[] {
  let progress = remembered.get(path);
  if (progress?.text !== text) {
    if (remembered.size >= MAX_REMEMBERED_FILES) remembered.clear();
    progress = { text, found: [], reached: 0 };
    remembered.set(path, progress);
  }
  const syntax = syntaxOf(path);
  if (syntax) {
    lexUpTo(path, syntax, progress, end);
  } else if (progress.reached === 0) {
    const mode = modeNameOf(path);
    progress.found = mode ? stretchesByMode(mode, text) : [];
    progress.reached = Infinity;
  }
  return progress.found;
}

/** The comments and strings that overlap a part of a text. */
export function stretchesIn(path: string, text: string, from: number, to: number): Stretch[] {
  const all = stretchesOf(path, text, to);
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((all[middle] as Stretch).to <= from) low = middle + 1;
    else high = middle;
  }
  while ((all[high]?.from ?? to) < to) high++;
  return all.slice(low, high);
}
