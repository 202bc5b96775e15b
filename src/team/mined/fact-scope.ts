import { baseOf, isGlob, isUnder, pathMatcher } from '../../repo/paths.js';
import type { Fact, Scan } from '../../scan/facts.js';
import { folderOfFact, joinedByFolder } from './join-facts.js';

const foldersIn = (scope: readonly string[]): string[] =>
  scope.filter((pattern) => !pattern.startsWith('!')).map(baseOf);

/** Whether a fact is about something inside the scope. */
export function liesIn({ paths }: Fact, scope: readonly string[]): boolean {
  const covers = pathMatcher(scope);
  return paths.some((path) => path !== '.' && (covers(path) || (isGlob(path) && covers(baseOf(path)))));
}

/** Whether a fact is about something inside the scope or around it. An empty scope is the whole project. */
export function bearsOn(fact: Fact, scope: readonly string[]): boolean {
  const bases = foldersIn(scope);
  if (bases.length === 0) return true;
  return liesIn(fact, scope) || fact.paths.some((path) => bases.some((base) => isUnder(base, baseOf(path))));
}

const COMMAND_FACTS = new Set(['command', 'command-trap']);

/** What a fact on a command is for, such as `command:test`. */
const purposeOf = ({ id }: Fact): string => /^command:\w+/.exec(id)?.[0] ?? 'command:test';

/** The facts on commands that bear on a scope. The root's way to test is left out where all of the scope has a nearer one. */
export function commandFactsFor(scan: Scan, scope: readonly string[]): Fact[] {
  const bases = foldersIn(scope);
  const facts = scan.facts.filter(
    (fact) => COMMAND_FACTS.has(fact.kind) && fact.anchors.length > 0 && bearsOn(fact, scope),
  );
  const hasNearerCommand = (fact: Fact) => {
    const nearer = facts
      .filter((other) => other.kind === 'command' && purposeOf(other) === purposeOf(fact))
      .map(folderOfFact)
      .filter((folder) => folder !== folderOfFact(fact) && isUnder(folder, folderOfFact(fact)));
    return bases.length > 0 && bases.every((base) => nearer.some((folder) => isUnder(base, folder)));
  };
  return joinedByFolder(facts.filter((fact) => !hasNearerCommand(fact)));
}
