import { frontMatterSpan, type MarkdownBlock, markdownBlocks } from '../../markdown/blocks.js';
import { reword } from '../../markdown/reword.js';
import { lineEndOf } from '../../text/lines.js';
import type { GeneratedBlock } from './parts.js';

/** A block, or one line that is in no block. `marker + words + tail` is its exact text. */
export interface PagePiece {
  kind: MarkdownBlock['kind'] | 'blank' | 'other';
  marker: string;
  words: string;
  tail: string;
  /** The line on which it stood before any change. */
  line?: number;
}

const NUMBER = /\d+/;
const indentOf = ({ marker, words }: PagePiece): number => (marker + words).search(/\S/);
const isNumbered = (piece: PagePiece): boolean => piece.kind === 'item' && NUMBER.test(piece.marker);
const levelOf = (piece: PagePiece): number => (piece.kind === 'heading' ? piece.marker.trim().length : 7);

/** Whether anything is nested under the block on this line, and would lose its meaning without it. */
export function hasNested(text: string, line: number): boolean {
  const page = new Page(text);
  return page.pieces.some((piece) => piece.line === line && page.lastOf(piece) !== piece);
}

/** A Markdown file that can be changed block by block. What is not changed keeps its bytes. */
export class Page {
  readonly pieces: PagePiece[] = [];
  private readonly head: string;
  private readonly lineEnd: string;

  constructor(text: string) {
    let at = frontMatterSpan(text)?.body ?? Number(text.startsWith('\uFEFF'));
    this.head = text.slice(0, at);
    this.lineEnd = lineEndOf(text);
    const takeLines = (end: number) => {
      for (const words of text.slice(at, end).match(/[^\n]*\n|[^\n]+/g) ?? [])
        this.pieces.push({ kind: words.trim() === '' ? 'blank' : 'other', marker: '', words, tail: '' });
    };
    for (const { kind, line, start, from, to, end } of markdownBlocks(text)) {
      takeLines(start);
      const [marker, words, tail] = [text.slice(start, from), text.slice(from, to), text.slice(to, end)];
      this.pieces.push({ kind, marker, words, tail, line });
      at = end;
    }
    takeLines(text.length);
  }

  toString(): string {
    const texts = [this.head, ...this.pieces.map(({ marker, words, tail }) => marker + words + tail)];
    const isCut = (text: string, index: number) => index < texts.length - 1 && /[^\n\uFEFF]$/.test(text);
    return texts.map((text, index) => (isCut(text, index) ? text + this.lineEnd : text)).join('');
  }

  reword(piece: PagePiece, text: string): void {
    piece.words = reword(piece.words, text);
  }

  /** The last piece that belongs to this one: what is indented under an item, or stands under a heading. */
  lastOf(piece: PagePiece): PagePiece {
    let last = piece;
    for (const next of this.pieces.slice(this.pieces.indexOf(piece) + 1)) {
      if (next.kind === 'blank') continue;
      if (piece.kind === 'heading' ? levelOf(next) <= levelOf(piece) : indentOf(next) <= indentOf(piece)) break;
      last = next;
    }
    return last;
  }

  remove(piece: PagePiece): void {
    const index = this.pieces.indexOf(piece);
    const [before, after] = [this.pieces[index - 1], this.pieces[index + 1]];
    const leavesTwoBlanks = before?.kind === 'blank' && (after === undefined || after.kind === 'blank');
    this.pieces.splice(leavesTwoBlanks ? index - 1 : index, leavesTwoBlanks ? 2 : 1);
  }

  /** Puts a part after a piece, or at the top. An item takes the bullet of the item that it joins. */
  insert(part: GeneratedBlock, after: PagePiece | undefined): PagePiece {
    const piece: PagePiece = { kind: part.kind, marker: part.marker, words: part.text, tail: this.lineEnd };
    const blank = (): PagePiece => ({ kind: 'blank', marker: '', words: this.lineEnd, tail: '' });
    const joins = (other?: PagePiece) => other?.kind === 'item' && piece.kind === 'item';
    let index = after ? this.pieces.indexOf(after.kind === 'item' ? this.lastOf(after) : after) + 1 : 0;
    if (!joins(after) && this.pieces[index]?.kind === 'blank') index += 1;
    const next = this.pieces[index];
    const sibling = [after, next].find(joins);
    if (sibling && !isNumbered(sibling) && !isNumbered(piece)) piece.marker = sibling.marker;
    const isApart = joins(after) || index === 0 || this.pieces[index - 1]?.kind === 'blank';
    const needsGap = next !== undefined && next.kind !== 'blank' && !joins(next);
    this.pieces.splice(index, 0, ...(isApart ? [] : [blank()]), piece, ...(needsGap ? [blank()] : []));
    return piece;
  }

  /** The numbered lists, each as its items. */
  numberedLists(): PagePiece[][] {
    const lists: PagePiece[][] = [[]];
    for (const piece of this.pieces.filter((each) => indentOf(each) === 0)) {
      if (isNumbered(piece)) lists.at(-1)?.push(piece);
      else lists.push([]);
    }
    return lists.filter((list) => list.length > 0);
  }

  renumber(list: PagePiece[]): void {
    for (const [index, piece] of list.entries()) piece.marker = piece.marker.replace(NUMBER, String(index + 1));
  }
}
