import type { Role } from '../../claims/draft.js';
import { generatedGroups } from '../../evidence/miners/generated-groups.js';
import { byCodeUnit } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { AgentRecord } from '../record.js';

type Outputs = AgentRecord['outputs'];

/** The generated files that the guard keeps an agent from. The other roles edit nothing, so they need no list. */
export function outputsFor(repo: Repo, role: Role, earlier?: Outputs): Outputs {
  if (role !== 'specialist') return undefined;
  // A sparse checkout sees only some of them, and must not shorten the list for everyone.
  const isHidden = (path: string) => repo.filesAt(path).length === 0 && repo.whyUnseen(path) !== undefined;
  if (earlier?.some(({ paths }) => paths.some(isHidden))) return earlier;
  const outputs = generatedGroups(repo)
    .map((output) => ({ ...output, paths: output.paths.toSorted(byCodeUnit) }))
    .sort((a, b) => byCodeUnit(a.paths.join(), b.paths.join()));
  return outputs.length > 0 ? outputs : undefined;
}
