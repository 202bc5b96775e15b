import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathInRepository } from './git-queries.js';
import { orUndefined } from './or-undefined.js';
import { normalisePath } from './paths.js';
import type { Repo } from './repo.js';

/** A file's path from the top of the repository, which may lie above the project. Links are followed while they stay inside. */
export function repositoryPath(repo: Repo, file: string): string {
  const prefix = repo.once(pathInRepository) ?? '';
  const real = orUndefined(() => relative(repo.root, realpathSync.native(join(repo.root, file))));
  return normalisePath(prefix + (real ?? file)) ?? prefix + file;
}
