import { folderOf, pathFrom } from '../../repo/paths.js';
import { promptLines, withoutCode } from './prompt-lines.js';

/** The host follows imports this many files away from CLAUDE.md or a rule, and no further. */
export const MAX_IMPORT_DEPTH = 4;

export interface Import {
  /** What follows the `@`. */
  written: string;
  /** Where the host looks: always from the importing file's folder. Undefined outside the project. */
  path: string | undefined;
  line: number;
  /** The whole line. */
  text: string;
}

const IMPORT = /(?<=^|\s|(?:^|\s)[*_]{1,2}|\[)@((?:\\ |[^\s\\\]*])+)/g;
const INDENTED_CODE = /^( {4}|\t)\s*(?![-*+] |\d+[.)] )\S/;

/** The `@path` words of a text that stand outside code and comments. */
export function importsIn(file: { file: string; body: string; bodyLine: number }): Import[] {
  if (!file.body.includes('@')) return [];
  return promptLines(file).flatMap(({ text, line, fence, isComment }) => {
    if (fence !== undefined || isComment || !text.includes('@') || INDENTED_CODE.test(text)) return [];
    const words = withoutCode(text).replace(/<!--.*?-->/g, '');
    return [...words.matchAll(IMPORT)].map(([, word = '']) => {
      const written = word.replace(/#.*|[.,;:!?)]+$/g, '').replaceAll('\\ ', ' ');
      return { written, path: pathFrom(folderOf(file.file), written), line, text };
    });
  });
}

/** The host takes `@` for an import only before an ASCII letter or digit, or one of a few marks. */
export const startsAsImport = (written: string): boolean => /^[\w.~/-]/.test(written);
