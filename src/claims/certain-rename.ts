import { differenceOf } from '../repo/changes.js';
import { folderOf, nameOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { definedTasks } from '../scan/commands/check.js';
import { type Anchor, isKind, kindOf } from './anchors/index.js';
import type { Breakage } from './breakage.js';
import { hasMovedWhole } from './moved-code.js';
import { applyRename, type Rename } from './renames.js';
import { isSameFile, isSameKindOfPlace, type SourceFile, sourceIn } from './same-code.js';

/** The last test of a rename that history suggests. That the renamed anchor holds is not enough, since a look-alike holds too. */
export function isCertain(repo: Repo, anchor: Anchor, { before, commit }: Breakage, rename: Rename): boolean {
  const { from, to } = rename;
  const old = (path: string) => sourceIn(repo.at(before.head, [path]), path);
  const now = (path: string) => sourceIn(commit ? repo.at(commit.hash, [path]) : repo, path);
  const changed = (path: string) => ({ old: old(path), now: now(path) });
  switch (rename.kind) {
    case 'symbol':
      return true;
    case 'task':
      return isKind(anchor, 'command') && callsRenamedTask(repo, anchor, rename);
    case 'path': {
      if (!before.hasFile(from)) return true;
      if (!isSameKindOfPlace(from, to)) return false;
      const wentWithFolder = nameOf(from) === nameOf(to) && !repo.hasFolder(folderOf(from));
      if (wentWithFolder) return true;
      // Empty files are all alike. A binary file has no text either, and there git has compared the bytes.
      const file = old(from);
      return file.text.trim() === '' ? before.read(from) === undefined : isSameFile(file, now(to));
    }
    case 'move': {
      const rivals = differenceOf(repo, commit?.hash).written.filter(
        (path) =>
          path !== from && path !== to && path.endsWith(to.slice(to.lastIndexOf('.'))) && isSameKindOfPlace(from, path),
      );
      const spansIn = ({ path, text }: SourceFile) => kindOf(anchor).spansIn?.(path, text, anchor) ?? [];
      return hasMovedWhole(changed(from), now(to), rivals.map(changed), spansIn);
    }
  }
}

/** The old name must stand once in the command, and the new one must not be taken for a command of the tool, as in `pnpm publish`. */
function callsRenamedTask(repo: Repo, { command, cwd }: { command: string; cwd?: string }, rename: Rename): boolean {
  const occurrences = applyRename(command, { ...rename, to: '\0' }).split('\0').length - 1;
  return (
    occurrences === 1 && definedTasks(repo, applyRename(command, rename), cwd).some(({ name }) => name === rename.to)
  );
}
