import { claimsOf } from '../claims/claim.js';
import { profileSchema } from '../claims/draft.js';
import type { Run } from '../run/run.js';
import { type Drafted, draftedFromEvidence } from '../team/create/plan-agents.js';
import type { Material } from './briefs/overview.js';
import { draftTask } from './draft-task.js';
import type { Seat } from './roster-task.js';
import { skepticTask, underSuspicion } from './skeptic-task.js';
import { close } from './verdicts.js';

const MAX_BUGS_SHOWN = 2;

export function remarksFor(seat: Seat, roster: Seat[], focus: string): string[] {
  const teammates = roster
    .filter((other) => other !== seat)
    .map(({ name, description }) => `- ${name}: ${description}`);
  return [
    `Why it is wanted: ${seat.reason}`,
    ...(seat.questions.length > 0
      ? [['Worth finding out:', ...seat.questions.map((question) => `- ${question}`)].join('\n')]
      : []),
    ...(teammates.length > 0 ? [['Its teammates, whose ground it leaves to them:', ...teammates].join('\n')] : []),
    ...(focus === '' ? [] : [`The user's words, as a JSON string: ${JSON.stringify(focus)}`]),
  ];
}

/** One agent's way through the drafter and the skeptic. When either fails, mined facts stand in for what it should have given. */
export async function draftAgent(run: Run, material: Material, seat: Seat, remarks: string[]): Promise<Drafted> {
  const profile = profileSchema.parse(seat);
  const fromEvidence = (cause: string, dropped: Drafted['dropped']): Drafted => ({
    ...draftedFromEvidence(material.evidence, profile),
    dropped,
    notes: [`${cause}, so the evidence-only draft was used.`],
  });
  const revision = await run.think(draftTask(material, profile, remarks));
  if (!revision) return fromEvidence('The drafter gave no usable reply', []);
  const draft = close(revision);
  const suspect = underSuspicion(draft.sections);
  const needsSkeptic = Object.keys(suspect.open).length > 0;
  const tested = needsSkeptic ? await run.think(skepticTask(material, profile, suspect)) : suspect;
  const { sections, dropped } = close(tested ?? suspect);
  const allDropped = [...draft.dropped, ...dropped];
  if (!tested) return fromEvidence('The skeptic gave no usable reply', allDropped);
  if (claimsOf(sections).length === 0) return fromEvidence('No drafted claim held', allDropped);
  const notes = (revision.bugs ?? [])
    .slice(0, MAX_BUGS_SHOWN)
    .map((bug) => `Perhaps a bug in the project (not tested): ${bug}`);
  return { profile, sections, dropped: allDropped, notes };
}
