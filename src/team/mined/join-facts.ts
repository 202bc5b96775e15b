import { isUnder } from '../../repo/paths.js';
import { folderText, inFolderText } from '../../scan/commands/wording.js';
import type { Fact, Scan } from '../../scan/facts.js';
import { groupBy } from '../../scan/miners/tally.js';
import { code, listed } from '../../text/wording.js';

const MOST_NAMED = 6;

export const folderOfFact = ({ paths }: Fact): string => paths[0] ?? '.';

/** Makes one fact of those that say the same of several folders, so that a command stands once in an agent. */
export function joinedByFolder(facts: Fact[]): Fact[] {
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

/** Makes one fact of the outputs that several packages each regenerate with the same command. */
export function joinedByGenerator(scan: Scan, facts: Fact[]): Fact[] {
  const outputOf = ({ id }: Fact) =>
    scan.generated.find(
      ({ paths, cwd }) => id === `generated:${paths[0]}` && cwd !== '.' && paths.every((path) => isUnder(path, cwd)),
    );
  return [...groupBy(facts, (fact) => outputOf(fact)?.regenerate ?? fact.id).entries()].flatMap(([run, same]) => {
    const paths = same.flatMap((fact) => outputOf(fact)?.paths ?? []);
    if (same.length === 1 || paths.length === 0) return same;
    const text = `${listed(paths.map(code), MOST_NAMED)} are generated, so edits by hand are lost. To regenerate one, run ${code(run)} in its package's folder.`;
    return { ...(same[0] as Fact), paths, text, anchors: same.slice(0, MOST_NAMED).flatMap(({ anchors }) => anchors) };
  });
}
