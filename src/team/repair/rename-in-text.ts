import { type Anchor, isKind, pathOf } from '../../claims/anchors/index.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { checkCommand } from '../../scan/commands/check.js';
import { isProjectCommand } from '../../scan/commands/project-command.js';
import { isTestFile } from '../../scan/own-code.js';
import { findSymbol } from '../../syntax/occurrences.js';
import { literal } from '../../text/literal.js';

/** A name that could also be a plain word, such as `charge`, `Store` or `GET`. */
const isWord = (name: string): boolean => /^(\p{L}\p{Ll}*|\p{Lu}+)$/u.test(name);

/** Renames a file that the text names by the end of its path, keeping as many folders. Text that could still mean another file is left alone. */
function renameEnding(repo: Repo, code: string, { from, to }: Rename): string {
  const ending = code.replace(/\/$/, '');
  if (!/[./]/.test(code) || !from.endsWith(`/${ending}`)) return code;
  if (repo.files.some((file) => `/${file}/`.includes(`/${ending}/`))) return code;
  return to.split('/').slice(-ending.split('/').length).join('/') + code.slice(ending.length);
}

/** A program and its arguments, as opposed to a piece of code. */
export const isCommandLine = (code: string): boolean =>
  /^(\w+=\S* )*[a-z.][\w./-]* +[\w./-]/.test(code) &&
  !/\w\(| [:=]?= /.test(code) &&
  !/^(await|new|class|def|func|fn|function|const|let|var|type|return|raise|throw|extends|import|from) /.test(code);

/** The folder in which a claim's commands run, as far as its anchor says. */
export const folderOfCommands = (anchor: Anchor): string => (isKind(anchor, 'command') && anchor.cwd) || '.';

function renameInCode(repo: Repo, code: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') {
    if (code === rename.from) return rename.to;
    // A command that still runs calls another tool's task of the same name.
    const isBroken = isProjectCommand(code) && checkCommand(repo, code, folderOfCommands(anchor)).status !== 'holds';
    return isBroken ? applyRename(code, rename) : code;
  }
  if (rename.kind !== 'symbol') {
    const renamed = applyRename(code, rename);
    return renamed === code ? renameEnding(repo, code, rename) : renamed;
  }
  const path = pathOf(anchor) ?? '';
  if (!isCommandLine(code)) return renameSymbol(repo, code, rename, path);
  // The only symbol that a command names is a test: after `::`, or in a pattern whose closing `$` is no part of the name.
  const namesOtherFile = code.match(/[^\s:]+(?=::)/g)?.some((file) => file.includes('.') && !path.endsWith(file));
  if (isProjectCommand(code) || namesOtherFile || !(isTestFile(path) || /^test/i.test(rename.from))) return code;
  return code.replace(/[^\s:$]+/g, (word) => (isFileName(repo, word, path) ? word : applyRename(word, rename)));
}

/** The symbol `charge` is not the file charge.ts. */
const isFileName = (repo: Repo, word: string, path: string): boolean =>
  word.includes('/') ||
  (word.includes('.') && (path.endsWith(word) || repo.files.some((file) => nameOf(file) === word)));

/** Leaves alone a name in a file's name, a string or a flag, and a member of something that the cited file does not have. */
function renameSymbol(repo: Repo, code: string, { from, to }: Rename, path: string): string {
  const mention = new RegExp(`(?<![\\w$"'-])(?:([\\w$]+)(?:\\.|::|#|->))?${literal(from)}(?![\\w$"]|-\\w)`, 'g');
  const isOwner = (owner: string) =>
    path.split(/[/.]/).includes(owner) || findSymbol(path, repo.read(path) ?? '', `${owner}.${to}`).length > 0;
  const renameWord = (word: string) =>
    word.replace(mention, (whole, owner?: string) =>
      owner === undefined || isOwner(owner) ? whole.slice(0, -from.length) + to : whole,
    );
  return code.replace(/\S+/g, (word) =>
    isFileName(repo, word.replace(/[.,;:]$/, ''), path) ? word : renameWord(word),
  );
}

function renameInProse(repo: Repo, prose: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') return prose;
  if (rename.kind === 'symbol')
    return isWord(rename.from) ? prose : renameSymbol(repo, prose, rename, pathOf(anchor) ?? '');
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
