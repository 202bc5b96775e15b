import { type CodeBlock, codeBlocksOf } from './blocks.js';
import type { DeclarationPattern, SymbolKind } from './declarations.js';
import { syntaxOf } from './syntax.js';

/** Lines count from 1, and `to` is included. */
export interface Span {
  from: number;
  to: number;
}

interface OutlineEntry {
  name: string;
  kind: SymbolKind;
  /** The type, module or function that it belongs to. */
  owner?: string;
  line: number;
  lastLine: number;
  signature: string;
}

const MAX_SIGNATURE_CHARACTERS = 200;
/** Only the start of a line can declare, which also bounds the patterns' work on minified code. */
const DECLARING_CHARACTERS = 240;
const STATEMENT = /^(if|else|for|while|switch|catch|return|throw|new|await|using|import|package)\b(?![?:])/;

function declaredBy(block: CodeBlock, declarations: DeclarationPattern[], place: SymbolKind | 'file' | undefined) {
  const code = block.code.slice(0, DECLARING_CHARACTERS).replace(/\s+/g, ' ');
  if (STATEMENT.test(code)) return undefined;
  for (const [kind, pattern, inside] of declarations) {
    if (inside && !(place && inside.includes(place))) continue;
    const groups = pattern.exec(code)?.groups;
    if (groups?.name) return { kind, name: groups.name, owner: groups.owner };
  }
  return undefined;
}

function signatureOf(lines: string[], { from, to }: Span): string {
  let signature = '';
  // A wrapped parameter list belongs to the signature.
  for (const line of lines.slice(from - 1, Math.min(to, from + 12))) {
    signature += ` ${line.trim().slice(0, MAX_SIGNATURE_CHARACTERS)}`;
    if (!/[(,]$/.test(signature) || signature.split('(').length === signature.split(')').length) break;
  }
  return signature.replace(/\s+/g, ' ').replace(/ ?\{$/, '').trim().slice(0, MAX_SIGNATURE_CHARACTERS);
}

/** What a file declares, in order, without local variables. Empty for a language that has no table. */
export const outline = (path: string, text: string): OutlineEntry[] =>
  outlineOf(path, text.split('\n'), () => codeBlocksOf(path, text));

function outlineOf(path: string, lines: string[], blocks: () => CodeBlock[]): OutlineEntry[] {
  const declarations = syntaxOf(path)?.declarations;
  if (!declarations) return [];
  const entries = new Map<CodeBlock, OutlineEntry>();
  for (const block of blocks()) {
    const parent = block.parent && entries.get(block.parent);
    const declared = declaredBy(block, declarations, block.parent ? parent?.kind : 'file');
    if (!declared) continue;
    const owner = declared.owner ?? (parent?.kind === 'group' ? undefined : parent?.name);
    entries.set(block, {
      name: declared.name,
      kind: declared.kind === 'function' && parent?.kind === 'type' ? 'method' : declared.kind,
      ...(owner && { owner }),
      line: block.from,
      lastLine: block.to,
      signature: signatureOf(lines, block),
    });
  }
  return [...entries.values()].filter(({ kind }) => kind !== 'group');
}

/** The blocks that hold a word, and their parents. No other block matters to a declaration of that word. */
function leadingTo(blocks: CodeBlock[], word: string): CodeBlock[] {
  const kept = new Set<CodeBlock>();
  for (const block of blocks.filter(({ code }) => code.includes(word)))
    for (let each: CodeBlock | undefined = block; each && !kept.has(each); each = each.parent) kept.add(each);
  return blocks.filter((block) => kept.has(block));
}

/** Splits `Type.method`, `Type::method`, `Type#method` and `(*Type).method()` into their names. */
export const partsOfSymbol = (symbol: string): string[] =>
  symbol
    .replace(/[()*]/g, '')
    .split(/\.|::|(?<=\w)#|->/)
    .filter(Boolean);

/**
 * Every declaration of a name, with its decorators. `Type.method` picks the one in that type.
 * What follows `lastLine` is not read, so a span ends there at the latest.
 */
export function symbolSpan(path: string, text: string, name: string, lastLine?: number): Span[] {
  const [member, owner] = partsOfSymbol(name).reverse();
  const lines = text.split('\n', lastLine);
  const end = lastLine === undefined ? text.length : lines.join('\n').length;
  const isMatch = (entry: OutlineEntry) =>
    entry.name === name ||
    (partsOfSymbol(entry.name).at(-1) === member && (!owner || partsOfSymbol(entry.owner ?? '').at(-1) === owner));
  return outlineOf(path, lines, () => leadingTo(codeBlocksOf(path, text, end), member ?? name))
    .filter(isMatch)
    .map(({ line, lastLine: to }) => {
      let from = line;
      while (/^\s*(@\w|#\[|\[[A-Z].*\]$)/.test(lines[from - 2] ?? '')) from--;
      return { from, to };
    });
}
