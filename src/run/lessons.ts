import { MAX_CLAIM_CHARACTERS, oneLine } from '../claims/draft.js';
import { mentionedAnchors } from '../claims/mentions.js';
import { pathMatcher } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { readTeam } from '../team/read-team.js';
import { profileOf } from '../team/record.js';
import { type TeamClaim, teamClaims, teamFiles } from '../team/team-claims.js';
import { TeamPlan } from '../team/team-plan.js';
import { likeness, normalised, SAME_CLAIM, wordsOf } from '../text/likeness.js';
import { privateDataIn } from '../text/secrets.js';
import { fenceFor } from '../text/wording.js';
import type { BriefSection } from './briefs/compose.js';
import { splitFlags, YES } from './flags.js';
import { PLUGIN } from './protocol.js';

// A review or a diagnosis may turn on a fact of the project. It names the claim that holds the fact, or offers to add one.

const MAX_OFFERED = 2;
/** A shorter quote could come from any claim. */
const MIN_QUOTE_CHARACTERS = 20;

/** A reply is sound without it, so a bad one is passed over. */
export const optionalSentence = oneLine(MAX_CLAIM_CHARACTERS).optional().catch(undefined);

export const ASK_FOR_LESSON =
  'Add "lesson" only if the cause is a fact of this project that the code nearby does not show, that could catch someone elsewhere, and that the team\'s notes lack: one sentence on what to do and why, never the story of this bug.';

const claimsIn = (repo: Repo): TeamClaim[] => teamClaims(teamFiles(new TeamPlan(repo.root), readTeam(repo.root)));

/** The claims of the agents that cover these files, for the plugin's own agent, which no rule reaches. */
export function notesOn(repo: Repo, files: string[]): BriefSection {
  const covering = repo.once(claimsIn).filter(({ record }) => {
    const { scope } = profileOf(record);
    return scope.length === 0 || files.some(pathMatcher(scope));
  });
  return { heading: "The team's notes", weight: 2, items: [...new Set(covering.map(({ text }) => `- ${text}`))] };
}

/** The claim that a model quoted or restated, if the team has it. */
export function claimMeant(repo: Repo, words: string): TeamClaim | undefined {
  const score = ({ text }: TeamClaim) =>
    words.length >= MIN_QUOTE_CHARACTERS && normalised(text).includes(normalised(words))
      ? 1
      : likeness(wordsOf(text), wordsOf(words));
  return repo
    .once(claimsIn)
    .filter((claim) => score(claim) >= SAME_CLAIM)
    .sort((a, b) => score(b) - score(a))[0];
}

/** The closing offer, for the lessons that are new and that `remember` would take. Empty when there is none. */
export function offerLessons(repo: Repo, lessons: Array<string | undefined>): string {
  const offered: string[] = [];
  for (const lesson of lessons) {
    if (!lesson || claimMeant(repo, lesson) || privateDataIn(lesson, repo.root)) continue;
    const isRepeat = offered.some((other) => likeness(wordsOf(other), wordsOf(lesson)) >= SAME_CLAIM);
    // A model's words must not carry a flag into a command that the user pastes.
    const hasFlag = splitFlags(lesson, [YES]).flags.length > 0;
    if (!isRepeat && !hasFlag && typeof mentionedAnchors(repo, lesson, [], []) !== 'string') offered.push(lesson);
  }
  if (offered.length === 0) return '';
  const commands = offered
    .slice(0, MAX_OFFERED)
    .map((lesson) => `/${PLUGIN}:remember ${lesson}`)
    .join('\n');
  const fence = fenceFor(commands, 3);
  return `No claim of the team says this. If it is right, you can have the team keep it:\n\n${fence}text\n${commands}\n${fence}`;
}
