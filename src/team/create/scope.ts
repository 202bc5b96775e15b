import { normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';

/** A scope as records store it: from the root, with a folder as `folder/**`. `errors` names each pattern that matches no file. */
export function settleScope(
  repo: Repo,
  patterns: readonly string[],
  { mayBeEmpty = false } = {},
): { scope: string[]; errors: string[] } {
  const scope = new Set<string>();
  const errors: string[] = [];
  for (const pattern of patterns) {
    const not = pattern.startsWith('!') ? '!' : '';
    const path = normalisePath(pattern.slice(not.length));
    if (path === undefined || path.includes('`')) errors.push(`the scope ${pattern} is not a path inside the project`);
    else if (path === '.') scope.add(`${not}**`);
    else if (not || mayBeEmpty || repo.filesAt(path).length > 0 || repo.whyUnseen(path))
      scope.add(not + (repo.hasFolder(path) ? `${path}/**` : path));
    else errors.push(`the scope ${pattern} matches no file`);
  }
  return { scope: [...scope], errors };
}
