import * as z from 'zod';
import type { FileChange, History } from '../../repo/history.js';
import { folderOf, isUnder, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../../scan/facts.js';
import { coChangeRules, isFirm } from '../../scan/miners/co-change.js';
import { editsOf } from '../../scan/miners/edits.js';

/** What a change seems to have left out, as far as a program can tell. */
export const omissionSchema = z.object({
  file: z.string(),
  line: z.int(),
  rule: z.enum(['mirror-left-out', 'generated-edited-alone', 'companion-missing']),
  message: z.string(),
});

export type Omission = z.infer<typeof omissionSchema>;
type FileOmission = Omit<Omission, 'line'>;

/** `history` must end at the base, so that the change under review does not set the rules that it is held to. */
export function findOmissions(repo: Repo, scan: Scan, history: History, changes: FileChange[]): FileOmission[] {
  const mirrors = scan.mirrors.flatMap(({ paths }) => mirrorsLeftOut(repo, paths, changes));
  const reported = mirrors.flatMap(({ left }) => left);
  return [
    ...mirrors.map(({ omission }) => omission),
    ...generatedEditedAlone(scan, changes),
    ...companionsMissing(repo, history, changes, reported),
  ];
}

/** Each change that its mirrors lack, with the mirrored files that were `left` as they were. */
function mirrorsLeftOut(repo: Repo, folders: string[], changes: FileChange[]) {
  const added = new Set(changes.filter(({ status }) => status === 'added').map(({ path }) => path));
  // A folder that is wholly new, or was renamed, is being filled from its mirrors, so they need no change.
  const isNew = (folder: string) => repo.filesUnder(folder).every((path) => added.has(path));
  const seen = new Set<string>();
  return changes.flatMap(({ path, status }) => {
    const home = folders.find((folder) => isUnder(path, folder));
    const name = home && path.slice(home.length);
    if (!name || seen.has(name) || isNew(home)) return [];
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
    return left.length > 0 ? [{ left, omission: { file: path, rule: 'mirror-left-out' as const, message } }] : [];
  });
}

function generatedEditedAlone({ generated, facts }: Scan, changes: FileChange[]): FileOmission[] {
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

/** The files that usually change with a changed one and did not, less those that are `reported` already. */
function companionsMissing(repo: Repo, history: History, changes: FileChange[], reported: string[]): FileOmission[] {
  const changed = (pattern: string) => changes.map(({ path }) => path).find(pathMatcher([pattern]));
  const rules = coChangeRules(editsOf(repo, history)).filter(isFirm);
  const seen = new Set(reported);
  return rules.flatMap(({ trigger, follower, together, triggerCommits }) => {
    const file = changed(trigger);
    if (!file || changed(follower) || seen.has(follower)) return [];
    seen.add(follower);
    const message = `${follower} did not change, as it did in ${together} of ${triggerCommits.length} commits to this file.`;
    return [{ file, rule: 'companion-missing' as const, message }];
  });
}
