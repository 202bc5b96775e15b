import * as z from 'zod';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow } from '../../run/run.js';
import { agentsCalled, nameableAgents } from '../../team/agent-meant.js';
import { readTeam, type Team } from '../../team/read-team.js';
import { createAgent } from './create.js';
import { ADOPT, FIELD_FLAGS } from './flags.js';
import { improveAgent, type Target } from './improve.js';

const targetSchema = z.object({ file: z.string(), wishes: z.string(), isAdoption: z.boolean() }).nullable();

export const agent: Flow = {
  resumable: true,
  changesTeam: true,
  flags: [ADOPT, ...FIELD_FLAGS],
  async play(run) {
    if (run.words === '') {
      return `Say what the new agent is for, or name one to improve: /${PLUGIN}:agent changes to the payment webhooks`;
    }
    const target = await run.once('target', targetSchema, () => agentNamed(readTeam(run.repo.root), run.words));
    return target ? improveAgent(run, target) : createAgent(run);
  },
};

/** The agent whose name or file the words start with, and the words that are left. */
function agentNamed(team: Team, words: string): Target | null {
  const [, verb = '', first = '', rest = ''] =
    /^(?:(improve|adopt|fix)\s+)?@?["']?(?:\.\/)?([^\s"':,]+)["':,]?\s*(.*)$/is.exec(words) ?? [];
  const agents = nameableAgents(team).filter(({ file }) => file !== undefined);
  const [whole] = agentsCalled(agents, words, false);
  // Without its prefix, a name may as well be the first word of a wish.
  const file = (whole ?? agentsCalled(agents, first, rest === '' || verb !== '')[0])?.file;
  if (file === undefined) return null;
  // `adopt NAME` is a command. With more words it is a sentence, which may be about something else.
  const startsWithAdopt = !whole && verb.toLowerCase() === 'adopt';
  const wishes = whole || rest === '' ? '' : startsWithAdopt ? words : rest;
  return { file, wishes, isAdoption: startsWithAdopt && rest === '' };
}
