import { claimsOf } from '../claims/claim.js';
import { profileSchema } from '../claims/draft.js';
import type { Run } from '../run/run.js';
import { type Drafted, draftedFromFacts } from '../team/create/plan-agents.js';
import type { Material } from './briefs/overview.js';
import { draftTask } from './draft-task.js';
import type { ProposedAgent } from './roster-task.js';
import { testClaims } from './skeptic-task.js';
import { settleReview } from './verdicts.js';

const MAX_BUGS_SHOWN = 2;

export function remarksFor(proposal: ProposedAgent, roster: ProposedAgent[], focus: string): string[] {
  const teammates = roster
    .filter((other) => other !== proposal)
    .map(({ name, description }) => `- ${name}: ${description}`);
  return [
    `Why it is wanted: ${proposal.reason}`,
    ...(proposal.questions.length > 0
      ? [['Worth finding out:', ...proposal.questions.map((question) => `- ${question}`)].join('\n')]
      : []),
    ...(teammates.length > 0 ? [['Its teammates, whose areas it leaves to them:', ...teammates].join('\n')] : []),
    ...(focus === '' ? [] : [`The user's words, as a JSON string: ${JSON.stringify(focus)}`]),
  ];
}

/** Has one agent drafted and its claims tested. When the drafter or the skeptic fails, the agent is made from mined facts instead. */
export async function draftAgent(
  run: Run,
  material: Material,
  proposal: ProposedAgent,
  remarks: string[],
): Promise<Drafted> {
  const profile = profileSchema.parse(proposal);
  const fromFacts = (cause: string, dropped: Drafted['dropped']): Drafted => ({
    ...draftedFromFacts(material.scan, profile),
    dropped,
    notes: [`${cause}, so the mined draft was used.`],
  });
  const drafted = await run.think(draftTask(material, profile, remarks));
  if (!drafted) return fromFacts('The drafter gave no usable reply', []);
  const draft = settleReview(drafted);
  const { review, isAnswered } = await testClaims(run, material, profile, draft.sections);
  const { sections, dropped } = settleReview(review);
  const allDropped = [...draft.dropped, ...dropped];
  if (!isAnswered) return fromFacts('The skeptic gave no usable reply', allDropped);
  if (claimsOf(sections).length === 0) return fromFacts('No drafted claim held', allDropped);
  const notes = (drafted.bugs ?? [])
    .slice(0, MAX_BUGS_SHOWN)
    .map((bug) => `Perhaps a bug in the project (not tested): ${bug}`);
  return { profile, sections, dropped: allDropped, notes };
}
