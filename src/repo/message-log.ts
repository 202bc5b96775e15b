import { fieldsOf, PLAIN_DIFF } from './git.js';
import type { Repo } from './repo.js';

/** A commit with its whole message. The files of a merge are those that differ from its first parent. */
export interface DescribedCommit {
  hash: string;
  parents: string[];
  /** In seconds since 1970. A rebase keeps the first time and changes the second. */
  authoredAt: number;
  committedAt: number;
  subject: string;
  body: string;
  /** `blob` is the id of the file's text after the commit. */
  files: Array<{ path: string; blob: string; isAdded: boolean }>;
}

/** The newest commits, newest first, from one git process. Undefined when git cannot read them. */
export function describedCommits(repo: Repo, most: number): DescribedCommit[] | undefined {
  const log = repo.git([
    // The oldest commit of a shallow clone seems to add every file.
    ...['-c', 'log.showRoot=false', 'log', '-z', '--raw', '--no-abbrev', '--diff-merges=first-parent', ...PLAIN_DIFF],
    ...[`--max-count=${most}`, '--format=/%H %at %ct %P%n%s%n%b', repo.head, '--'],
  ]);
  if (!log.ok) return undefined;
  const commits: DescribedCommit[] = [];
  // Each field is a commit's header, which starts with `/`, or `:mode mode blob blob status`, which a path follows.
  const fields = fieldsOf(log).values();
  for (const field of fields) {
    if (field.startsWith('/')) {
      const [ids = '', subject = '', ...body] = field.slice(1).split('\n');
      const [hash = '', authored, committed, ...parents] = ids.trim().split(' ');
      const times = { authoredAt: Number(authored), committedAt: Number(committed) };
      commits.push({ hash, parents, ...times, subject, body: body.join('\n'), files: [] });
    } else if (field.trimStart().startsWith(':')) {
      const [, , , blob = '', status] = field.split(' ');
      commits.at(-1)?.files.push({ path: fields.next().value ?? '', blob, isAdded: status === 'A' });
    }
  }
  return commits;
}
