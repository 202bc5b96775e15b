import * as z from 'zod';
import { nameOf } from '../../repo/paths.js';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow } from '../../run/run.js';
import { readTeam, type Team } from '../../team/read-team.js';
import { createAgent } from './create.js';
import { improveAgent } from './improve.js';

const targetSchema = z.object({ file: z.string(), wishes: z.string() }).nullable();

export const agent: Flow = {
  resumable: true,
  async play(run) {
    if (run.words === '') {
      return `Say what the new agent is for, or name one to improve: /${PLUGIN}:agent changes to the payment webhooks`;
    }
    const target = await run.once('target', targetSchema, () => agentNamed(readTeam(run.repo.root), run.words));
    return target ? improveAgent(run, target.file, target.wishes) : createAgent(run);
  },
};

/** The agent whose name or file the words start with, and the words that are left. */
function agentNamed({ assets, records }: Team, words: string): z.infer<typeof targetSchema> {
  const [, verb = '', first = '', rest = ''] =
    /^(?:(improve|adopt|fix|--adopt)\s+)?@?["']?(?:\.\/)?([^\s"':,]+)["':,]?\s*(.*)$/is.exec(words) ?? [];
  const wanted = first.toLowerCase();
  const aliases = ({ file, name }: Team['assets']['agents'][number]) => [
    name ?? '',
    file,
    nameOf(file),
    nameOf(file).replace(/\.md$/i, ''),
  ];
  // Without its prefix, a name may as well be the first word of a wish.
  const short = rest === '' || verb !== '' ? records.find(({ name }) => name.endsWith(`-${wanted}`))?.name : undefined;
  const named = (text: string | undefined) =>
    assets.agents.find((each) => aliases(each).some((alias) => alias !== '' && alias.toLowerCase() === text));
  const whole = named(words.toLowerCase());
  const found = whole ?? named(wanted) ?? named(wanted.replace(/^agent-/, '')) ?? named(short);
  return found
    ? { file: found.file, wishes: whole ? '' : `${/adopt/i.test(verb) ? '--adopt' : ''} ${rest}`.trim() }
    : null;
}
