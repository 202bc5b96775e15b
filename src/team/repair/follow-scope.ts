import { MAX_DESCRIPTION_CHARACTERS, type Profile } from '../../claims/draft.js';
import { applyRename, type Rename } from '../../claims/renames.js';
import { failureOf } from '../../claims/stale.js';
import type { Repo } from '../../repo/repo.js';
import { explainOnce, sentenceFor } from '../findings/stale-anchors.js';
import { anchorOfScope } from '../findings/stale-scopes.js';
import type { Team } from '../read-team.js';
import { isPlain, renameInText } from './rename-in-text.js';

const isExclusion = (pattern: string): boolean => pattern.startsWith('!');

/** A scope, and the description that names it, after folders were renamed or deleted. `isGone`: nothing is left of it. */
export function followScope(repo: Repo, { scope, description }: Pick<Profile, 'scope' | 'description'>) {
  const renames: Rename[] = [];
  const reasons: string[] = [];
  let alive = 0;
  const followed = scope.flatMap((pattern) => {
    const anchor = anchorOfScope(pattern);
    const reason = isExclusion(pattern) ? undefined : failureOf(repo, anchor);
    if (reason === undefined) {
      alive += Number(!isExclusion(pattern));
      return [pattern];
    }
    const explanation = explainOnce(repo, { anchor, reason });
    const { replacement, commit, isUncommitted } = explanation;
    // Where history does not show what happened, a fuller clone may yet find a rename.
    if (!commit && !isUncommitted) return [pattern];
    reasons.push(`Scope: ${sentenceFor(explanation)}`);
    if (!replacement?.renames.every(isPlain)) return [];
    alive += 1;
    renames.push(...replacement.renames);
    return [replacement.renames.reduce(applyRename, pattern)];
  });
  if (alive === 0) return { scope, description, reasons: [], isGone: !scope.every(isExclusion) };
  const renamed = renameInText(repo, description, renames, { path: '.' });
  const exclusion = (pattern: string) => `!${renames.reduce(applyRename, pattern.slice(1))}`;
  return {
    scope: [...new Set(followed.map((pattern) => (isExclusion(pattern) ? exclusion(pattern) : pattern)))],
    description: renamed.length > MAX_DESCRIPTION_CHARACTERS ? description : renamed,
    reasons,
    isGone: false,
  };
}

/** The team with its scopes as a refresh would leave them. An agent whose folder was renamed still covers it, even a deleted agent. */
export const withFollowedScopes = (repo: Repo, team: Team): Team => ({
  ...team,
  records: team.records.map((record) => ({ ...record, scope: followScope(repo, record).scope })),
});
