import { CannotRun } from '../../errors.js';
import type { Change } from '../../plan/change.js';
import { isIgnored } from '../../repo/git-queries.js';
import { GENERATOR } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { EXPORT_TARGETS, foldersOf, TOOLS, type Tool } from '../../targets/registry.js';
import { chosenTools, DAMAGED_CHOICE, planChoice } from '../../team/exports/choice.js';
import { exportedTeam } from '../../team/exports/content.js';
import { planExports, planTool } from '../../team/exports/plan.js';
import type { Team } from '../../team/read-team.js';
import { type TeamFiles, teamFiles } from '../../team/team-claims.js';
import { TeamPlan } from '../../team/team-plan.js';
import { listed } from '../../text/wording.js';

interface Exporting {
  changes: Change[];
  /** The files that stay as they are, and the agents that a tool cannot take. */
  kept: string[];
  notes: string[];
  /** What to say when there are no changes. */
  idle: string;
}

const NAME_A_TOOL = `Name one or more of ${listed(TOOLS)}.`;

function toolsNamed(words: string): Tool[] {
  const names = words.split(/[\s,]+/).filter(Boolean);
  const tools = names.map((name) => {
    const tool = TOOLS.find((each) => each === name.toLowerCase());
    if (!tool) throw new CannotRun(`There is no export for ${JSON.stringify(name)}.`, NAME_A_TOOL);
    return tool;
  });
  return [...new Set(tools)];
}

function noteOnHandWritten({ assets }: Team, { agents }: TeamFiles): string[] {
  const tracked = new Set(agents.flatMap((agent) => ('file' in agent ? agent.file : [])));
  const names = assets.agents.flatMap(({ origin, file, name, frontMatter }) =>
    origin === 'project' && !tracked.has(file) && frontMatter.generated_by !== GENERATOR ? (name ?? []) : [],
  );
  if (names.length === 0) return [];
  return [
    `Not exported, as written by hand: ${listed(names, 5)}. To include one, run /agent-team-creator:agent NAME --adopt.`,
  ];
}

/** Plans exporting the team to the tools that the words name, or stopping that. With no words, it is the tools chosen before. */
export function planExport(repo: Repo, team: Team, words: string, isStopping: boolean): Exporting {
  const named = toolsNamed(words);
  const plan = new TeamPlan(repo.root);
  const chosen = chosenTools(plan);
  if (!chosen) throw new CannotRun(DAMAGED_CHOICE.cause, DAMAGED_CHOICE.fix);
  const tools = named.length > 0 ? named : chosen;
  if (isStopping) {
    planChoice(
      plan,
      chosen.filter((tool) => !tools.includes(tool)),
    );
    const kept = tools.flatMap((tool) => planTool(plan, tool, { agents: [], rules: [], unread: [] }));
    const notes = kept.map(({ file }) => `${file}: It was edited, and is yours from now on.`);
    return { changes: plan.changes, kept: kept.map(({ file }) => file), notes, idle: 'There is no export to stop.' };
  }
  const files = teamFiles(plan, team);
  const { agents, unread } = exportedTeam(plan, files, team);
  if (agents.length + unread.length === 0)
    throw new CannotRun(
      'There is no team to export.',
      'Generate one, or adopt an agent of yours with /agent-team-creator:agent.',
    );
  if (tools.length === 0) throw new CannotRun('The team is not exported to any tool yet.', NAME_A_TOOL);
  planChoice(plan, [...chosen, ...tools]);
  const kept = planExports(plan, team);
  const ignored = tools.flatMap(foldersOf).filter((folder) => isIgnored(repo, [`${folder}/`]));
  const notes = [
    ...kept.map(({ file, reason }) => `${file}: ${reason}`),
    ...unread.map((name) => `${name} is left out, as its files cannot be read. \`agent-team check\` says why.`),
    ...noteOnHandWritten(team, files),
    ...tools
      .map((tool) => EXPORT_TARGETS[tool])
      .flatMap(({ title, cautions }) => cautions(agents).map((caution) => `${title}: ${caution}`)),
    ...(ignored.length > 0
      ? [`git ignores ${listed(ignored)}, so each teammate gets those files by running \`agent-team export\`.`]
      : []),
  ];
  const idle = kept.length + unread.length > 0 ? 'Nothing to change.' : 'The exports are up to date.';
  return { changes: plan.changes, kept: [...new Set(kept.map(({ file }) => file))], notes, idle };
}

export const AFTER_EXPORT =
  'Commit these files. From now on each change to the team carries over to them; after an edit by hand, refresh.';
