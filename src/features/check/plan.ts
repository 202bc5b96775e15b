import { messageOf } from '../../errors.js';
import type { Change } from '../../plan/change.js';
import type { Repo } from '../../repo/repo.js';
import { locate, readStored } from '../../repo/stored.js';
import { lintContext } from '../../targets/claude/lint/index.js';
import { lintedFile } from '../../targets/claude/lint/linted-file.js';
import { repairFile } from '../../targets/claude/lint/repair.js';
import { carryToExports } from '../../team/exports/plan.js';
import type { Team } from '../../team/read-team.js';
import { planUpkeep } from '../../team/reread/upkeep.js';

/** Plans `check --fix`: the repairs of stale claims, and on top of those the repairs of lint findings. */
export async function planFix(repo: Repo, team: Team): Promise<{ changes: Change[]; notes: string[] }> {
  const plan = await planUpkeep(repo, team);
  const { changes: repairs, notes } = plan;
  const around = lintContext(repo, team.assets, { isCoreOnly: true });
  // Changes are kept by real path, as two names may be links to one file.
  const byRealPath = (some: Change[]) => some.map((change) => [locate(repo.root, change.path), change] as const);
  const changes = new Map(byRealPath(repairs));
  for (const [index, file] of around.files.entries()) {
    const planned = repairs.find(({ path }) => path === file.file);
    if (planned?.after === null) continue;
    const repaired = repairFile(planned ? lintedFile(file, planned.after) : file, around);
    if (!repaired) continue;
    try {
      // This refuses a file that is not UTF-8, which could not be written back as it was.
      readStored(repo.root, file.file);
      changes.set(locate(repo.root, file.file), { path: file.file, before: file.exact, after: repaired.exact });
      // Its name is now taken.
      around.files[index] = repaired;
    } catch (error) {
      notes.push(`Not repaired: ${messageOf(error)}`);
    }
  }
  // A repair may change an agent's name or tools, and its exports must have those.
  for (const change of changes.values()) plan.add(change);
  carryToExports(plan, team);
  return { changes: [...new Map(byRealPath(plan.changes)).values()], notes };
}
