import { type Anchor, anchorsOfKind, isKind, pathOf } from '../../claims/anchors/index.js';
import type { Claim } from '../../claims/claim.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import type { Failure } from '../../claims/stale.js';
import { folderOf, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { explainOnce, sentenceFor } from '../findings/stale-anchors.js';
import { isRewordingInDoubt } from './doubtful-wording.js';
import { isPlain, renameInText } from './rename-in-text.js';

/**
 * Follows each certain rename in a claim's anchors and text. `usersText` is the wording in the file when it is the user's:
 * then only those anchors follow whose old names it does not use.
 */
export function followRenames(repo: Repo, claim: Claim, failures: readonly Failure[], usersText?: string) {
  let { text, anchors } = claim;
  const reasons: string[] = [];
  const folders: Rename[] = [];
  for (const failure of failures) {
    const explanation = explainOnce(repo, failure);
    const { anchor: found, renames = [] } = explanation.replacement ?? {};
    if (!found || !renames.every(isPlain)) continue;
    const mend = (words: string) => mended(repo, words, renames, failure.anchor, found);
    if (usersText !== undefined && mend(usersText) !== usersText) continue;
    // When only some of the cited code moved, the text may be right to name the old file.
    if (mend(text) !== text && renames.some((rename) => isSplit(rename, claim, failures))) continue;
    if (isRewordingInDoubt(repo, { claim, failure, renames, before: text, after: mend(text) })) continue;
    const { example: _, mention: __, movable: ___, ...question } = found;
    // Each `mention` is renamed along with the text. Otherwise it would no longer match the text, and its anchor would stop being checked.
    anchors = anchors.map((anchor, index) => ({
      ...(claim.anchors[index] === failure.anchor ? question : anchor),
      ...(anchor.example && { example: true }),
      ...(anchor.movable && { movable: true }),
      ...(anchor.mention && { mention: mend(`\`${anchor.mention}\``).slice(1, -1) }),
    }));
    text = mend(text);
    reasons.push(sentenceFor(explanation));
    folders.push(...renames.flatMap((rename) => folderRenamedWith(repo, rename) ?? []));
  }
  const isOurs = usersText === undefined || usersText === text;
  return { claim: { ...claim, anchors, text: isOurs ? text : claim.text }, reasons, folders };
}

function mended(repo: Repo, text: string, renames: Rename[], old: Anchor, found: Anchor): string {
  const renamed = renameInText(repo, text, renames, old);
  // A command that runs in a folder names paths from there, and one outside backticks is still a command.
  return isKind(old, 'command') && isKind(found, 'command') && renamed === text
    ? applyRename(text, { kind: 'task', from: old.command, to: found.command })
    : renamed;
}

function isSplit({ kind, from }: Rename, { anchors }: Claim, failures: readonly Failure[]): boolean {
  const standing = anchors.filter((anchor) => !failures.some((failure) => failure.anchor === anchor));
  return kind === 'move' && standing.some((anchor) => pathOf(anchor) === from);
}

/** The widest folder that went with a renamed path, and is gone. */
function folderRenamedWith(repo: Repo, { kind, from, to }: Rename): Rename | undefined {
  const above: Rename = { kind, from: folderOf(from), to: folderOf(to) };
  if (kind !== 'path' || nameOf(from) !== nameOf(to) || above.to === '.' || repo.hasFolder(above.from))
    return undefined;
  return folderRenamedWith(repo, above) ?? above;
}

/** Applies folder renames, found through other anchors, to paths that have no anchor: those with a placeholder, such as `db/<driver>/`, and those in commands. */
export function followFolders(claim: Claim, folders: readonly Rename[]): Claim {
  const isCertain = ({ from, to }: Rename) => folders.every((other) => other.from !== from || other.to === to);
  const follow = (path: string) => folders.filter(isCertain).reduce(applyRename, path);
  // A command that runs in another folder names paths from there.
  const isFromRoot = anchorsOfKind(claim.anchors, 'command').every(({ cwd = '.' }) => cwd === '.');
  const inCommand = (code: string) => (isFromRoot ? code.replace(/(?<= )\.\/[^\s`]+/g, follow) : code);
  return {
    ...claim,
    text: claim.text.replace(/`[^`]*`/g, (code) => (/\/.*</.test(code) ? follow(code) : inCommand(code))),
  };
}
