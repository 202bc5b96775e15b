import { redact } from '../../text/secrets.js';
import template from './brief.hbs';

export interface BriefSection {
  heading: string;
  /** Best first: the last ones go when space runs out. */
  items: string[];
  /** Its share of the space, relative to the other parts. What a part leaves unused goes to the rest. */
  weight: number;
}

export interface BriefOutline {
  title: string;
  opening: string;
  parts: BriefSection[];
  closing: string;
}

const MAX_ITEM_CHARACTERS = 2400;
/** Room for what the engine adds (the ticket, the rounds left) and for each part's heading and mark of a cut. */
const RESERVE = 200;
const PART_OVERHEAD = 50;

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 6)} [cut]` : text;

/** A long text as items, since a brief cuts an item that is too long. */
export const splitIntoItems = (text: string): string[] => text.match(/.{1,2000}(?=\n|$)|.{1,2000}/gs) ?? [];

/** A brief of at most `limit` characters, with no secret in it and every cut marked. */
export function composeBrief(root: string, limit: number, { title, opening, parts, closing }: BriefOutline): string {
  const clean = (text: string) => redact(text, root).replaceAll('</evidence>', '< /evidence>');
  const frame = { title, opening: clip(clean(opening), limit / 3), closing };
  const filled = parts
    .filter(({ items }) => items.length > 0)
    .map((part) => ({ ...part, items: part.items.map((item) => clip(clean(item), MAX_ITEM_CHARACTERS)) }));
  const headings = filled.reduce((sum, { heading }) => sum + heading.length + PART_OVERHEAD, 0);
  const texts = share(filled, limit - RESERVE - headings - template({ ...frame, parts: [] }).length);
  return template({ ...frame, parts: filled.map((part) => ({ heading: part.heading, text: texts.get(part) })) }).trim();
}

const sizeOf = ({ items }: BriefSection): number => items.reduce((sum, item) => sum + item.length + 1, 0);

function share(parts: BriefSection[], space: number): Map<BriefSection, string> {
  const texts = new Map<BriefSection, string>();
  let spaceLeft = space;
  let weightLeft = parts.reduce((sum, part) => sum + part.weight, 0);
  for (const part of parts.toSorted((a, b) => sizeOf(a) / a.weight - sizeOf(b) / b.weight)) {
    let room = (spaceLeft * part.weight) / weightLeft;
    const kept = part.items.filter((item) => {
      if (item.length + 1 > room) return false;
      room -= item.length + 1;
      return true;
    });
    const leftOut = part.items.length - kept.length;
    texts.set(part, [...kept, ...(leftOut > 0 ? [`[${leftOut} more left out]`] : [])].join('\n'));
    spaceLeft -= sizeOf({ ...part, items: kept });
    weightLeft -= part.weight;
  }
  return texts;
}
