import { commitsSince } from '../../repo/git-queries.js';
import { type FileChange, loadHistory } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import { hunksOf, type WorkingDiff } from '../../repo/working-diff.js';
import { showable } from '../../run/briefs/excerpts.js';
import type { Scan } from '../../scan/facts.js';
import { isSecretFile, redact } from '../../text/secrets.js';
import { findOmissions, type Omission } from './omissions.js';

const MAX_OMISSIONS = 40;

/** A changed file's hunks, with today's line number before each line that is still there. */
export function numberedPatch(repo: Repo, commit: string, { path, status }: FileChange): string[] {
  const heading = `--- ${path} (${status})`;
  if (isSecretFile(path)) return [`${heading}: not shown, as it may hold secrets`];
  if (status === 'deleted') return [heading];
  const today = showable(repo, path)?.replace(/\n$/, '').split('\n');
  if (today === undefined) return [`${heading}: not shown, as ${repo.skipped.get(path)}`];
  if (status === 'added') return [heading, ...today.map((line, index) => `${index + 1} +${line}`)];
  let line = 0;
  const hunks = redact(hunksOf(repo, commit, path), repo.root).trimEnd();
  const rows = hunks.split('\n').map((row) => {
    if (row.startsWith('@@')) line = Number(/\+(\d+)/.exec(row)?.[1]);
    // Today's lines come from the whole file, where a secret is found even if the hunk holds only part of it.
    return /^[ +]/.test(row) ? `${line} ${row[0]}${today[line++ - 1] ?? ''}` : row;
  });
  return [heading, ...rows];
}

/** Each omission, at the first line that changed in its file. */
export async function omissionsIn(repo: Repo, scan: Scan, { commit, changes }: WorkingDiff): Promise<Omission[]> {
  const history = await loadHistory(repo);
  const own = commitsSince(repo, commit);
  const commits = history.commits.filter(({ hash }) => !own.has(hash));
  return findOmissions(repo, scan, { ...history, commits }, changes)
    .slice(0, MAX_OMISSIONS)
    .map((omission) => {
      const patch = numberedPatch(repo, commit, changes.find(({ path }) => path === omission.file) as FileChange);
      const changed = patch.findIndex((row, index) => index > 0 && /^(\d+ \+|-)/.test(row));
      // A deleted line has no number today, so the next numbered line is taken, or else the one before.
      const nearest = [...patch.slice(changed), ...patch.slice(0, changed).reverse()].find((row) => /^\d/.test(row));
      return { ...omission, line: Number.parseInt(nearest ?? '1', 10) };
    });
}
