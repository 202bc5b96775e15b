import { gitAsync, PLAIN_DIFF } from './git.js';
import type { Repo } from './repo.js';

export interface FileChange {
  /** As it was in that commit. A rename is one path deleted and another added. */
  path: string;
  status: 'added' | 'modified' | 'deleted';
}

export interface Commit {
  hash: string;
  subject: string;
  /** When it was committed, in seconds since 1970. */
  time: number;
  changes: FileChange[];
}

export interface History {
  /** Newest first, without merges and the work of bots. */
  commits: Commit[];
  /** False when commits of the period are missing. `repo.skipped` then says why. */
  complete: boolean;
}

const PERIOD_SECONDS = 730 * 24 * 60 * 60;
const MAX_COMMITS = 5000;
/** The numbers of commits to ask for, in turn. git prints nothing when it meets a missing object, so a shorter log may still work. */
const LENGTHS = [MAX_COMMITS, 256, 32, 4, 1];
const BOT =
  /\[bot\]|(^|[\s._+-])(ro)?bot(\s|@|$)|^(dependabot|renovate|greenkeeper|github[- ]actions|weblate|crowdin)\b/im;
export const STATUSES: Record<string, FileChange['status']> = { A: 'added', D: 'deleted' };
const SKIPPED_AS = 'git history';

/** The commits that changed the project in the 24 months before HEAD. */
export const loadHistory = (repo: Repo): Promise<History> => repo.once(readHistory);

async function readHistory(repo: Repo): Promise<History> {
  const partial = (reason: string, commits: Commit[] = []): History => {
    repo.skip(SKIPPED_AS, reason);
    return { commits, complete: false };
  };
  if (repo.whyNoGit) return partial(repo.whyNoGit);
  const period = repo.once(findPeriod);
  if (period === undefined) return partial('the repository has no commit that git can read');
  let fault: string | undefined;
  for (const length of LENGTHS) {
    const log = await gitAsync(repo.root, logArguments(period, length, period.isSubfolder ? ['.'] : []));
    if (!log.ok) {
      fault ??= `git could not read all of it, as happens in a partial clone (${log.reason})`;
      continue;
    }
    const { commits, listed, reachesStart } = parseLog(log.output);
    if (fault) return partial(fault, commits);
    if (listed === MAX_COMMITS) return partial(`only the newest ${MAX_COMMITS} commits were read`, commits);
    if (period.isShallow && (reachesStart || period.isSubfolder)) {
      return partial('the clone is shallow; `git fetch --unshallow` gets the rest', commits);
    }
    return { commits, complete: true };
  }
  return partial(fault ?? 'git gave no result');
}

/** The period's newest commits that changed a path, with all that they changed. Undefined when git cannot tell. */
export function commitsThatChanged(repo: Repo, path: string, most: number): History | undefined {
  const period = repo.once(findPeriod);
  const log = period && repo.git(logArguments(period, most, [path]));
  if (!period || !log?.ok) return undefined;
  return { commits: parseLog(log.output).commits, complete: !period.isShallow };
}

export const isShallow = (repo: Repo): boolean => repo.once(findPeriod)?.isShallow ?? false;

interface Period {
  head: string;
  since: number;
  isShallow: boolean;
  isSubfolder: boolean;
}

function findPeriod(repo: Repo): Period | undefined {
  const head = repo.git(['log', '-1', '--format=%ct', repo.head, '--']);
  const clone = repo.git(['rev-parse', '--is-shallow-repository', '--show-prefix']);
  if (!head.ok || !clone.ok) return undefined;
  const [shallow, prefix] = clone.output.split('\n');
  const since = Math.max(0, Number(head.output) - PERIOD_SECONDS);
  return { head: repo.head, since, isShallow: shallow === 'true', isSubfolder: Boolean(prefix) };
}

function logArguments({ head, since, isShallow }: Period, most: number, paths: string[]): string[] {
  return [
    '--literal-pathspecs',
    // The oldest commit of a shallow clone seems to add every file.
    ...['-c', `log.showRoot=${!isShallow}`, '-c', 'log.follow=false'],
    ...['log', '-z', '--no-merges', '--name-status', '--encoding=UTF-8'],
    // Renames are not looked for: that takes four times as long, and needs contents that a partial clone lacks.
    ...PLAIN_DIFF,
    ...(paths.length > 0 ? ['--full-history', '--full-diff'] : []),
    ...[`--max-age=${since}`, `--max-count=${most}`, '--format=/%H %ct %P%n%an%n%ae%n%s', head, '--', ...paths],
  ];
}

/** Each field is a commit's header, which starts with `/`, or a status, which a path follows. */
function parseLog(output: string): { commits: Commit[]; listed: number; reachesStart: boolean } {
  const fields = output.split('\0');
  const commits: Commit[] = [];
  let changes: FileChange[] = [];
  let listed = 0;
  let reachesStart = false;
  for (let index = 0; index < fields.length - 1; index++) {
    const field = fields[index] as string;
    if (!field.startsWith('/')) {
      changes.push({ path: fields[++index] as string, status: STATUSES[field.trim()] ?? 'modified' });
      continue;
    }
    const [ids = '', name, email, subject = ''] = field.slice(1).split('\n');
    const [hash = '', time, parent] = ids.split(' ');
    listed++;
    reachesStart ||= !parent;
    changes = [];
    if (!BOT.test(`${name}\n${email}`)) commits.push({ hash, subject, time: Number(time), changes });
  }
  return { commits: commits.filter((commit) => commit.changes.length > 0), listed, reachesStart };
}
