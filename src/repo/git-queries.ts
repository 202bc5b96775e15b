import type { Repo } from './repo.js';

// Short questions that only git can answer. Outside a git repository, each gets the answer that claims the least.

/** The one line that git prints, or undefined when it fails. */
const lineFrom = (repo: Repo, args: string[]) => repo.git(args).output?.replace(/\n$/, '');

/** Whether git ignores any of these paths. It never ignores a file that it tracks. */
export const isIgnored = (repo: Repo, paths: string[]): boolean => repo.git(['check-ignore', '--', ...paths]).ok;

/** Whether an ignore rule matches any of these paths, even one that git tracks. */
export const matchesIgnoreRule = (repo: Repo, paths: string[]): boolean =>
  repo.git(['check-ignore', '--no-index', '--', ...paths]).ok;

/** The way from the top of the repository to the project, such as `packages/api/`. It is empty at the top. */
export const pathInRepository = (repo: Repo): string | undefined => lineFrom(repo, ['rev-parse', '--show-prefix']);

/** The URL may hold credentials, so a caller must keep only the parts that it needs. */
export const remoteUrl = (repo: Repo, remote: string): string | undefined =>
  lineFrom(repo, ['config', '--get', `remote.${remote}.url`])?.trim();

export const hasCommit = (repo: Repo, hash: string): boolean => repo.git(['cat-file', '-e', `${hash}^{commit}`]).ok;

/** Why a commit that this clone lacks may exist all the same. Undefined when the clone has the whole history. */
export function whyHistoryIsPartial(repo: Repo): string | undefined {
  const shallow = repo.git(['rev-parse', '--is-shallow-repository']);
  if (!shallow.ok) return shallow.reason;
  return shallow.output.trim() === 'true' ? 'the clone is shallow' : undefined;
}

export const commitMessage = (repo: Repo, hash: string): string | undefined =>
  lineFrom(repo, ['log', '-1', '--format=%B', hash, '--']);

export const existedAt = (repo: Repo, hash: string, path: string): boolean =>
  repo.git(['rev-parse', '--verify', '--quiet', `${hash}:./${path}`]).ok;

/** The commit at which the current branch left the history of `hash`. */
export const forkPoint = (repo: Repo, hash: string): string | undefined => lineFrom(repo, ['merge-base', hash, 'HEAD']);

/** The hashes of the commits that the current branch has made since `hash`. */
export const commitsSince = (repo: Repo, hash: string): Set<string> =>
  new Set(lineFrom(repo, ['rev-list', `${hash}..HEAD`])?.split('\n'));

/** The files that hold a text. Undefined when none does and also when git fails, as git exits with 1 for both. */
export function filesWithText(repo: Repo, text: string): Set<string> | undefined {
  const result = repo.git(['grep', '-lzIF', '--untracked', '--no-textconv', '-e', text]);
  return result.ok ? new Set(result.output.split('\0')) : undefined;
}
