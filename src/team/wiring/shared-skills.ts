import type { Change } from '../../plan/change.js';
import { PlannedFiles } from '../../plan/planned-files.js';
import type { LocatedAgent } from '../merge/locate.js';
import { locateClaims } from '../merge/locate.js';
import type { Team } from '../read-team.js';
import { recordPath } from '../record.js';
import { skillPath } from './skill-names.js';

/** Shared skills in the shape of agents, so that their claims are checked, repaired and merged by the same code. */
export function openSharedSkills(root: string, team: Team, planned: readonly Change[] = []): LocatedAgent[] {
  const files = new PlannedFiles(root, planned);
  return team.shared.map((stored) => {
    const after = planned.find(({ path }) => path === recordPath(stored.name))?.after;
    const record = after ? JSON.parse(after) : stored;
    const file = skillPath(record.name);
    const text = files.read(file);
    if (text === null) return { record, state: 'deleted' };
    if (text?.trim() && !/^<{7} /m.test(text))
      return { record, state: 'present', file, text, claims: locateClaims(record, text) };
    const problem = `${file} is empty, has a merge conflict or cannot be read. Restore it from git, or delete it.`;
    return { record, state: 'unreadable', file, problem };
  });
}
