import { idFor } from '../../claims/claim.js';
import { recordPath } from '../../repo/layout.js';
import type { DescribedCommit } from '../../repo/message-log.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { languageOfFile } from '../../scan/language-names.js';
import { isGeneratedFile } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import { isSecretFile } from '../../text/secrets.js';
import type { AgentRecord } from '../record.js';
import { standingFixes } from './standing.js';

export interface UnreadFix {
  commit: DescribedCommit;
  /** The source files of the agent's scope that it changed, and that are still there. */
  paths: string[];
  /**
   * What the record keeps once the fix is read. Its first word stands for the author's time and the subject, which a rebase keeps.
   * Each other word stands for the text of a file after the fix, which a squash merge keeps.
   */
  mark: string;
}

const ownFileSet = (repo: Repo) => new Set(ownFiles(repo));

function isSource(repo: Repo, path: string): boolean {
  const type = languageOfFile(path)?.type;
  if (type !== 'programming' && type !== 'markup' && !path.endsWith('.sql')) return false;
  return !isTestFile(path) && !isSecretFile(path) && repo.once(ownFileSet).has(path) && !isGeneratedFile(repo, path);
}

export const countFixes = (count: number): string => `${count} ${count === 1 ? 'fix' : 'fixes'}`;

export const learntBy = ({ learnt, generatedAt }: AgentRecord) => learnt ?? { since: generatedAt, fixes: [] };

/** The fixes in an agent's scope that came after it was written, and that it has not read. `commits` are newest first. */
export function unreadFixes(repo: Repo, record: AgentRecord, commits: DescribedCommit[]): UnreadFix[] {
  const inScope = pathMatcher(record.scope.length > 0 ? record.scope : ['.']);
  const read = new Set(learntBy(record).fixes.flatMap((mark) => mark.split(' ')));
  return standingFixes(commits)
    .filter(cameAfter(record, commits))
    .flatMap((commit) => {
      const files = commit.files.filter(({ path }) => inScope(path) && repo.once(isSource, path));
      const identity = idFor(`${commit.authoredAt} ${commit.subject}`);
      const contents = files.map(({ blob }) => blob.slice(0, 8));
      if (files.length === 0 || read.has(identity) || contents.every((blob) => read.has(blob))) return [];
      return { commit, paths: files.map(({ path }) => path), mark: [identity, ...contents].join(' ') };
    });
}

/** The commit that first held an agent's record. A merge only brings that commit in. */
const commitThatAdded = ({ name }: AgentRecord, commits: DescribedCommit[]): DescribedCommit | undefined =>
  commits.find(
    ({ parents, files }) =>
      parents.length === 1 && files.some(({ path, isAdded }) => isAdded && path === recordPath(name)),
  );

/** Tells the commits that an agent's first drafter cannot have seen. History is exact, so dates count only where it is silent. */
function cameAfter(record: AgentRecord, commits: DescribedCommit[]): (commit: DescribedCommit) => boolean {
  const endOfDay = Date.parse(`${learntBy(record).since}T23:59:59Z`) / 1000;
  const adding = commitThatAdded(record, commits);
  if (adding) {
    const before = ancestorsOf(adding, commits);
    // A rebase or a squash merge can put the record on top of fixes that were made after it was written.
    return ({ hash, authoredAt }) => !before.has(hash) || authoredAt > adding.authoredAt || authoredAt > endOfDay;
  }
  const isOlderThanAll = isChangedIn(record, commits);
  return ({ committedAt }) => isOlderThanAll || committedAt > endOfDay;
}

const isChangedIn = ({ name }: AgentRecord, commits: DescribedCommit[]): boolean =>
  commits.some(({ files }) => files.some(({ path }) => path === recordPath(name)));

export const dayOf = ({ committedAt }: DescribedCommit): string =>
  new Date(committedAt * 1000).toISOString().slice(0, 10);

/** Whether an agent may have unread fixes that are older than all of these commits. */
export function mayReachFurther(record: AgentRecord, commits: DescribedCommit[]): boolean {
  const oldest = commits.at(-1);
  if (!oldest || commitThatAdded(record, commits)) return false;
  return isChangedIn(record, commits) || dayOf(oldest) >= learntBy(record).since;
}

function ancestorsOf(commit: DescribedCommit, commits: DescribedCommit[]): Set<string> {
  const parentsOf = new Map(commits.map(({ hash, parents }) => [hash, parents]));
  const ancestors = new Set([commit.hash]);
  // A loop over a set also visits what is added to it on the way.
  for (const hash of ancestors) for (const parent of parentsOf.get(hash) ?? []) ancestors.add(parent);
  return ancestors;
}
