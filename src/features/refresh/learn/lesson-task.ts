import * as z from 'zod';
import { pathOf } from '../../../claims/anchors/index.js';
import type { Citable } from '../../../claims/anchors/kind.js';
import { citationSchema, settleCitations } from '../../../claims/citation.js';
import { type Claim, claimSchema, claimsOf, idFor } from '../../../claims/claim.js';
import { draftClaimSchema, oneLine, type Profile } from '../../../claims/draft.js';
import { admitSections } from '../../../claims/sections.js';
import { introduce } from '../../../drafting/briefs/agent-brief.js';
import type { Repo } from '../../../repo/repo.js';
import { composeBrief } from '../../../run/briefs/compose.js';
import { PLUGIN } from '../../../run/protocol.js';
import { conform } from '../../../run/reply.js';
import type { Task } from '../../../run/task.js';
import { likeness, SAME_CLAIM, wordsOf } from '../../../text/likeness.js';
import { redact } from '../../../text/secrets.js';
import { DIFF_CHARACTERS, type Reading } from './reading.js';

export const LESSONS_TITLE = 'Lessons from fixes';
const MAX_LESSONS = 3;
const MAX_BUGS = 3;
const CONTEXT_CHARACTERS = 14_000;

const REQUEST = `Draw lessons from the fixes below, which were made in its scope: at most ${MAX_LESSONS}, and none if none is worth its tokens.`;

/** `commits` taught the claim, and `bugs` are places that still break it. */
const lessonSchema = z.object({ claim: claimSchema, commits: z.array(z.string()), bugs: z.array(z.string()) });

export type Lesson = z.infer<typeof lessonSchema>;

const proposalSchema = draftClaimSchema.extend({
  fixes: z.array(z.string().min(7)).min(1, 'give the fixes that teach it').max(12),
  bugs: z.array(citationSchema.extend({ problem: oneLine(300) })).nullish(),
});

const replySchema = z.object({
  lessons: z.array(proposalSchema).max(MAX_LESSONS, `give at most ${MAX_LESSONS} lessons`),
});

/** One agent, with what it has to read and what it must not be told again. */
export interface Learner {
  profile: Profile;
  reading: Reading;
  /** Its own claims and the shared ones, as the user's files word them. */
  known: Claim[];
  /** The claims that the user deleted or turned down. */
  refused: Claim[];
}

/** Why a lesson is not new. Undefined when it is. */
export function whyNotNew(text: string, { known, refused }: Pick<Learner, 'known' | 'refused'>): string | undefined {
  const isAlike = (claim: Claim) => likeness(wordsOf(text), wordsOf(claim.text)) >= SAME_CLAIM;
  if (refused.some(isAlike)) return 'the user has turned down a claim like it';
  return known.some(isAlike) ? 'the agent has a claim like it' : undefined;
}

export function lessonTask(repo: Repo, learner: Learner, citable: Citable): Task<Lesson[]> {
  const { name } = learner.profile;
  return {
    id: `learn-${name}`,
    agent: `${PLUGIN}:agent-drafter`,
    title: `Read the new fixes of ${name}`,
    rounds: 3,
    resultSchema: z.array(lessonSchema),
    brief: () => lessonBrief(repo, learner),
    judge(reply) {
      const parsed = conform(replySchema, reply);
      if (!parsed.ok) return parsed;
      const result: Lesson[] = [];
      const errors: string[] = [];
      for (const [index, proposal] of parsed.value.lessons.entries()) {
        const known = [...learner.known, ...result.map(({ claim }) => claim)];
        const { lesson, faults } = admitLesson(repo, proposal, { ...learner, known }, citable);
        if (lesson) result.push(lesson);
        errors.push(...faults.map((fault) => `Lesson ${index + 1}: ${fault}`));
      }
      return { result, errors };
    },
  };
}

/** A bug with a false citation is a fault, but its lesson stands without it. */
function admitLesson(
  repo: Repo,
  { text, anchors, fixes, bugs }: z.infer<typeof proposalSchema>,
  learner: Learner,
  citable: Citable,
): { lesson?: Lesson; faults: string[] } {
  const fixNamed = (start: string) => learner.reading.fixes.find(({ hash }) => hash.startsWith(start))?.hash;
  const unknown = fixes.find((start) => !fixNamed(start));
  if (unknown !== undefined) return { faults: [`the brief has no fix ${JSON.stringify(unknown)}`] };
  if (!anchors.some((anchor) => pathOf(anchor) !== undefined)) return { faults: ["it has no anchor in today's code"] };
  const repeat = whyNotNew(text, learner);
  if (repeat) return { faults: [`${repeat}; leave it out`] };
  const claims: Claim[] = [{ id: idFor(text), text, basis: 'inferred', anchors }];
  const { sections, refused } = admitSections(repo, [{ title: LESSONS_TITLE, ordered: false, claims }], citable);
  const [claim] = claimsOf(sections);
  if (!claim) return { faults: refused.map(({ reason }) => reason) };
  const { held, faults } = settleCitations(repo, bugs?.slice(0, MAX_BUGS) ?? []);
  const places = held.map(({ file, line, problem }) => `${file}:${line}: ${redact(problem, repo.root)}`);
  return {
    lesson: { claim, commits: [...new Set(fixes.flatMap((start) => fixNamed(start) ?? []))], bugs: places },
    faults,
  };
}

export function lessonBrief(repo: Repo, { profile, reading, known, refused }: Learner): string {
  const items = (claims: Claim[]) => claims.map(({ text }) => `- ${text}`);
  // The weights are the sizes, so the fixes always fit whole. Each of them is marked as read afterwards.
  return composeBrief(repo.root, DIFF_CHARACTERS + CONTEXT_CHARACTERS + 6000, {
    title: `New fixes for ${profile.name}`,
    opening: `${introduce(profile)}\n\n${REQUEST}`,
    parts: [
      { heading: 'What the agent says already', weight: CONTEXT_CHARACTERS / 2, items: items(known) },
      { heading: 'What the user has turned down', weight: CONTEXT_CHARACTERS / 2, items: items(refused) },
      { heading: 'The fixes', weight: DIFF_CHARACTERS + 2000, items: reading.fixes.map(({ text }) => text) },
    ],
    closing: 'Reply with one JSON object: requests, or the lessons.',
  });
}
