import { IN_STRING, skeleton } from './comments.js';
import { syntaxOf } from './syntax.js';

/** A line of code, with the lines nested under it. Lines count from 1, and `to` is included. */
export interface CodeBlock {
  from: number;
  to: number;
  /** The first line, trimmed, without comments and the insides of strings. */
  code: string;
  parent: CodeBlock | undefined;
}

interface OpenBlock {
  block: CodeBlock;
  indent: number;
  depth: number;
}

/**
 * One block for each line of code, in order. A block lasts while a bracket that it opened is open or lines are indented
 * under it. That one rule serves languages with braces, with `end` and with indentation alone. Only the text before `end` is read.
 */
export function codeBlocksOf(path: string, text: string, end?: number): CodeBlock[] {
  const { continues, declarations, brackets = /[()[\]{}]/g } = syntaxOf(path) ?? {};
  const blocks: CodeBlock[] = [];
  const open: OpenBlock[] = [];
  let depth = 0;
  let lastLine = 0;
  const lines = skeleton(path, text, end).split('\n');
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    const code = line.trim();
    if (code === '') continue;
    const indent = line.length - line.trimStart().length;
    // A `>` closes wrapped type parameters, or a tag's wrapped attributes.
    const carriesOn =
      code[0] === '{' || (code[0] === '>' && declarations !== undefined) || (continues?.test(code) ?? false);
    const isInString = code[0] === IN_STRING;
    for (let top = open.at(-1); top && !isInString && depth <= top.depth; top = open.at(-1)) {
      if (depth === top.depth && (indent > top.indent || (indent === top.indent && carriesOn))) break;
      top.block.to = lastLine;
      open.pop();
    }
    lastLine = index + 1;
    const block = { from: lastLine, to: lastLine, code, parent: open.at(-1)?.block };
    blocks.push(block);
    if (!carriesOn && !isInString) open.push({ block, indent, depth });
    for (const bracket of code.match(brackets) ?? []) depth += '([{'.includes(bracket) ? 1 : -1;
  }
  for (const { block } of open) block.to = lastLine;
  return blocks;
}
