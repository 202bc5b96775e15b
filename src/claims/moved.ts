import { folderOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor } from '../scan/anchor.js';
import { linesWithWord } from '../syntax/occurrences.js';
import { isSecretFile } from '../text/secrets.js';
import { MAX_ANCHOR_FILES, spansIn } from './path-anchors.js';

/** Another file of the same language, by its ending. `.tsx` counts as `.ts`. */
export function isSameLanguage(path: string, other: string): boolean {
  const ending = /\.\w+$/.exec(path)?.[0].replace(/x$/, '') ?? path;
  return other !== path && other.replace(/x$/, '').endsWith(ending) && !isSecretFile(other);
}

/** Whether a movable anchor that failed lost only its place. It reads no history, so a shallow clone says the same. */
export function hasOnlyMoved(repo: Repo, anchor: Anchor): boolean {
  if (!anchor.movable || !('path' in anchor)) return false;
  if ('absent' in anchor) return repo.filesAt(anchor.path).length === 0;
  if ('quote' in anchor) {
    // A constant that is still here has changed, whatever another file sets its own to.
    const [longest = ''] = (anchor.quote.match(/[A-Za-z_]\w*/g) ?? []).sort((a, b) => b.length - a.length);
    if (linesWithWord(repo.read(anchor.path) ?? '', longest).length > 0) return false;
  }
  return nearestOfSameLanguage(repo, anchor.path).some(
    (path) => spansIn(path, repo.read(path) ?? '', anchor).length > 0,
  );
}

function nearestOfSameLanguage(repo: Repo, path: string): string[] {
  const kin = new Set<string>();
  for (let folder = path; folder !== '.' && kin.size < MAX_ANCHOR_FILES; ) {
    folder = folderOf(folder);
    for (const other of repo.filesUnder(folder)) if (isSameLanguage(path, other)) kin.add(other);
  }
  return [...kin].slice(0, MAX_ANCHOR_FILES);
}
