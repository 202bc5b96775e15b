import type { Evidence, Fact } from '../../evidence/facts.js';
import type { Change } from '../../repo/history.js';
import { folderOf, isUnder, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';

/** What a change seems to have left out, as far as a program can tell. */
export interface Omission {
  file: string;
  line: number;
  rule: 'mirror-left-out' | 'generated-edited-alone' | 'companion-missing';
  message: string;
}

/** A rule that is too weak for an agent is too weak to trouble an author with. */
const FIRM_WEIGHT = 0.3;

export function findOmissions(
  repo: Repo,
  evidence: Evidence,
  changes: readonly Change[],
): Array<Omit<Omission, 'line'>> {
  return [
    ...evidence.mirrors.flatMap(({ paths }) => mirrorsLeftOut(repo, paths, changes)),
    ...generatedEditedAlone(evidence, changes),
    ...evidence.facts
      .filter(({ kind, weight }) => kind === 'co-change' && weight >= FIRM_WEIGHT)
      .flatMap((fact) => companionsMissing(fact, changes)),
  ];
}

function mirrorsLeftOut(repo: Repo, folders: string[], changes: readonly Change[]): Array<Omit<Omission, 'line'>> {
  const seen = new Set<string>();
  return changes.flatMap(({ path, status }) => {
    const home = folders.find((folder) => isUnder(path, folder));
    const name = home && path.slice(home.length);
    if (!name || seen.has(name)) return [];
    seen.add(name);
    // Numbered files, such as migrations, get another name in each folder.
    const hasCounterpart = (twin: string) =>
      changes.some(
        (other) =>
          other.path === twin ||
          (status === 'added' && other.status === 'added' && folderOf(other.path) === folderOf(twin)),
      );
    const left = folders
      .map((folder) => folder + name)
      .filter((twin) => repo.hasFile(twin) !== (status === 'added') && !hasCounterpart(twin));
    const message = `It was ${status === 'modified' ? 'changed' : status}, but its ${left.length === 1 ? 'mirror was' : 'mirrors were'} not: ${left.join(', ')}.`;
    return left.length > 0 ? [{ file: path, rule: 'mirror-left-out' as const, message }] : [];
  });
}

function generatedEditedAlone(
  { generated, facts }: Evidence,
  changes: readonly Change[],
): Array<Omit<Omission, 'line'>> {
  const isGenerated = pathMatcher(generated.flatMap(({ paths }) => paths));
  const byHand = changes.map(({ path }) => path).filter((path) => !isGenerated(path));
  return generated.flatMap(({ paths, regenerate, cwd }) => {
    const isOutput = pathMatcher(paths);
    const edited = changes.find(({ path, status }) => status === 'modified' && isOutput(path));
    if (!edited) return [];
    const named = facts.find((fact) => fact.kind === 'generated' && pathMatcher(fact.paths)(edited.path))?.paths ?? [];
    const inputs = named.filter((path) => !generated.some((group) => group.paths.includes(path)));
    // Where the source is not known, any other change may be it. A new version of the generator also changes its output.
    const mayBeSource = (path: string) =>
      inputs.length === 0 || pathMatcher(inputs)(path) || /(lock|\.sum|lock\.\w+)$/.test(path);
    if (byHand.some(mayBeSource)) return [];
    const remedy = regenerate ? `, then run \`${regenerate}\`${cwd === '.' ? '' : ` in ${cwd}/`}` : '';
    const message = `It is generated, and its source did not change, so this edit will be lost. Change the source${remedy}.`;
    return [{ file: edited.path, rule: 'generated-edited-alone' as const, message }];
  });
}

function companionsMissing(
  { paths: [leader = '', ...followers], text }: Fact,
  changes: readonly Change[],
): Array<Omit<Omission, 'line'>> {
  const changed = (pattern: string) => changes.map(({ path }) => path).find(pathMatcher([pattern]));
  const file = changed(leader);
  const missing = followers.filter((follower) => !changed(follower));
  return file && missing.length > 0
    ? [{ file, rule: 'companion-missing', message: `${missing.join(', ')} did not change. ${text}` }]
    : [];
}
