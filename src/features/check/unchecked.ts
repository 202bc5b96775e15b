import { anchorsInForce, isAnchored, whyUnknown } from '../../claims/stale.js';
import { RECORDS_FOLDER } from '../../repo/layout.js';
import { folderOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { TeamClaim } from '../../team/team-claims.js';
import type { Coverage } from '../../terminal/findings.js';

/** The claims that have no anchor, and those whose anchors neither hold nor fail. */
export function uncheckedClaims(repo: Repo, claims: TeamClaim[]): Pick<Coverage, 'unchecked' | 'unknown'> {
  const unchecked: Coverage['unchecked'] = [];
  const unknown: string[] = [];
  for (const { claim, file, line, text } of claims) {
    const reason = whyUnknown(repo, { ...claim, anchors: anchorsInForce(claim, text) });
    if (reason !== undefined) unknown.push(reason);
    const status = reason !== undefined ? 'unknown' : isAnchored(claim, text) ? undefined : 'unanchored';
    if (status) unchecked.push({ file, line, claim: text, status });
  }
  return { unchecked, unknown };
}

/** The folders below the project that have records of their own, such as the packages of a monorepo. */
export function teamsBelow(repo: Repo): string[] {
  const ending = `/${RECORDS_FOLDER}`;
  const folders = repo.files.filter((path) => path.endsWith('.json')).map(folderOf);
  return [...new Set(folders.filter((folder) => folder.endsWith(ending)))].map((folder) =>
    folder.slice(0, -ending.length),
  );
}
