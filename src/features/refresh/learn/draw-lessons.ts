import { isKind } from '../../../claims/anchors/index.js';
import { type Claim, claimsOf } from '../../../claims/claim.js';
import type { Material } from '../../../drafting/briefs/overview.js';
import { citableFor } from '../../../drafting/draft-task.js';
import { testClaims } from '../../../drafting/skeptic-task.js';
import { settleReview } from '../../../drafting/verdicts.js';
import type { Run } from '../../../run/run.js';
import { countFixes } from '../../../team/fixes/unread.js';
import { shortHash } from '../../../text/wording.js';
import { LESSONS_TITLE, type Learner, type Lesson, lessonTask, whyNotNew } from './lesson-task.js';

/** What came of one agent's reading. */
export interface Learnt {
  name: string;
  /** The marks of the fixes that were read. There are none when a model failed. */
  marks: string[];
  lessons: Lesson[];
  turnedDown: Lesson[];
  notes: string[];
}

const FROM_FIXES = `These claims are lessons from the fixes that they cite. Someone here did make each mistake, so do not drop a lesson because an engineer should have seen it. Drop one that is false today, that tells of one bug and cannot recur in other code, or that repeats a claim which the agent has. Code that still breaks a lesson does not refute it, unless that code is right.`;

/** A drafter proposes lessons from one agent's fixes, and the skeptic tests them. */
export async function drawLessons(run: Run, material: Material, learner: Learner): Promise<Learnt> {
  const { profile, reading, known } = learner;
  const nothing = { name: profile.name, marks: [], lessons: [], turnedDown: [] };
  const failed = (thinker: string) => ({
    ...nothing,
    notes: [`The ${thinker} gave no usable reply, so the fixes stay unread.`],
  });
  const proposed = await run.think(lessonTask(run.repo, learner, citableFor(material, profile)));
  if (!proposed) return failed('drafter');
  const sections = [
    { title: LESSONS_TITLE, ordered: false, claims: proposed.map(({ claim, commits }) => citing(claim, commits)) },
    // The skeptic is shown stated claims, and does not judge them.
    { title: 'In the agent already', ordered: false, claims: known.map(asStated) },
  ];
  // A task is named after its profile, and the skeptic may test this agent's stale claims in the same run.
  const named = { ...profile, name: `${profile.name}-lessons` };
  const { review, isAnswered } = await testClaims(run, material, named, sections, FROM_FIXES);
  if (!isAnswered) return failed('skeptic');
  const { sections: tested, dropped } = settleReview(review);
  const lessons = proposed.flatMap((lesson) => {
    const claim = claimsOf(tested).find(({ id }) => id === lesson.claim.id);
    if (!claim) return [];
    // The skeptic may have reworded the lesson, or given it other anchors.
    const reason = whyNotNew(claim.text, learner);
    if (reason) dropped.push({ text: claim.text, reason });
    return reason ? [] : { ...lesson, claim: citing(claim, lesson.commits) };
  });
  const left = reading.unread - reading.fixes.length;
  const notes = [
    `Read ${countFixes(reading.fixes.length)}${lessons.length === 0 ? ' and found no lesson' : ''}.`,
    ...(left > 0 ? [`Still unread: ${countFixes(left)}. Refresh again to go on.`] : []),
    ...dropped.map(({ text, reason }) => `Not learnt: ${text} (${reason})`),
  ];
  return { ...nothing, marks: reading.fixes.map(({ mark }) => mark), lessons, notes };
}

/** It gets an id that no lesson has, since the skeptic's verdicts go by id. */
const asStated = (claim: Claim): Claim => ({ ...claim, id: `known-${claim.id}`, basis: 'stated' });

const citing = (claim: Claim, commits: string[]): Claim => ({
  ...claim,
  anchors: [
    ...claim.anchors.filter((anchor) => !isKind(anchor, 'commit')),
    ...commits.map((hash) => ({ commit: shortHash(hash) })),
  ],
});
