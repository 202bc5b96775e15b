import { divideBudget, type Shrinkable } from '../../text/budget.js';
import { redact } from '../../text/secrets.js';
import template from './brief.hbs';

export interface BriefSection {
  heading: string;
  /** Best first: the last ones go when space runs out. */
  items: string[];
  /** Its share of the space, relative to the other sections. What one leaves unused goes to the rest. */
  weight: number;
}

interface BriefOutline {
  title: string;
  opening: string;
  parts: BriefSection[];
  closing: string;
}

const MAX_ITEM_CHARACTERS = 2400;
/** Room for what the engine adds, such as the rounds left, and for the heading and the "left out" line of each section. */
const RESERVE = 200;
const PART_OVERHEAD = 50;

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 6)} [cut]` : text;

/** Splits a long text into items, at line ends where it can, so that no item is cut for its length. */
export const splitIntoItems = (text: string): string[] => text.match(/.{1,2000}(?=\n|$)|.{1,2000}/gs) ?? [];

/** A brief of at most `limit` characters, with no secret in it and every cut marked. */
export function composeBrief(root: string, limit: number, { title, opening, parts, closing }: BriefOutline): string {
  const clean = (text: string) => redact(text, root).replaceAll('</material>', '< /material>');
  const frame = { title, opening: clip(clean(opening), limit / 3), closing };
  const filled = parts
    .filter(({ items }) => items.length > 0)
    .map((part) => ({ ...part, items: part.items.map((item) => clip(clean(item), MAX_ITEM_CHARACTERS)) }));
  const headings = filled.reduce((sum, { heading }) => sum + heading.length + PART_OVERHEAD, 0);
  const texts = divideBudget(
    limit - RESERVE - headings - template({ ...frame, parts: [] }).length,
    filled.map(wholeItems),
  );
  return template({ ...frame, parts: filled.map(({ heading }, index) => ({ heading, text: texts[index] })) }).trim();
}

/** A section shrinks by leaving out each item that does not fit. */
const wholeItems = ({ items, weight }: BriefSection): Shrinkable => ({
  size: items.join('\n').length + 1,
  weight,
  fit(room) {
    const kept: string[] = [];
    let used = 0;
    for (const item of items) {
      if (used + item.length + 1 > room) continue;
      kept.push(item);
      used += item.length + 1;
    }
    if (kept.length < items.length) kept.push(`[${items.length - kept.length} more left out]`);
    return { text: kept.join('\n'), used };
  },
});
