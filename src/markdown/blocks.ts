// An edit that keeps every other byte needs exact offsets. `marked` rewrites line ends before it parses, and so has none.
// `mdast-util-from-markdown` has them, but adds some 80 ms to a `check` of a small team, where this takes 2 ms.

import { lineAt } from '../text/lines.js';

/** A heading, a paragraph, or the first paragraph of a list item. Offsets are into the exact text. */
export interface MarkdownBlock {
  kind: 'heading' | 'item' | 'paragraph';
  line: number;
  /** Where its first line starts, and where the line after its last one does. */
  start: number;
  end: number;
  /** Where its words start and end. */
  from: number;
  to: number;
  /** Its words, on one line. */
  text: string;
}

const FRONT_MATTER = /^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/;
const OPENER = /^(?:(?<heading> {0,3}#{1,6}[ \t]+)|(?<item>[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+)|[ \t]*)/;
const FENCE = /^[ \t]*(`{3,}(?!.*`)|~{3,})/;
const HORIZONTAL_RULE = /^[ \t]*([-*_=])(?:[ \t]*\1){2,}[ \t]*$/;

/** Where the YAML of the front matter stands, and where the body starts. */
export function frontMatterSpan(text: string): { from: number; to: number; body: number } | undefined {
  const [whole, opening = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (whole === undefined) return undefined;
  return { from: opening.length, to: opening.length + yaml.length, body: whole.length };
}

/** The blocks of a file's body, in order. Fenced code and HTML comments hold none. */
export function markdownBlocks(text: string): MarkdownBlock[] {
  const blocks: MarkdownBlock[] = [];
  let end = frontMatterSpan(text)?.body ?? Number(text.startsWith('\uFEFF'));
  let line = lineAt(text, end) - 1;
  // Within fenced code or a comment, this tells whether a line is its last.
  let closes: ((content: string) => boolean) | undefined;
  for (const raw of text.slice(end).split(/(?<=\n)/)) {
    const start = end;
    const content = raw.trimEnd();
    end += raw.length;
    line += 1;
    const fence = FENCE.exec(content)?.[1];
    if (closes) closes = closes(content) ? undefined : closes;
    else if (fence) closes = (later) => later.trim().startsWith(fence) && /^\s*[`~]+$/.test(later);
    else if (/^\s*<!--/.test(content)) closes = content.includes('-->') ? undefined : (later) => later.includes('-->');
    else if (content !== '' && !HORIZONTAL_RULE.test(content)) {
      const { 0: opener, groups } = OPENER.exec(content) as RegExpExecArray;
      const kind = groups?.heading ? 'heading' : groups?.item ? 'item' : 'paragraph';
      const words = { end, to: start + content.length, text: content.slice(opener.length) };
      const last = blocks.at(-1);
      const continues = kind === 'paragraph' && last?.end === start && last.kind !== 'heading';
      // An unindented line under an item is more often a note of the user's than the rest of the item.
      if (continues && (opener !== '' || last.kind === 'paragraph'))
        Object.assign(last, words, { text: `${last.text} ${words.text}` });
      else blocks.push({ kind, line, start, from: start + opener.length, ...words });
    }
  }
  return blocks;
}

/** A file's text after its front matter. */
export const bodyOf = (text: string): string => text.slice(frontMatterSpan(text)?.body ?? 0);
