import { type Anchor, pathOf } from '../../claims/anchors/index.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import type { Repo } from '../../repo/repo.js';
import { isProjectCommand } from '../../scan/commands/project-command.js';

/** A name that could also be a plain word, such as `charge` or `store`. */
const isWord = (name: string): boolean => /^\p{L}\p{Ll}*$/u.test(name);

/** Renames a file that the text names by the end of its path, keeping as many folders. Text that could still mean another file is left alone. */
function renameEnding(repo: Repo, code: string, { from, to }: Rename): string {
  const ending = code.replace(/\/$/, '');
  if (!/[./]/.test(code) || !from.endsWith(`/${ending}`)) return code;
  if (repo.files.some((file) => `/${file}/`.includes(`/${ending}/`))) return code;
  return to.split('/').slice(-ending.split('/').length).join('/') + code.slice(ending.length);
}

function renameInCode(repo: Repo, code: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') return code === rename.from || isProjectCommand(code) ? applyRename(code, rename) : code;
  if (rename.kind !== 'symbol') {
    const renamed = applyRename(code, rename);
    return renamed === code ? renameEnding(repo, code, rename) : renamed;
  }
  // The symbol `charge` is not the file charge.ts.
  const isFile = (word: string) => word.includes('/') || (word.includes('.') && pathOf(anchor)?.endsWith(word));
  if (isProjectCommand(code)) return code;
  // A command names a test after `::` or in a pattern, whose closing `$` is no part of the name.
  const words = /^\S+ .*(::|\^)\w/.test(code) ? /[^\s:$]+/g : /\S+/g;
  return code.replace(words, (word) => (isFile(word) ? word : applyRename(word, rename)));
}

function renameInProse(repo: Repo, prose: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') return prose;
  if (rename.kind === 'symbol') return isWord(rename.from) ? prose : renameInCode(repo, prose, rename, anchor);
  if (!isWord(rename.from)) return applyRename(prose, rename);
  return prose.replace(/\S+/g, (word) => (word.includes('/') ? applyRename(word, rename) : word));
}

/** A text with the new names. A name that is also a plain word is changed only in backticks. */
export function renameInText(repo: Repo, text: string, renames: readonly Rename[], anchor: Anchor): string {
  return renames.reduce(
    (before, rename) =>
      before
        .split(/(`[^`]*`)/)
        .map((piece, index) =>
          index % 2 === 0
            ? renameInProse(repo, piece, rename, anchor)
            : `\`${renameInCode(repo, piece.slice(1, -1), rename, anchor)}\``,
        )
        .join(''),
    text,
  );
}

/** A file's name is repository text, and must not break out of its backticks or its line. */
export const isPlain = ({ to }: Rename): boolean => !/[`\p{Cc}]/u.test(to);
