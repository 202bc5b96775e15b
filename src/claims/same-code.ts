import type { Repo } from '../repo/repo.js';
import { textOf } from '../scan/miners/mined-files.js';
import { isTestFile } from '../scan/own-code.js';
import { findSymbol } from '../syntax/occurrences.js';
import { outline, partsOfSymbol, type Span } from '../syntax/outline.js';
import { substanceOf } from '../syntax/substance.js';

// Tells whether code under another name, or in another place, is the same code.

/** One file as one commit, or the work tree, holds it. */
export interface SourceFile {
  path: string;
  text: string;
}

export interface Declaration extends Span {
  file: SourceFile;
  name: string;
  kind: string;
  owner: string | undefined;
}

/** How many different words a body needs before two equal bodies are taken for one. A value such as `30` proves less than a function. */
const TELLING_WORDS = { ofFunction: 3, ofOthers: 6 };
/** Keywords, basic types and the words of stubs. They stand in any body, so they tell nothing. */
const COMMON_WORD =
  /^(.|if|else|for|in|of|do|end|return|const|let|var|val|new|throw|raise|panic|pass|await|async|this|self|super|true|false|null|nil|none|undefined|void|int|number|string|str|bool|boolean|err|error|ok|todo|\w*exception)$|not.?implemented|unimplemented/i;
/** Code that moves to another file often has to be made visible there. */
const VISIBILITY = /^(export|pub|public|private|protected|internal)$/;
const IMPORT = /^\s*(import|from|use|using|export\s*(type\s*)?\{|module\.exports|__all__)|\brequire\b|^\s*[\w$]+,?\s*$/;
const SIDE_FOLDER =
  /(^|\/)_*(fixtures?|mocks?|testdata|examples?|samples?|docs?|vendor|third_party|dist|bench(es|marks?)?|legacy|deprecated|archive)_*\//i;

export const sourceIn = (view: Repo | undefined, path: string): SourceFile => ({
  path,
  text: view ? textOf(view, path) : '',
});

/** What holds for the product's code does not follow from a test, an example or a vendored copy, nor the other way round. */
export function isSameKindOfPlace(path: string, other: string): boolean {
  const kindOfPlace = (each: string) => (isTestFile(each) ? 'test' : SIDE_FOLDER.test(each) ? 'side' : 'product');
  return kindOfPlace(path) === kindOfPlace(other);
}

export function declarationsIn(file: SourceFile): Declaration[] {
  const lines = file.text.split('\n');
  return outline(file.path, file.text).map(({ name, kind, owner, line, lastLine }) => {
    let from = line;
    // A decorator or attribute is part of what a declaration does.
    while (/^\s*(@\w|#\[|\[[A-Z].*\]$)/.test(lines[from - 2] ?? '')) from--;
    return { file, name: partsOfSymbol(name).at(-1) ?? name, kind, owner, from, to: lastLine };
  });
}

/** The innermost of these declarations that holds the span. */
export const declarationAround = (declarations: Declaration[], span: Span): Declaration | undefined =>
  declarations.findLast(({ from, to }) => from <= span.from && span.to <= to);

const tokensOf = ({ path, text }: SourceFile, { from, to }: Span) => substanceOf(path, text, { from, to });

/** Tokens as one text, with a name left open. */
const withoutName = (tokens: string[], name: string): string =>
  tokens
    .filter((token) => !VISIBILITY.test(token))
    .map((token) => (token === name ? '' : token))
    .join('\0');

/** Equal for two declarations that differ only in their names, their visibility, comments and layout. */
export const shapeOf = (declaration: Declaration): string =>
  withoutName(tokensOf(declaration.file, declaration), declaration.name);

/** Whether a declaration says enough that an equal one must be a copy of it. A stub, a getter or a number does not. */
export function isTelling(declaration: Declaration): boolean {
  const tokens = tokensOf(declaration.file, declaration);
  const isFunction = declaration.kind === 'function' || declaration.kind === 'method';
  const afterName = tokens.slice(tokens.indexOf(declaration.name) + 1);
  // Handlers of one framework share their parameters, so these do not count.
  const body = isFunction ? afterName.slice(afterName.indexOf(')') + 1) : afterName;
  const words = new Set(body.filter((token) => /^["'`]?[\p{L}_]/u.test(token) && !COMMON_WORD.test(token)));
  return words.size >= (isFunction ? TELLING_WORDS.ofFunction : TELLING_WORDS.ofOthers);
}

/** Each line that uses a name, with the name left open and with the declaration that it stands in. Imports are no uses. */
export function usesOf(file: SourceFile, name: string): string[] {
  if (!file.text.includes(name)) return [];
  const [lines, declarations] = [file.text.split('\n'), declarationsIn(file)];
  return findSymbol(file.path, file.text, name).flatMap((line) => {
    const span = { from: line, to: line };
    const around = declarationAround(declarations, span);
    if (around?.name === name || IMPORT.test(lines[line - 1] ?? '')) return [];
    return [[file.path, around?.name, withoutName(tokensOf(file, span), name)].join('\n')];
  });
}

/**
 * git pairs two files that share half their lines, which a licence and some imports can do. They are one file only when half of
 * the old declarations live on or, where there are none, half of the old tokens.
 */
export function isSameFile(old: SourceFile, now: SourceFile): boolean {
  if (old.text === now.text) return true;
  const [earlier, later] = [declarationsIn(old), declarationsIn(now)];
  if (earlier.length === 0) {
    const [tokens, kept] = [new Set(substanceOf(old.path, old.text)), new Set(substanceOf(now.path, now.text))];
    return [...tokens].filter((token) => kept.has(token)).length * 2 >= Math.max(tokens.size, 1);
  }
  const names = new Set(later.map(({ name }) => name));
  const livesOn = (declaration: Declaration) =>
    names.has(declaration.name) ||
    (isTelling(declaration) && later.some((other) => shapeOf(other) === shapeOf(declaration)));
  return earlier.filter(livesOn).length * 2 >= earlier.length;
}
