import type { Commit } from '../../repo/history.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Member } from './members.js';
import { MAX_COMMIT_FILES } from './vocabulary.js';

const RECENT_COMMITS = 100;
const FEWEST_COMMITS = 10;

interface Coverage {
  commits: number;
  /** How many touched the scope of any specialist. */
  covered: number;
  /** How many changed a file that two specialists both have. */
  overlapping: number;
  byAgent: Record<string, number>;
}

/** The latest commits, without sweeps over many files. */
export const recentCommits = (history: readonly Commit[]): Commit[] =>
  history.filter(({ changes }) => changes.length <= MAX_COMMIT_FILES).slice(0, RECENT_COMMITS);

/** How many recent commits fall to each specialist. Undefined where there are too few commits to tell. */
export function coverageOf(
  roster: readonly Pick<Member, 'name' | 'role' | 'scope'>[],
  history: readonly Commit[],
): Coverage | undefined {
  const commits = recentCommits(history);
  const specialists = roster
    .filter(({ role }) => role === 'specialist')
    .map(({ name, scope }) => ({ name, covers: pathMatcher(scope) }));
  if (commits.length < FEWEST_COMMITS || specialists.length === 0) return undefined;
  const owners = commits.map(({ changes }) =>
    changes.map(({ path }) => specialists.filter(({ covers }) => covers(path))),
  );
  const count = (test: (own: typeof specialists) => boolean) => owners.filter((files) => files.some(test)).length;
  return {
    commits: commits.length,
    covered: count((own) => own.length > 0),
    overlapping: count((own) => own.length > 1),
    byAgent: Object.fromEntries(specialists.map((agent) => [agent.name, count((own) => own.includes(agent))])),
  };
}

export function describeCoverage({ commits, covered, overlapping, byAgent }: Coverage): string {
  const shares = Object.entries(byAgent).map(([name, count]) => `${name} ${count}`);
  if (shares.length === 1) return `Of the last ${commits} commits, ${covered} fall to ${Object.keys(byAgent)[0]}.`;
  const overlap = overlapping === 0 ? 'None changed a file' : `${overlapping} changed a file`;
  return `Of the last ${commits} commits, ${covered} fall to a specialist (${shares.join(', ')}; a commit can count for several). ${overlap} that two of them share.`;
}
