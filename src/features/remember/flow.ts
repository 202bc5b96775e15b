import * as z from 'zod';
import { describePlan, shownPlanSchema } from '../../run/consent.js';
import { PLUGIN } from '../../run/protocol.js';
import type { Flow, Run } from '../../run/run.js';
import { applyChanges } from '../../store/apply.js';
import { readTeam } from '../../team/read-team.js';
import { printable } from '../../text/printable.js';
import { describeRefusal, type Keeping, planRemembering } from './plan.js';

const keepingSchema = shownPlanSchema.extend({ agent: z.string() });

const offerSchema = z.union([
  z.object({ problem: z.string() }),
  z.object({ keeping: keepingSchema, rival: z.object({ show: z.string(), replacing: keepingSchema }).optional() }),
]);

type Offer = Extract<z.infer<typeof offerSchema>, { keeping: unknown }>;

export const remember: Flow = {
  resumable: false,
  changesTeam: true,
  async play(run) {
    const offer = await run.once('offer', offerSchema, () => makeOffer(run));
    if ('problem' in offer) return printable(describeRefusal(offer.problem));
    if (offer.keeping.changes.length === 0) return `${offer.keeping.agent} knows that already.`;
    const chosen = ask(run, offer);
    if (!chosen) return 'Nothing was written.';
    await applyChanges(run.repo.root, chosen.changes, 'remember');
    return `${chosen.agent} now knows it. Commit the change to share it, or take it back with /${PLUGIN}:undo.`;
  },
};

async function makeOffer({ repo, words }: Run): Promise<z.infer<typeof offerSchema>> {
  const planned = await planRemembering(repo, readTeam(repo.root), { words });
  if ('problem' in planned) return planned;
  const shown = (keeping: Keeping) => ({ ...keeping, notes: keeping.notes.map(printable).join('\n') });
  const { keeping, rival } = planned;
  const show = `${rival?.place} says something like it:\n\n- There: ${printable(rival?.text ?? '')}\n- Yours: ${printable(words.replace(/\s+/g, ' '))}`;
  return { keeping: shown(keeping), rival: rival && { show, replacing: shown(rival.replacing) } };
}

/** Asks once. `--yes` does not settle a possible contradiction. */
function ask(run: Run, { keeping, rival }: Offer): Offer['keeping'] | undefined {
  const plan = describePlan(run.repo.root, keeping);
  if (!rival && run.isUnattended) {
    run.tell(plan);
    return keeping;
  }
  const cancel = { cancel: 'write nothing' };
  const answer = run.choose(
    rival
      ? {
          id: 'remember',
          show: `${rival.show}\n\nKeeping both would do this:\n\n${plan}`,
          question: 'Does yours replace the claim that is there?',
          options: { replace: 'put mine in its place', both: 'both are true, so keep both', ...cancel },
        }
      : {
          id: 'remember',
          show: plan,
          question: `Keep this in ${keeping.agent}?`,
          options: { yes: 'write it', ...cancel },
        },
  );
  if (answer === 'cancel') return undefined;
  return answer === 'replace' ? rival?.replacing : keeping;
}
