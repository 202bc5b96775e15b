import { baseOf, isGlob, isUnder, pathMatcher } from '../../repo/paths.js';
import type { Fact, Scan } from '../../scan/facts.js';
import { code } from '../../text/wording.js';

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

const COMMAND_FACTS = new Set(['command', 'one-test', 'command-trap']);

/** What a fact on a command is for, such as `command:test`. A fact on a set-up file has no purpose, so no nearer command replaces it. */
const purposeOf = ({ id }: Fact): string | undefined =>
  /^(one-test|command-trap):/.test(id) ? 'command:test' : /^command:\w+/.exec(id)?.[0];

/** The facts on commands that bear on a scope. The root's way to test is left out where all of the scope has a nearer one. */
export function commandFactsFor(scan: Scan, scope: readonly string[]): Fact[] {
  const bases = foldersIn(scope);
  const mined = scan.facts.filter(
    (fact) => COMMAND_FACTS.has(fact.kind) && fact.anchors.length > 0 && bearsOn(fact, scope),
  );
  const facts = [...mined, ...packageTests(scan, bases).filter(({ id }) => !mined.some((fact) => fact.id === id))];
  const folderOfFact = ({ paths }: Fact) => paths[0] ?? '.';
  const hasNearerCommand = (fact: Fact) => {
    const purpose = purposeOf(fact);
    const nearer = facts
      .filter((other) => purpose !== undefined && other.kind === 'command' && purposeOf(other) === purpose)
      .map(folderOfFact)
      .filter((folder) => folder !== folderOfFact(fact) && isUnder(folder, folderOfFact(fact)));
    return bases.length > 0 && bases.every((base) => nearer.some((folder) => isUnder(base, folder)));
  };
  return facts.filter((fact) => !hasNearerCommand(fact));
}

/** Facts on the test commands of these folders. A scan has such facts for only a few packages, and an agent may be for another. */
function packageTests({ commands }: Scan, bases: string[]): Fact[] {
  return [...new Set(bases)].flatMap((base) => {
    const test = commands.find(
      ({ kind, cwd, watches, env }) => kind === 'test' && cwd === base && cwd !== '.' && !watches && !env,
    );
    if (test === undefined) return [];
    const text = `Run the tests in ${code(`${base}/`)} with ${code(test.run)}.`;
    return {
      id: `command:test:${base}`,
      kind: 'command',
      paths: [base],
      text,
      anchors: [{ command: test.run, cwd: base }],
      weight: 0.6,
    };
  });
}
