import { draftingCost } from '../../../drafting/cost.js';
import type { Run } from '../../../run/run.js';
import { countFixes } from '../../../team/fixes/unread.js';
import { openAgents } from '../../../team/open-agents.js';
import type { Team } from '../../../team/read-team.js';
import { teamClaims, teamFiles } from '../../../team/team-claims.js';
import { TeamPlan } from '../../../team/team-plan.js';
import { tombstonesOf } from '../../../team/update/revision.js';
import { listed, roughly } from '../../../text/wording.js';
import type { Decided } from '../plan.js';
import { type Learner, lessonBrief } from './lesson-task.js';
import { findReadings, type Reading, readingsSchema } from './reading.js';

export const LEARN = '--learn';

/** Offers to read the new fixes, and gives the agents that are to read them. `--learn` takes the offer, and `--yes` alone does not. */
export async function offerToLearn(run: Run, team: Team, agents: Decided[]): Promise<Learner[]> {
  const { repo } = run;
  const isWanted = run.flags.includes(LEARN);
  const mayRead = isWanted || !run.isUnattended;
  const records = agents.flatMap(({ record, isGone }) => (record.kind === 'agent' && !isGone ? record : []));
  const { readings, gaps } = await run.once(`fixes-${mayRead ? 'read' : 'counted'}`, readingsSchema, () =>
    findReadings(repo, records, mayRead),
  );
  for (const gap of gaps) run.tell(gap);
  if (readings.length === 0) {
    if (isWanted) run.tell('No unread fix was found.');
    return [];
  }
  if (!mayRead) {
    const counts = readings.map(({ name, unread }) => `${countFixes(unread)} for ${name}`);
    run.tell(`Not read for lessons: ${listed(counts)}. To spend tokens on that, add ${LEARN}.`);
    return [];
  }
  const learners = learnersOf(run, team, readings);
  if (isWanted) {
    run.tell(describeOffer(run, learners));
    return learners;
  }
  const answer = run.choose({
    id: 'learn',
    show: describeOffer(run, learners),
    question: 'Read these fixes for lessons?',
    options: { read: 'draft lessons, and show them before anything is written', later: 'not now' },
  });
  return answer === 'read' ? learners : [];
}

/** A learner that knows the claims as this run has corrected them, and not those that it dropped. */
export function afterRevision(learner: Learner, decided: Decided[]): Learner {
  const own = decided.filter(({ record }) => record.kind === 'skill' || record.name === learner.profile.name);
  const changed = new Map(own.flatMap((agent) => [...agent.changed]));
  return {
    ...learner,
    known: learner.known.flatMap((claim) => (changed.has(claim.id) ? (changed.get(claim.id) ?? []) : claim)),
  };
}

function learnersOf({ repo }: Run, team: Team, readings: Reading[]): Learner[] {
  const claims = teamClaims(teamFiles(new TeamPlan(repo.root), team));
  return openAgents(repo.root, team).flatMap((agent) => {
    const reading = readings.find(({ name }) => name === agent.record.name);
    if (!reading || agent.state !== 'present') return [];
    const known = claims
      .filter(({ record }) => record.kind === 'skill' || record.name === reading.name)
      .map(({ claim, text }) => ({ ...claim, text }));
    return { profile: agent.record, reading, known, refused: tombstonesOf(agent) };
  });
}

function describeOffer({ repo }: Run, learners: Learner[]): string {
  const lines = learners.map(({ reading: { name, unread, fixes } }) => {
    const rest = fixes.length < unread ? `, of which this run reads ${fixes.length}; the rest stay unread` : '';
    return `- ${name}: ${countFixes(unread)}${rest}`;
  });
  const { sent, distinct } = draftingCost(learners.map((learner) => lessonBrief(repo, learner)));
  const cost = `Reading them sends up to about ${roughly(sent)} tokens to subagents. About ${roughly(distinct)} are new text, and the rest repeats it and is normally cached.`;
  return ['Fixes that the team has not learnt from:', ...lines, '', cost].join('\n');
}
