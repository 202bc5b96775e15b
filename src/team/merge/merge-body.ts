import { diffArrays } from 'diff';
import { normalised } from '../../text/likeness.js';
import { locateClaims, type Tracked } from './locate.js';
import { Page, type PagePiece } from './page.js';
import { claimKey, type GeneratedBlock, partsOf } from './parts.js';

/** `kept` holds the generated wording of each part that should have changed, had the user not made it theirs. */
export interface Merged {
  text: string;
  kept: string[];
}

interface Places {
  /** Where each part stands in the page, by key. */
  pieces: Map<string, PagePiece>;
  edited: Set<PagePiece>;
}

/** Carries the step from the last generated text to `wanted` over to the user's text. On conflict the user's text stays. */
export function mergeBody(tracked: Tracked, wanted: GeneratedBlock[], text: string): Merged {
  const page = new Page(text);
  const base = partsOf(tracked);
  const places = placesOf(tracked, base, page, text);
  const listsBefore = page.numberedLists();
  const kept = [...rewordParts(page, places, base, wanted), ...removeParts(page, places, base, wanted)];
  insertParts(page, places, base, wanted);
  const ours = new Set(places.pieces.values());
  for (const list of page.numberedLists()) {
    const isAsBefore = listsBefore.some(
      (old) => old.length === list.length && old.every((item, i) => item === list[i]),
    );
    // A gap in the numbers is better than a change to a line of the user's.
    if (!isAsBefore && list.every((piece) => ours.has(piece) && !places.edited.has(piece))) page.renumber(list);
  }
  return { text: page.toString(), kept };
}

function placesOf(tracked: Tracked, base: GeneratedBlock[], page: Page, text: string): Places {
  const places: Places = { pieces: new Map(), edited: new Set() };
  const claims = locateClaims(tracked, text);
  for (const found of claims) {
    const piece = found.state !== 'deleted' && page.pieces.find(({ line }) => line === found.line);
    if (piece) places.pieces.set(claimKey(found.claim.id), piece);
    if (piece && found.state === 'edited') places.edited.add(piece);
  }
  const claimKeys = new Set(claims.map(({ claim }) => claimKey(claim.id)));
  for (const part of base) if (!claimKeys.has(part.key)) placeByText(page, places, part);
  return places;
}

function placeByText(page: Page, { pieces }: Places, part: GeneratedBlock): PagePiece | undefined {
  const taken = new Set(pieces.values());
  const text = normalised(part.text);
  const piece = page.pieces.find(
    (each) => each.kind === part.kind && !taken.has(each) && normalised(each.words) === text,
  );
  if (piece) pieces.set(part.key, piece);
  return piece;
}

function rewordParts(
  page: Page,
  { pieces, edited }: Places,
  base: GeneratedBlock[],
  wanted: GeneratedBlock[],
): string[] {
  return base.flatMap(({ key, text }) => {
    const fresh = wanted.find((part) => part.key === key)?.text ?? text;
    const piece = pieces.get(key);
    if (fresh === text || (piece && edited.has(piece) && normalised(piece.words) === normalised(fresh))) return [];
    if (!piece || edited.has(piece)) return [text];
    page.reword(piece, fresh);
    return [];
  });
}

/** The keys that have lost their place in the order: parts that go, and parts that move. */
function displaced(base: GeneratedBlock[], wanted: GeneratedBlock[]): Set<string> {
  const steps = diffArrays(base, wanted, { comparator: (a, b) => a.key === b.key && a.under === b.under });
  return new Set(steps.flatMap(({ removed, value }) => (removed ? value.map(({ key }) => key) : [])));
}

function removeParts(
  page: Page,
  { pieces, edited }: Places,
  base: GeneratedBlock[],
  wanted: GeneratedBlock[],
): string[] {
  const leaving = displaced(base, wanted);
  const emptied = new Set<string>();
  const kept: string[] = [];
  // From the end, so that a heading is judged once all that was under it has gone.
  for (const { key, kind, text, under } of base.filter((part) => leaving.has(part.key)).reverse()) {
    const piece = pieces.get(key);
    if (!piece || (kind === 'heading' && !emptied.has(key))) continue;
    if (!edited.has(piece) && page.lastOf(piece) === piece) {
      page.remove(piece);
      pieces.set(key, GONE);
      emptied.add(under);
    } else if (kind !== 'heading' && !wanted.some((part) => part.key === key)) kept.unshift(text);
  }
  return kept;
}

/** Stands for a part that the merge itself took out, and so may put back elsewhere. */
const GONE: PagePiece = { kind: 'blank', marker: '', words: '', tail: '' };

function insertParts(page: Page, places: Places, base: GeneratedBlock[], wanted: GeneratedBlock[]): void {
  const pieceOf = ({ key }: GeneratedBlock) => (places.pieces.get(key) === GONE ? undefined : places.pieces.get(key));
  const isDue = ({ key }: GeneratedBlock) =>
    places.pieces.has(key) ? places.pieces.get(key) === GONE : !base.some((part) => part.key === key);
  for (const [index, part] of wanted.entries()) {
    if (!isDue(part) || placeByText(page, places, part)) continue;
    const earlier = wanted.slice(0, index).filter(pieceOf);
    const neighbour = earlier.findLast(({ under }) => under === part.under);
    // A new section, or a claim whose section the user took out, starts after the section before it.
    const after = neighbour ? pieceOf(neighbour) : endOfSection(page, earlier.map(pieceOf).at(-1));
    places.pieces.set(part.key, page.insert(part, after));
  }
}

function endOfSection({ pieces }: Page, member: PagePiece | undefined): PagePiece | undefined {
  const start = member ? pieces.indexOf(member) : -1;
  const end = pieces.findIndex(({ kind }, index) => index > start && kind === 'heading');
  return pieces.slice(0, end === -1 ? undefined : end).findLast(({ kind }) => kind !== 'blank');
}
