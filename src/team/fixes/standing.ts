import type { DescribedCommit } from '../../repo/message-log.js';

const FIX = /\b((hot|bug)?fix(e[sd])?|bug|regression|crash(es)?|deadlock|race condition|leak)\b/i;
const ROUTINE = /^(chore|build|ci|docs?|style|tests?)(\(.*?\))?!?:|\b(bump|typos?|lint\w*)\b/i;
/** GitHub gives this subject to the fix of a security advisory: https://docs.github.com/code-security/security-advisories */
const FROM_PRIVATE_FORK = /^Merge commit from fork/;
const ADVISORY = /\b(GHSA(-\w{4}){3}|CVE-\d{4}-\d{4,})\b/i;
const REVERT = /^revert\b/i;
/** A commit that changes more files than this is a sweep or a release. */
const MAX_FILES = 40;

export const isSecurityFix = ({ subject, body }: DescribedCommit): boolean =>
  FROM_PRIVATE_FORK.test(subject) || ADVISORY.test(`${subject}\n${body}`);

/** An ordinary merge is no fix, since the commits that it brings are listed too. */
function isFix(commit: DescribedCommit): boolean {
  const { subject, parents, files } = commit;
  if (REVERT.test(subject) || files.length > MAX_FILES) return false;
  return isSecurityFix(commit) || (parents.length === 1 && FIX.test(subject) && !ROUTINE.test(subject));
}

/** git names the reverted commit by its hash. After a rebase only the quoted subject is left to go by. */
function revertedBy({ subject, body }: DescribedCommit, older: DescribedCommit[]): DescribedCommit[] {
  const hashes = [...body.matchAll(/reverts commit ([0-9a-f]{7,})/g)].map(([, hash]) => hash as string);
  const named = older.filter(({ hash }) => hashes.some((start) => hash.startsWith(start)));
  if (named.length > 0) return named;
  const quoted = /^revert:? "(.*)"/i.exec(subject)?.[1] ?? /^revert: (.*)/i.exec(subject)?.[1];
  return older.filter((commit) => commit.subject === quoted).slice(0, 1);
}

/** The fixes among these commits, which are newest first, without those that were reverted and not brought back. */
export function standingFixes(commits: DescribedCommit[]): DescribedCommit[] {
  const reverted = new Set<DescribedCommit>();
  for (const [index, commit] of commits.entries()) {
    const isRevert = REVERT.test(commit.subject) || commit.body.includes('reverts commit');
    if (!isRevert || reverted.has(commit)) continue;
    for (const undone of revertedBy(commit, commits.slice(index + 1))) reverted.add(undone);
  }
  return commits.filter((commit) => isFix(commit) && !reverted.has(commit));
}
