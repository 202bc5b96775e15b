import { baseOf, isGlob, isUnder, pathMatcher } from '../../repo/paths.js';
import { folderText, inFolderText } from '../../scan/commands/wording.js';
import type { Fact, Scan } from '../../scan/facts.js';
import { groupBy } from '../../scan/miners/tally.js';
import { listed } from '../../text/wording.js';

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

const folderOfFact = ({ paths }: Fact): string => paths[0] ?? '.';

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

/** Makes one fact of those that say the same of several folders, so that a command stands once in an agent. */
function joinedByFolder(facts: Fact[]): Fact[] {
  const withoutFolder = (fact: Fact) => fact.text.replace(inFolderText(folderOfFact(fact)), '');
  return [...groupBy(facts, withoutFolder).values()].map((same) => {
    const worded = same.find((fact) => folderOfFact(fact) !== '.');
    if (same.length === 1 || worded === undefined) return same[0] as Fact;
    const folders = same.map(folderOfFact);
    const places = ` in ${listed(folders.map(folderText), folders.length, 'or')}`;
    const text = worded.text.replace(inFolderText(folderOfFact(worded)), () => places);
    return { ...worded, paths: folders, text, anchors: same.flatMap(({ anchors }) => anchors) };
  });
}
