import { byCodeUnit, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { generatedGroups } from '../../scan/miners/generated-groups.js';
import type { AgentRecord } from '../record.js';

/**
 * The generated files for a specialist's record to list. The guard reads every record, so those in another specialist's scope are
 * left to that one: branches that work in different scopes then change different records.
 */
export function outputsFor(repo: Repo, record: AgentRecord, team: readonly AgentRecord[]): AgentRecord['outputs'] {
  const { name, role, scope, outputs: earlier = [] } = record;
  if (role !== 'specialist') return undefined;
  // A sparse checkout sees only some of them, and must not shorten the list for everyone.
  const isHidden = (path: string) =>
    !repo.isExcluded(path) && repo.filesAt(path).length === 0 && repo.whyUnseen(path) !== undefined;
  const listed = new Set(earlier.flatMap(({ paths }) => paths));
  if ([...listed].some(isHidden)) return earlier;
  const isOwn = pathMatcher(scope);
  const others = team
    .filter((other) => other.name !== name && other.role === 'specialist' && !other.adopted)
    .map((other) => pathMatcher(other.scope));
  const belongs = (path: string) => listed.has(path) || isOwn(path) || !others.some((covers) => covers(path));
  const outputs = generatedGroups(repo)
    .map((output) => ({ ...output, paths: output.paths.filter(belongs).sort(byCodeUnit) }))
    .filter(({ paths }) => paths.length > 0)
    .sort((a, b) => byCodeUnit(a.paths.join(), b.paths.join()));
  return outputs.length > 0 ? outputs : undefined;
}
