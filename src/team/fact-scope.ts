import type { Fact } from '../evidence/facts.js';
import { folderOf, isGlob, isUnder, pathMatcher } from '../repo/paths.js';

/** The file or folder that a pattern starts from. */
export const baseOf = (pattern: string): string =>
  isGlob(pattern) ? folderOf(pattern.replace(/[*?{].*/s, '')) : pattern;

/** Whether a fact is about something inside the scope. */
export function liesIn({ paths }: Fact, scope: readonly string[]): boolean {
  const covers = pathMatcher(scope);
  return paths.some((path) => path !== '.' && (covers(path) || (isGlob(path) && covers(baseOf(path)))));
}

/** Whether a fact is about something inside the scope or around it. An empty scope is the whole project. */
export function bearsOn(fact: Fact, scope: readonly string[]): boolean {
  const bases = scope.filter((pattern) => !pattern.startsWith('!')).map(baseOf);
  if (bases.length === 0) return true;
  return liesIn(fact, scope) || fact.paths.some((path) => bases.some((base) => isUnder(base, baseOf(path))));
}
