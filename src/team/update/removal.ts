import type { Change } from '../../plan/change.js';
import { agentPath, GENERATOR } from '../../repo/layout.js';
import { withoutBom } from '../../text/lines.js';
import { printable } from '../../text/printable.js';
import { planExports } from '../exports/plan.js';
import type { LocatedAgent } from '../merge/locate.js';
import { type OpenAgent, openAgents } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { TeamPlan } from '../team-plan.js';
import { planSharedRules } from '../wiring/shared-rule.js';
import { type Kept, unwire } from '../wiring/unwire.js';

/** A checkout may change line ends and an editor may add a BOM, which is nobody's edit. */
function isAsWritten({ record, file, text }: OpenAgent): boolean {
  const isSameText = withoutBom(text).replaceAll('\r\n', '\n') === record.lines.join('\n');
  return isSameText && file === agentPath(record.name) && record.tombstones.length === 0;
}

/** Plans taking out an agent's record, and its file unless the user has made it theirs. */
export function removeAgent(plan: TeamPlan, agent: LocatedAgent): Kept {
  if (agent.state === 'unreadable') return [{ file: agent.file, reason: agent.problem }];
  const isDeletable = agent.state === 'present' && !agent.record.adopted && isAsWritten(agent);
  if (isDeletable) plan.add({ path: agent.file, before: agent.text, after: null });
  plan.deleteRecord(agent.record.name);
  if (isDeletable || agent.state === 'deleted') return [];
  const reason = agent.record.adopted
    ? 'It was written by hand.'
    : 'It was edited, and is a hand-written agent from now on.';
  return [{ file: agent.file, reason }];
}

/** Plans taking out the agent called `only`, or the whole team. */
export function planRemoval(root: string, team: Team, only?: string): { changes: Change[]; kept: Kept } {
  const plan = new TeamPlan(root);
  const isMeant = ({ name }: { name: string }) => only === undefined || name === only;
  const agents = openAgents(root, team);
  const keptAgents = agents.filter(({ record }) => isMeant(record)).flatMap((agent) => removeAgent(plan, agent));
  const unrecorded = team.assets.agents.filter(
    ({ file, origin, frontMatter }) =>
      origin === 'project' &&
      frontMatter.generated_by === GENERATOR &&
      (only === undefined || file === agentPath(only)) &&
      !agents.some((agent) => 'file' in agent && agent.file === file),
  );
  const keptWiring = unwire(plan, team);
  if (team.shared.some(({ wiring }) => wiring)) planSharedRules(plan, team);
  const keptExports = planExports(plan, team);
  return {
    changes: plan.changes,
    kept: [
      ...keptAgents,
      ...keptWiring,
      ...keptExports,
      ...unrecorded.map(({ file }) => ({
        file,
        reason: 'With no readable record, edits to it cannot be told. Delete it by hand.',
      })),
      ...team.broken.filter(isMeant).map(({ file, problem }) => ({ file, reason: problem })),
    ],
  };
}

export const describeKept = (kept: Kept): string =>
  kept.map(({ file, reason }) => printable(`Kept ${file}: ${reason}`)).join('\n');
