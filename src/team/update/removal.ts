import type { Change } from '../../plan/change.js';
import { PlannedFiles } from '../../plan/planned-files.js';
import { GENERATOR } from '../../repo/layout.js';
import { readStored } from '../../repo/stored.js';
import { printable } from '../../text/printable.js';
import type { LocatedAgent } from '../merge/locate.js';
import { type OpenAgent, openAgents } from '../open-agents.js';
import type { Team } from '../read-team.js';
import { agentPath, recordPath } from '../record.js';
import { unwire } from '../wiring/unwire.js';

export interface Removal {
  changes: Change[];
  kept: Array<{ file: string; reason: string }>;
}

/** A checkout may change line ends, which is nobody's edit. */
function isAsWritten({ record, file, text }: OpenAgent): boolean {
  const isSameText = text.replaceAll('\r\n', '\n') === record.lines.join('\n');
  return isSameText && file === agentPath(record.name) && record.tombstones.length === 0;
}

/** Takes out an agent's record, and its file unless the user has made it theirs. */
export function removalOf(root: string, agent: LocatedAgent): Removal {
  const path = recordPath(agent.record.name);
  const record = { path, before: readStored(root, path), after: null };
  if (agent.state === 'deleted') return { changes: [record], kept: [] };
  if (agent.state === 'unreadable') return { changes: [], kept: [{ file: agent.file, reason: agent.problem }] };
  if (agent.record.adopted)
    return { changes: [record], kept: [{ file: agent.file, reason: 'It was written by hand.' }] };
  return isAsWritten(agent)
    ? { changes: [{ path: agent.file, before: agent.text, after: null }, record], kept: [] }
    : {
        changes: [record],
        kept: [{ file: agent.file, reason: 'It was edited, and is a hand-written agent from now on.' }],
      };
}

/** Plans taking out the agent called `only`, or the whole team. */
export function planRemoval(root: string, team: Team, only?: string): Removal {
  const isMeant = ({ name }: { name: string }) => only === undefined || name === only;
  const agents = openAgents(root, team);
  const removals = agents.filter(({ record }) => isMeant(record)).map((agent) => removalOf(root, agent));
  const unrecorded = team.assets.agents.filter(
    ({ file, origin, frontMatter }) =>
      origin === 'project' &&
      frontMatter.generated_by === GENERATOR &&
      (only === undefined || file === agentPath(only)) &&
      !agents.some((agent) => 'file' in agent && agent.file === file),
  );
  const files = new PlannedFiles(
    root,
    removals.flatMap(({ changes }) => changes),
  );
  const keptWiring = unwire(files, team);
  return {
    changes: files.changes,
    kept: [
      ...removals.flatMap(({ kept }) => kept),
      ...keptWiring,
      ...unrecorded.map(({ file }) => ({
        file,
        reason: 'With no readable record, edits to it cannot be told. Delete it by hand.',
      })),
      ...team.broken.filter(isMeant).map(({ file, problem }) => ({ file, reason: problem })),
    ],
  };
}

export const describeKept = ({ kept }: Removal): string =>
  kept.map(({ file, reason }) => printable(`Kept ${file}: ${reason}`)).join('\n');
