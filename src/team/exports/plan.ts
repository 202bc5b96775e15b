import type { PlannedFiles } from '../../plan/planned-files.js';
import { EXPORTS_FILE } from '../../repo/layout.js';
import type { Tool } from '../../targets/registry.js';
import type { Team } from '../read-team.js';
import { teamFiles } from '../team-claims.js';
import type { TeamPlan } from '../team-plan.js';
import type { Kept } from '../wiring/unwire.js';
import { chosenTools, DAMAGED_CHOICE, planChoice } from './choice.js';
import { compareExports } from './compare.js';
import { type ExportedTeam, exportedTeam } from './content.js';

/** Plans one tool's files. Gives those that stay as they are, and the agents that the tool cannot take. */
export function planTool(files: PlannedFiles, tool: Tool, exported: ExportedTeam): Kept {
  const kept: Kept = [];
  for (const difference of compareExports(files, tool, exported)) {
    if ('cause' in difference) kept.push({ file: difference.path, reason: `${difference.cause} ${difference.fix}` });
    else if (difference.state === 'unwanted') files.write(difference.path, null);
    else files.replace(difference.path, difference.text);
  }
  return kept;
}

/** Plans the exports for the team as the rest of the plan leaves it. The choice of tools goes with the last agent. */
export function planExports(plan: TeamPlan, team: Team): Kept {
  const tools = chosenTools(plan);
  if (!tools) return [{ file: EXPORTS_FILE, reason: `${DAMAGED_CHOICE.cause} ${DAMAGED_CHOICE.fix}` }];
  if (tools.length === 0) return [];
  const files = teamFiles(plan, team);
  const exported = exportedTeam(plan, files, team);
  if (files.agents.length + team.broken.length === 0) planChoice(plan, []);
  return tools.flatMap((tool) => planTool(plan, tool, exported));
}

/** The last step of every plan that changes a team. It may be taken again after a further change. */
export function carryToExports(plan: TeamPlan, team: Team): void {
  const notes = planExports(plan, team).map(({ file, reason }) => `${file}: ${reason}`);
  plan.notes.push(...notes.filter((note) => !plan.notes.includes(note)));
}
