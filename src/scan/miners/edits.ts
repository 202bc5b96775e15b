import type { Commit, FileChange, History } from '../../repo/history.js';
import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from './generated.js';
import { isMined } from './mined-files.js';
import { groupBy } from './tally.js';

/** A larger commit, such as a reformatting, says nothing about which files belong together. */
const MAX_FILES_IN_EDIT = 30;

/** The commits of ordinary size, cut down to the hand-written files that still exist, under today's paths. */
export const editsOf = (repo: Repo, history: History): Commit[] => repo.once(findEdits, history);

function findEdits(repo: Repo, history: History): Commit[] {
  const generated = generatedFiles(repo);
  const movedTo = new Map<string, string>();
  const edits: Commit[] = [];
  for (const commit of history.commits) {
    const mined = commit.changes.filter(({ path }) => isMined(path));
    const moves = movesIn(mined);
    const arrivals = new Set(moves.values());
    const written = mined
      .filter(({ path, status }) => status !== 'deleted' && !arrivals.has(path))
      .map(({ path, status }) => ({ path: movedTo.get(path) ?? path, status }))
      .filter(({ path }) => !generated.has(path));
    for (const [from, to] of moves) movedTo.set(from, movedTo.get(to) ?? to);
    if (written.length > MAX_FILES_IN_EDIT) continue;
    const changes = written.filter(({ path }) => repo.hasFile(path));
    if (changes.length > 0) edits.push({ ...commit, changes });
  }
  return edits;
}

/** Pairs a deleted file with the only added file that has the same name, or the same path apart from the extension. */
function movesIn(changes: FileChange[]): Map<string, string> {
  const moves = new Map<string, string>();
  if (!changes.some(({ status }) => status === 'deleted')) return moves;
  const candidates = changes.filter(({ status }) => status !== 'modified');
  const withFolder = (path: string) => path.split('/').slice(-2).join('/');
  for (const keyOf of [(path: string) => path.replace(/\.\w+$/, ''), withFolder, nameOf]) {
    for (const group of groupBy(candidates, ({ path }) => keyOf(path)).values()) {
      const from = group.find(({ status }) => status === 'deleted');
      const to = group.find(({ status }) => status === 'added');
      if (group.length === 2 && from && to && !moves.has(from.path)) moves.set(from.path, to.path);
    }
  }
  return moves;
}
