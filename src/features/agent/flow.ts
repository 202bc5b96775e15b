import * as z from 'zod';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow } from '../../run/run.js';
import { agentsCalled, nameableAgents } from '../../team/agent-meant.js';
import { readTeam, type Team } from '../../team/read-team.js';
import { createAgent } from './create.js';
import { improveAgent } from './improve.js';

const targetSchema = z.object({ file: z.string(), wishes: z.string() }).nullable();

export const agent: Flow = {
  resumable: true,
  changesTeam: true,
  async play(run) {
    if (run.words === '') {
      return `Say what the new agent is for, or name one to improve: /${PLUGIN}:agent changes to the payment webhooks`;
    }
    const target = await run.once('target', targetSchema, () => agentNamed(readTeam(run.repo.root), run.words));
    return target ? improveAgent(run, target.file, target.wishes) : createAgent(run);
  },
};

/** The agent whose name or file the words start with, and the words that are left. */
function agentNamed(team: Team, words: string): z.infer<typeof targetSchema> {
  const [, verb = '', first = '', rest = ''] =
    /^(?:(improve|adopt|fix|--adopt)\s+)?@?["']?(?:\.\/)?([^\s"':,]+)["':,]?\s*(.*)$/is.exec(words) ?? [];
  const agents = nameableAgents(team).filter(({ file }) => file !== undefined);
  const [whole] = agentsCalled(agents, words, false);
  // Without its prefix, a name may as well be the first word of a wish.
  const file = (whole ?? agentsCalled(agents, first, rest === '' || verb !== '')[0])?.file;
  if (file === undefined) return null;
  return { file, wishes: whole ? '' : `${/adopt/i.test(verb) ? '--adopt' : ''} ${rest}`.trim() };
}
