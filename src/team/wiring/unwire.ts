import type { PlannedFiles } from '../../plan/planned-files.js';
import { AGENTS_FOLDER, GUARD_FILE, skillPath } from '../../repo/layout.js';
import { isUnder } from '../../repo/paths.js';
import { wiringPath } from '../../targets/claude/render/wiring.js';
import type { Team } from '../read-team.js';
import type { TeamPlan } from '../team-plan.js';
import { wiredKeysIn } from './agent-keys.js';
import { guardState } from './committed-guard.js';
import { removeWiringFile } from './wiring-files.js';

/** The files that stay although they would have been taken out, and why. */
export type Kept = Array<{ file: string; reason: string }>;

const EDITED = 'It was edited, and is yours from now on.';

/** The project's agents that would be left, whoever wrote them, whose text passes a test. */
function agentsThat(files: PlannedFiles, team: Team, passes: (text: string) => boolean): string[] {
  const paths = [
    ...team.assets.agents.filter(({ origin }) => origin === 'project').map(({ file }) => file),
    ...files.changes.map(({ path }) => path).filter((path) => isUnder(path, AGENTS_FOLDER)),
  ];
  return [...new Set(paths)].filter((path) => passes(files.read(path) ?? ''));
}

/** Plans deleting the committed guard once no agent runs it. */
export function removeIdleGuard(files: PlannedFiles, team: Team): Kept {
  const state = guardState(files);
  if (state === 'absent' || state === 'foreign') return [];
  const [user] = agentsThat(files, team, (text) => text.includes(GUARD_FILE));
  if (user !== undefined) return [{ file: GUARD_FILE, reason: `${user} still runs it.` }];
  if (state === 'edited') return [{ file: GUARD_FILE, reason: EDITED }];
  files.write(GUARD_FILE, null);
  return [];
}

/** Plans taking out the wiring of the agents whose records the plan deletes. What other agents use stays. */
export function unwire(files: TeamPlan, team: Team): Kept {
  const leaving = team.records.filter(({ name }) => files.plannedRecord(name) === null);
  const isLast = leaving.length === team.records.length;
  if (leaving.length === 0 && !isLast) return [];
  const kept = leaving
    .flatMap(({ wiring = [] }) => wiring)
    .filter((wiringFile) => !removeWiringFile(files, wiringFile))
    .map((wiringFile) => ({ file: wiringPath(wiringFile), reason: EDITED }));
  for (const { name, lines, wiring = [] } of team.shared) {
    const file = skillPath(name);
    const [user] = agentsThat(files, team, (text) => wiredKeysIn(text).skills.includes(name));
    if (user !== undefined && !isLast) continue;
    files.deleteRecord(name);
    for (const rule of wiring)
      if (!removeWiringFile(files, rule)) kept.push({ file: wiringPath(rule), reason: EDITED });
    if (user === undefined && files.holds(file, lines)) files.write(file, null);
    if (files.read(file) !== null) kept.push({ file, reason: user ? `${user} still preloads it.` : EDITED });
  }
  const guard = removeIdleGuard(files, team);
  return isLast ? [...kept, ...guard] : kept;
}
