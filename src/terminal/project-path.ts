import { relative, resolve } from 'node:path';
import { CannotRun } from '../errors.js';
import { normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { currentFolder } from '../repo/root.js';

/** A path is read from the current folder, as a shell completes it, and otherwise from the root. It need not exist yet. */
export function projectPath(repo: Repo, given: string): string {
  const readings = [repo.root, currentFolder()].flatMap(
    (base) => normalisePath(relative(repo.root, resolve(base, given.replaceAll('\\', '/')))) ?? [],
  );
  const path = readings.findLast((reading) => repo.filesAt(reading).length > 0) ?? readings[0];
  if (path === undefined)
    throw new CannotRun(`${given} is outside the project.`, "Give a path from the project's root.");
  return path;
}
