import type { Repo } from '../repo/repo.js';
import { type CodeBlock, codeBlocksOf } from '../syntax/blocks.js';
import { regionsOf } from '../syntax/occurrences.js';
import { outline, type Span, symbolSpan } from '../syntax/outline.js';
import { type Anchor, type AnchorOf, anchorsOfKind, isKind, kindOf } from './anchors/index.js';

/** An anchor that points at code inside one file. */
export type CodeAnchor = AnchorOf<'symbol' | 'quote' | 'absent'>;

/** The lines of a file that an anchor cites, and the name of the declaration that they make up, if they do. */
export interface Region {
  name?: string;
  spans: Span[];
}

/** A longer block with no name, such as a whole test suite, is mostly about other things than the quote in it. */
const MAX_BLOCK_LINES = 60;
/** In these files, the entry beside a quoted one is a setting or a paragraph of its own. */
const DATA_OR_PROSE = /\.(json[c5]?|ya?ml|toml|xml|ini|lock|md[cx]?|rst|adoc|txt)$/;
const IMPORT = /^\s*(import|from|use|using|require|#include)\b/;

export const codeAnchorsOf = (repo: Repo, anchors: readonly Anchor[]): CodeAnchor[] =>
  anchorsOfKind(anchors, 'symbol', 'quote', 'absent').filter(
    (anchor) => repo.hasFile(anchor.path) && (!isKind(anchor, 'absent') || anchor.within !== undefined),
  );

const contains = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** The symbol, the `within`, or what stands around a quote. There are none when the text lacks what the anchor looks for. */
export function citedRegions(path: string, text: string, anchor: CodeAnchor): Region[] {
  const name = isKind(anchor, 'symbol') ? anchor.symbol : anchor.within;
  if (name === undefined) {
    const quotes = kindOf(anchor).spansIn?.(path, text, anchor) ?? [];
    // A phrase that the claim merely mentions does not say which of its places is meant.
    if (anchor.mention !== undefined && quotes.length > 1) return [];
    return quotes.map((quote) => regionAround(path, text, quote));
  }
  const lines = text.split('\n');
  const spans = anchor.mention === undefined ? regionsOf(path, text, name) : symbolSpan(path, text, name);
  return spans.filter(({ from }) => !IMPORT.test(lines[from - 1] ?? '')).map((span) => ({ name, spans: [span] }));
}

function regionAround(path: string, text: string, quote: Span): Region {
  const declarations = outline(path, text).map((entry) => ({ ...entry, from: entry.line, to: entry.lastLine }));
  const withDecorators = (entry: (typeof declarations)[number]): Span =>
    symbolSpan(path, text, entry.name).find(({ to }) => to === entry.to) ?? entry;
  const next = declarations.find(({ from }) => from > quote.from);
  const isDecorator = next !== undefined && contains(withDecorators(next), quote);
  const around = isDecorator ? next : declarations.findLast((entry) => contains(entry, quote));
  if (!around) return { spans: [blockAround(path, text, quote)] };
  const whole = withDecorators(around);
  if (around.kind !== 'type' && around.kind !== 'module') return { name: around.name, spans: [whole] };
  // A quote in the body of a class, such as a validation, does not cite the methods of that class.
  const members = declarations.filter(
    (entry) => entry !== around && contains(around, entry) && entry.kind !== 'field' && entry.kind !== 'value',
  );
  const cuts = members.map(withDecorators).filter((member) => !contains(member, quote));
  return { name: around.name, spans: without(whole, cuts) };
}

/** The stretches of `whole` that lie outside every cut. The cuts are in order. */
function without(whole: Span, cuts: Span[]): Span[] {
  const spans: Span[] = [];
  let from = whole.from;
  for (const cut of cuts) {
    if (cut.from > from) spans.push({ from, to: cut.from - 1 });
    from = Math.max(from, cut.to + 1);
  }
  return from <= whole.to ? [...spans, { from, to: whole.to }] : spans;
}

function blockAround(path: string, text: string, quote: Span): Span {
  let block: CodeBlock | undefined = codeBlocksOf(path, text).findLast((each) => contains(each, quote));
  if (!block) return quote;
  if (!DATA_OR_PROSE.test(path))
    while (block.parent && block.parent.to - block.parent.from < MAX_BLOCK_LINES) block = block.parent;
  return { from: block.from, to: block.to };
}
