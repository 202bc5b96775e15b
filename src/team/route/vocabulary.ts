import type { Commit } from '../../repo/history.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { ownFiles } from '../../scan/own-code.js';
import { stemsIn } from '../../text/search-words.js';

/** A sweep over more files than this says nothing about any of them. */
export const MAX_COMMIT_FILES = 60;
/** A word seen this many times is believed by half. */
const DOUBT = 1.5;

interface ScopedAgent {
  scope: string[];
}

/** How far a word points to a member's area, from 0 to 1. */
export type Vocabulary = (stem: string, member: ScopedAgent) => number;

/** Texts that belong to areas, such as paths or commit subjects. A word counts by how much more it belongs to an area than any text does. */
function vocabularyOf(members: readonly ScopedAgent[], texts: Array<{ text: string; shares: number[] }>): Vocabulary {
  const tally = new Map<string, { count: number; shares: number[] }>();
  for (const { text, shares } of texts) {
    for (const stem of ['', ...stemsIn(text).keys()]) {
      const seen = tally.get(stem) ?? { count: 0, shares: [] };
      tally.set(stem, {
        count: seen.count + 1,
        shares: shares.map((share, index) => share + (seen.shares[index] ?? 0)),
      });
    }
  }
  const shareOf = (stem: string, member: ScopedAgent) =>
    (tally.get(stem)?.shares[members.indexOf(member)] ?? 0) / (tally.get(stem)?.count ?? 1);
  return (stem, member) => {
    const count = tally.get(stem)?.count ?? 0;
    // In a project that is nearly all one area, every word of the project still belongs to it.
    const usual = Math.min(0.5, shareOf('', member));
    return (Math.max(0, shareOf(stem, member) - usual) / (1 - usual)) * (count / (count + DOUBT));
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
