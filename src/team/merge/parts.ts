import { claimsOf, type Section } from '../../claims/claim.js';
import { type MarkdownBlock, markdownBlocks } from '../../markdown/blocks.js';
import { locateClaims, type Tracked } from './locate.js';

/** A block of generated text. Its key stays the same when its wording changes. */
export interface GeneratedBlock {
  key: string;
  kind: MarkdownBlock['kind'];
  /** What stands before the words, such as `## ` or `- `. */
  marker: string;
  text: string;
  /** The key of the heading that it stands under. For a heading, that is its own key. */
  under: string;
}

export const claimKey = (id: string): string => `claim ${id}`;

/** A claim is known by its id, a heading by its title, and any other block by its place under its heading. */
export function partsOf(tracked: Tracked): GeneratedBlock[] {
  const generated = tracked.lines.join('\n');
  const ids = new Map(
    locateClaims(tracked, generated).flatMap((found) => ('line' in found ? [[found.line, found.claim.id]] : [])),
  );
  const counts = new Map<string, number>();
  const numbered = (key: string) => `${key} ${counts.set(key, (counts.get(key) ?? 0) + 1).get(key)}`;
  let under = 'top';
  return markdownBlocks(generated).map(({ kind, line, start, from, text }) => {
    if (kind === 'heading') under = numbered(`heading ${text}`);
    const id = ids.get(line);
    const key = kind === 'heading' ? under : id === undefined ? numbered(`prose ${under}`) : claimKey(id);
    return { key, kind, marker: generated.slice(start, from), text, under };
  });
}

/** The parts once claims are reworded or left out. A heading goes with the last thing under it. */
export function revisedParts(
  tracked: Tracked,
  sections: Section[],
  reword = (prose: string) => prose,
): GeneratedBlock[] {
  const before = new Set(claimsOf(tracked.sections).map(({ id }) => claimKey(id)));
  const after = new Map(claimsOf(sections).map(({ id, text }) => [claimKey(id), text]));
  const parts = partsOf(tracked);
  const kept = parts.filter(({ key }) => !before.has(key) || after.has(key));
  const heads = (among: GeneratedBlock[], { key }: GeneratedBlock) =>
    among.some((part) => part.under === key && part.key !== key);
  return kept
    .filter((part) => heads(kept, part) || !heads(parts, part))
    .map((part) => ({ ...part, text: after.get(part.key) ?? reword(part.text) }));
}
