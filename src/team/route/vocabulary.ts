import type { Commit } from '../../repo/history.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { ownFiles } from '../../scan/own-code.js';
import { stemsIn } from '../../text/search-words.js';

/** A commit that changes more files than this is left out, since its subject is about none of them. */
export const MAX_COMMIT_FILES = 60;
/** A word's score is scaled down while the word is rare. At this many occurrences it is halved. */
const HALF_WEIGHT_COUNT = 1.5;
/** The stem under which all texts are tallied. */
const EVERY_TEXT = '';

type ScopedAgent = { scope: string[] };

/** How far a word points to a member's area, from 0 to 1. */
type Vocabulary = (stem: string, member: ScopedAgent) => number;

/**
 * Scores words from texts such as paths or commit subjects. A text's `shares` say how much of it belongs to each member.
 * A word scores for a member by how far its average share there exceeds the average share of all texts.
 */
function vocabularyOf(members: readonly ScopedAgent[], texts: Array<{ text: string; shares: number[] }>): Vocabulary {
  const tally = new Map<string, { count: number; shares: number[] }>();
  for (const { text, shares } of texts) {
    for (const stem of [EVERY_TEXT, ...stemsIn(text).keys()]) {
      const seen = tally.get(stem) ?? { count: 0, shares: [] };
      const sums = shares.map((share, index) => share + (seen.shares[index] ?? 0));
      tally.set(stem, { count: seen.count + 1, shares: sums });
    }
  }
  const shareOf = (stem: string, member: ScopedAgent) =>
    (tally.get(stem)?.shares[members.indexOf(member)] ?? 0) / (tally.get(stem)?.count ?? 1);
  return (stem, member) => {
    const count = tally.get(stem)?.count ?? 0;
    // The cap lets words score for an area that is nearly the whole project.
    const usual = Math.min(0.5, shareOf(EVERY_TEXT, member));
    return (Math.max(0, shareOf(stem, member) - usual) / (1 - usual)) * (count / (count + HALF_WEIGHT_COUNT));
  };
}

/** What each area calls things: in the names of its files, and in the subjects of the commits that changed it. */
export function learnVocabulary(repo: Repo, members: readonly ScopedAgent[], commits: readonly Commit[]): Vocabulary {
  const matchers = members.map(({ scope }) => pathMatcher(scope));
  const sharesOf = (paths: string[]) => matchers.map((covers) => paths.filter(covers).length / paths.length);
  const names = vocabularyOf(
    members,
    ownFiles(repo).map((path) => ({ text: path.replace(/\.\w+$/, ''), shares: sharesOf([path]) })),
  );
  const subjects = vocabularyOf(
    members,
    commits
      .filter(({ changes }) => changes.length <= MAX_COMMIT_FILES)
      .map(({ subject, changes }) => ({ text: subject, shares: sharesOf(changes.map(({ path }) => path)) })),
  );
  return (stem, member) =>
    Math.max(names(stem, member), subjects(stem, member)) * 0.6 + (names(stem, member) + subjects(stem, member)) * 0.2;
}
