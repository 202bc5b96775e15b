import { Page, type PagePiece } from '../../team/merge/page.js';

/** One paragraph, list item or block of code of an agent's prompt. */
export interface Statement {
  id: string;
  /** The heading above it. */
  under: string;
  text: string;
  isCode: boolean;
}

/** By id, a statement's new wording; null cuts it. */
export type Edits = Record<string, string | null>;

const FENCE = /^\s*(`{3,}|~{3,})/;
const oneLine = ({ words }: PagePiece): string => words.replace(/\s+/g, ' ').trim();

function statementsOn(page: Page): Array<Statement & { pieces: PagePiece[] }> {
  const found: Array<Omit<Statement, 'id'> & { pieces: PagePiece[] }> = [];
  let under = '';
  let fence: string | undefined;
  for (const piece of page.pieces) {
    const marks = piece.kind === 'other' ? FENCE.exec(piece.words)?.[1] : undefined;
    const open = fence === undefined ? undefined : found.at(-1);
    if (open) {
      open.pieces.push(piece);
      open.text += piece.words;
      if (marks?.startsWith(fence ?? '') && piece.words.trim() === marks) fence = undefined;
    } else if (marks) {
      fence = marks;
      found.push({ under, text: piece.words, isCode: true, pieces: [piece] });
    } else if (piece.kind === 'heading') under = oneLine(piece);
    else if (piece.kind === 'item' || piece.kind === 'paragraph')
      found.push({ under, text: oneLine(piece), isCode: false, pieces: [piece] });
  }
  return found.map((statement, index) => ({ ...statement, id: `s${index + 1}` }));
}

export const statementsOf = (text: string): Statement[] =>
  statementsOn(new Page(text)).map(({ pieces: _, ...statement }) => statement);

/** Makes the edits and adds claims at the end. Every other byte stays, and so does an item that still has something nested under it. */
export function editStatements(text: string, edits: Edits, additions: { title: string; claims: string[] }): string {
  const page = new Page(text);
  const headings = page.pieces.filter((piece) => piece.kind === 'heading' && page.lastOf(piece) !== piece);
  const lists = page.numberedLists();
  // From the end, so that what is nested goes before what it stands under.
  for (const { id, pieces, isCode } of statementsOn(page).reverse()) {
    const [first] = pieces as [PagePiece];
    const edit = edits[id];
    if (typeof edit === 'string' && !isCode) page.reword(first, edit);
    if (edit !== null || (!isCode && page.lastOf(first) !== first)) continue;
    page.pieces.splice(page.pieces.indexOf(first) + 1, pieces.length - 1);
    page.remove(first);
  }
  for (const heading of headings.reverse()) if (page.lastOf(heading) === heading) page.remove(heading);
  for (const list of lists) {
    const left = list.filter((piece) => page.pieces.includes(piece));
    if (left.length < list.length) page.renumber(left);
  }
  const parts = additions.claims.map((claim) => ({ kind: 'item' as const, marker: '- ', text: claim }));
  let last = page.pieces.findLast(({ kind }) => kind !== 'blank');
  for (const part of parts.length > 0
    ? [{ kind: 'heading' as const, marker: '## ', text: additions.title }, ...parts]
    : []) {
    last = page.insert({ ...part, key: '', under: '' }, last);
  }
  return page.toString();
}
