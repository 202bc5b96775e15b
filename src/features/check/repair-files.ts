import { messageOf } from '../../errors.js';
import type { Repo } from '../../repo/repo.js';
import { locate, readStored } from '../../repo/stored.js';
import { lintContext } from '../../targets/claude/lint/index.js';
import { lintedFile } from '../../targets/claude/lint/linted-file.js';
import { repairFile } from '../../targets/claude/lint/repair.js';
import type { Team } from '../../team/read-team.js';
import type { RevisionPlan } from '../../team/update/revision.js';

/** Adds the repairs of lint findings to a plan. A file that the plan already changes is repaired on top of that. */
export function withFileRepairs(repo: Repo, team: Team, plan: RevisionPlan): RevisionPlan {
  const around = lintContext(repo, team.assets);
  const changes = new Map(plan.changes.map((change) => [locate(repo.root, change.path), change]));
  const notes = [...plan.notes];
  for (const [index, file] of around.files.entries()) {
    const planned = plan.changes.find(({ path }) => path === file.file);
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
  return { changes: [...changes.values()], notes };
}
