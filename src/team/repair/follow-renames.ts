import type { Claim } from '../../claims/claim.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import type { Failure } from '../../claims/stale.js';
import type { Anchor } from '../../evidence/anchor.js';
import { isProjectCommand } from '../../evidence/commands/project-command.js';
import type { Repo } from '../../repo/repo.js';
import { explainOnce, sentenceFor } from '../findings/stale-anchors.js';

/** A name that could also be a plain word, such as `charge` or `store`. */
const isWord = (name: string): boolean => /^\p{L}\p{Ll}*$/u.test(name);

/** Text that named a file by the end of its path names as much of the new one. */
function renameEnding(code: string, { from, to }: Rename): string {
  const ending = code.replace(/\/$/, '');
  if (!/[./]/.test(code) || !from.endsWith(`/${ending}`)) return code;
  return to.split('/').slice(-ending.split('/').length).join('/') + code.slice(ending.length);
}

function renameInCode(code: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') return code === rename.from || isProjectCommand(code) ? applyRename(code, rename) : code;
  if (rename.kind !== 'symbol') {
    const renamed = applyRename(code, rename);
    return renamed === code ? renameEnding(code, rename) : renamed;
  }
  // The symbol `charge` is not the file charge.ts.
  const isFile = (word: string) =>
    word.includes('/') || ('path' in anchor && word.includes('.') && anchor.path.endsWith(word));
  return isProjectCommand(code)
    ? code
    : code.replace(/\S+/g, (word) => (isFile(word) ? word : applyRename(word, rename)));
}

function renameInProse(prose: string, rename: Rename, anchor: Anchor): string {
  if (rename.kind === 'task') return prose;
  if (rename.kind === 'symbol') return isWord(rename.from) ? prose : renameInCode(prose, rename, anchor);
  if (!isWord(rename.from)) return applyRename(prose, rename);
  return prose.replace(/\S+/g, (word) => (word.includes('/') ? applyRename(word, rename) : word));
}

/** A text with the new names. A name that is also a plain word is changed only in backticks. */
export function renameInText(text: string, renames: readonly Rename[], anchor: Anchor): string {
  return renames.reduce(
    (before, rename) =>
      before
        .split(/(`[^`]*`)/)
        .map((piece, index) =>
          index % 2 === 0
            ? renameInProse(piece, rename, anchor)
            : `\`${renameInCode(piece.slice(1, -1), rename, anchor)}\``,
        )
        .join(''),
    text,
  );
}

/** A file's name is repository text, and must not break out of its backticks or its line. */
export const isPlain = ({ to }: Rename): boolean => !/[`\p{Cc}]/u.test(to);

/**
 * Follows each certain rename in a claim's anchors and text. `usersText` is the wording in the file when it is the user's:
 * then only those anchors follow whose old names it does not use.
 */
export function followRenames(repo: Repo, claim: Claim, failures: readonly Failure[], usersText?: string) {
  let { text, anchors } = claim;
  const reasons = new Set<string>();
  for (const failure of failures) {
    const explanation = explainOnce(repo, failure);
    const { anchor: found, renames = [] } = explanation.replacement ?? {};
    if (!found || !renames.every(isPlain)) continue;
    const old = failure.anchor;
    const mend = (words: string) => {
      const mended = renameInText(words, renames, old);
      // A command that runs in a folder names paths from there, and one outside backticks is still a command.
      return 'command' in old && 'command' in found && mended === words
        ? applyRename(words, { kind: 'task', from: old.command, to: found.command })
        : mended;
    };
    if (usersText !== undefined && mend(usersText) !== usersText) continue;
    // When only some of the cited code moved, the text may be right to name the old file.
    const isSplit = renames.some(
      ({ kind, from }) =>
        kind === 'move' &&
        claim.anchors.some(
          (other) => 'path' in other && other.path === from && !failures.some(({ anchor }) => anchor === other),
        ),
    );
    if (isSplit && mend(text) !== text) continue;
    const { example: _, mention: __, ...question } = found;
    const next = {
      ...question,
      ...(old.example && { example: true }),
      ...(old.mention && { mention: mend(`\`${old.mention}\``).slice(1, -1) }),
    };
    anchors = anchors.map((anchor) => (anchor === old ? next : anchor));
    text = mend(text);
    reasons.add(sentenceFor(explanation));
  }
  const isOurs = usersText === undefined || usersText === text;
  return { claim: { ...claim, anchors, text: isOurs ? text : claim.text }, reasons: [...reasons] };
}
