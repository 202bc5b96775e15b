import { existedAt } from '../../repo/git-queries.js';
import type { Commit, History } from '../../repo/history.js';
import { commitsThatChanged } from '../../repo/history.js';
import { baseOf, nameOf, normalisePath, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { FactParameters, Verdict } from '../anchor.js';
import { fails, HOLDS, unknown } from '../commands/verdicts.js';
import { isGeneratedFile } from './generated.js';
import { isMigration } from './migrations.js';
import { BOILERPLATE } from './mirrors.js';

/** A rule that held four times in five fails this many times running about once in 400,000 tries. */
export const COMMITS_TO_END_A_RULE = 8;
/** A larger commit, such as a reformatting, does not count against a rule. */
export const MAX_CHANGES_TO_COUNT = 100;

interface FactCheck {
  fewestPaths: number;
  /** Runs once every path is known to exist. */
  test(repo: Repo, paths: string[]): Verdict;
}

const CHECKS = new Map<string, FactCheck>([
  ['generated', { fewestPaths: 1, test: isStillGenerated }],
  ['mirror', { fewestPaths: 2, test: isStillMirrored }],
  ['co-change', { fewestPaths: 2, test: stillChangeTogether }],
]);

/** Whether a mined fact still stands. It fails only when the fact has ended, never because its counts moved. */
export function checkFact(repo: Repo, parameters: FactParameters): Verdict {
  const check = CHECKS.get(parameters.kind);
  if (check === undefined) return unknown(`this version does not know facts of the kind ${parameters.kind}`);
  const given: unknown[] = Array.isArray(parameters.paths) ? parameters.paths : [];
  const paths = given.flatMap((path) => (typeof path === 'string' && path !== '' && normalisePath(path)) || []);
  if (paths.length < given.length || paths.length < check.fewestPaths) {
    return fails(`a ${parameters.kind} fact needs ${check.fewestPaths} or more paths, all inside the project`);
  }
  const missing = paths.filter((path) => repo.filesAt(path).length === 0);
  const gone = missing.find((path) => !repo.whyUnseen(path));
  if (gone !== undefined) return fails(`${gone} no longer exists`);
  const verdict = missing.length === 0 ? check.test(repo, paths) : undefined;
  const unseen = paths.find((path) => repo.whyUnseen(path));
  if (verdict && (verdict.status !== 'fails' || unseen === undefined)) return verdict;
  return unknown(`${unseen} cannot be seen: ${repo.whyUnseen(unseen ?? '.')}`);
}

/**
 * Why a stored fact was never true, though nothing in the project has changed. Earlier releases took some migrations for generated
 * output. That mistake is ours, so it fails no check, and `refresh` drops the claim.
 */
export function whyWithdrawn(repo: Repo, { kind, paths }: FactParameters): string | undefined {
  if (kind !== 'generated' || !Array.isArray(paths)) return undefined;
  const mistaken = paths.find((path) => isScaffolded(repo, path));
  return mistaken && `${mistaken} is drafted once by a tool and then edited by hand`;
}

function isScaffolded(repo: Repo, path: string): boolean {
  const files = repo.filesAt(path);
  return !files.some((file) => isGeneratedFile(repo, file)) && files.some(isMigration);
}

function isStillGenerated(repo: Repo, paths: string[]): Verdict {
  const ended = paths.find(
    (path) => !repo.filesAt(path).some((file) => isGeneratedFile(repo, file)) && !isScaffolded(repo, path),
  );
  if (ended === undefined) {
    const withdrawn = whyWithdrawn(repo, { kind: 'generated', paths });
    return withdrawn ? unknown(`${withdrawn}, so \`refresh\` drops this claim`) : HOLDS;
  }
  const unread = repo.filesAt(ended).find((file) => repo.skipped.has(file));
  if (unread !== undefined) return unknown(`${unread} was not read: ${repo.skipped.get(unread)}`);
  return fails(`${ended} is no longer marked as generated`);
}

function isStillMirrored(repo: Repo, folders: string[]): Verdict {
  const hasTwin = (file: string, folder: string) =>
    !BOILERPLATE.test(nameOf(file)) &&
    folders.some((other) => other !== folder && repo.hasFile(other + file.slice(folder.length)));
  const apart = folders.find((folder) => !repo.filesUnder(folder).some((file) => hasTwin(file, folder)));
  return apart === undefined ? HOLDS : fails(`${apart} no longer shares a file name with the folders that it mirrored`);
}

/** The first path is the one whose changes bring changes to the others. */
function stillChangeTogether(repo: Repo, [leader = '', ...followers]: string[]): Verdict {
  const counted = (history?: History) =>
    history?.commits.filter(({ changes }) => changes.length <= MAX_CHANGES_TO_COUNT) ?? [];
  const unchangedBy = (commits: Commit[]) => {
    const changed = commits.flatMap(({ changes }) => changes.map(({ path }) => path));
    return followers.find((follower) => !changed.some(pathMatcher([follower])));
  };
  // The last two changes nearly always confirm the rule, and git finds them much faster.
  if (unchangedBy(counted(commitsThatChanged(repo, leader, 2))) === undefined) return HOLDS;
  const history = commitsThatChanged(repo, leader, COMMITS_TO_END_A_RULE * 4);
  const commits = counted(history).slice(0, COMMITS_TO_END_A_RULE);
  const left = unchangedBy(commits);
  if (left === undefined) return HOLDS;
  const oldest = commits[COMMITS_TO_END_A_RULE - 1];
  // A file that has been renamed since was changed under its old name.
  if (oldest && existedAt(repo, oldest.hash, baseOf(left))) {
    return fails(`none of the last ${commits.length} commits that changed ${leader} changed ${left}`);
  }
  return history?.complete ? HOLDS : unknown(`this clone has too little of the history of ${leader}`);
}
