import type { Difference } from '../repo/changes.js';
import { folderOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { findSymbol } from '../syntax/occurrences.js';
import { type Span, symbolSpan } from '../syntax/outline.js';
import { isSecretFile } from '../text/secrets.js';
import { MAX_ANCHOR_FILES } from './anchors/files.js';
import type { Breakage } from './breakage.js';
import type { Rename } from './renames.js';
import {
  declarationAround,
  declarationsIn,
  isSameKindOfPlace,
  isTelling,
  type SourceFile,
  shapeOf,
  sourceIn,
  usesOf,
} from './same-code.js';

// Finds cited code that was renamed, or that moved to another file.

const MAX_FILES_TO_SEARCH = 300;

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

type IsIn = (path: string, text: string) => boolean;

/** The code that an anchor cites: its file, a text that holds its names, and a test of whether a file has it. */
interface CitedCode {
  path: string;
  text: string;
  isIn: IsIn;
}

/** A file just before a change and just after it. */
interface ChangedSource {
  old: SourceFile;
  now: SourceFile;
}

/** Whether `other` is another file of the same language, by its ending. `.tsx` counts as `.ts`. */
function isSameLanguage(path: string, other: string): boolean {
  const ending = /\.\w+$/.exec(path)?.[0].replace(/x$/, '') ?? path;
  return other !== path && other.replace(/x$/, '').endsWith(ending) && !isSecretFile(other);
}

/** Whether one of the nearest files of the same language has the code now. */
export function standsNearby(repo: Repo, path: string, isIn: IsIn): boolean {
  const nearest = new Set<string>();
  for (let folder = path; folder !== '.' && nearest.size < MAX_ANCHOR_FILES; ) {
    folder = folderOf(folder);
    for (const other of repo.filesUnder(folder))
      if (isSameLanguage(path, other) && isSameKindOfPlace(path, other)) nearest.add(other);
  }
  return [...nearest].slice(0, MAX_ANCHOR_FILES).some((other) => isIn(other, repo.read(other) ?? ''));
}

export const declares = (path: string, text: string, name: string): boolean =>
  text.includes(name) && symbolSpan(path, text, name).length > 0;

export function findCodeRename(repo: Repo, cited: CitedCode, breakage: Breakage, difference: () => Difference) {
  const { before, after } = breakage;
  if (!before.hasFile(cited.path)) return undefined;
  const own = { old: sourceIn(before, cited.path), now: sourceIn(after, cited.path) };
  const names = [...new Set(cited.text.match(NAME))];
  const lost = names.filter((name) => findSymbol(cited.path, own.now.text, name).length === 0);
  // Code whose declaration still stands here has changed, whatever another file now holds.
  const isStillDeclared = names.some((name) => declares(cited.path, own.now.text, name));
  if (lost.length === 0 && isStillDeclared) return undefined;
  const others = changedSources(repo, breakage, difference(), cited.path);
  return renamedName(lost, own, others) ?? movedCode(cited, own, others);
}

/** The other files of a file's language that a change wrote. None when there are too many to search. */
function changedSources(repo: Repo, { before, commit }: Breakage, { written }: Difference, path: string) {
  const paths: string[] = [];
  for (const other of written) {
    if (isSameLanguage(path, other)) paths.push(other);
    if (paths.length > MAX_FILES_TO_SEARCH) return [];
  }
  return paths.map(
    (other): ChangedSource => ({
      old: sourceIn(repo.at(before.head, [other]), other),
      now: sourceIn(commit ? repo.at(commit.hash, [other]) : repo, other),
    }),
  );
}

const isDeclaredIn = ({ path, text }: SourceFile, name: string) => declares(path, text, name);

/** A change from `Math.round` to `Math.floor`, or from `true` to `false`, is no rename. The declaration must have been renamed too. */
function renamedName(lost: string[], own: ChangedSource, others: ChangedSource[]): Rename | undefined {
  for (const from of lost) {
    const hasMoved = others.some(({ old, now }) => isDeclaredIn(now, from) && !isDeclaredIn(old, from));
    if (hasMoved) continue;
    const homes = isDeclaredIn(own.old, from) ? [own] : others.filter(({ old }) => isDeclaredIn(old, from));
    const [to, ...rest] = homes.map((home) => newNameOf(from, home, [own, ...others]));
    if (to !== undefined && rest.every((other) => other === to)) return { kind: 'symbol', from, to };
  }
  return undefined;
}

/**
 * A declaration's new name. Exactly one new declaration of the same owner must have its substance. Where that substance is
 * small, or another declaration has it too, the uses of the name must have changed in step.
 */
function newNameOf(from: string, { old, now }: ChangedSource, changed: ChangedSource[]): string | undefined {
  const [earlier, later] = [declarationsIn(old), declarationsIn(now)];
  const originals = earlier.filter(({ name }) => name === from);
  const [first] = originals;
  if (!first || later.some(({ name }) => name === from)) return undefined;
  const oldNames = new Set(earlier.map(({ name }) => name));
  const substance = (declarations: typeof earlier, name: string) =>
    JSON.stringify(declarations.filter((each) => each.name === name).map((each) => [each.owner, shapeOf(each)]));
  const wanted = substance(earlier, from);
  const [to, another] = [...new Set(later.map(({ name }) => name))].filter(
    (name) => !oldNames.has(name) && substance(later, name) === wanted,
  );
  if (to === undefined || another !== undefined) return undefined;
  const shape = shapeOf(first);
  const isShared = earlier.some(
    (other) => other.name !== from && other.kind === first.kind && shapeOf(other) === shape,
  );
  if (originals.some(isTelling) && !isShared) return to;
  const oldUses = changed.flatMap((file) => usesOf(file.old, from));
  const newUses = new Set(changed.flatMap((file) => usesOf(file.now, to)));
  return oldUses.filter((use) => newUses.has(use)).length * 2 > oldUses.length ? to : undefined;
}

/** The same change put the cited code, which the old file had, into exactly one other file of the same kind. */
function movedCode({ path, isIn }: CitedCode, own: ChangedSource, others: ChangedSource[]): Rename | undefined {
  if (!isIn(path, own.old.text)) return undefined;
  const [home, another] = others.filter(
    ({ old, now }) => isSameKindOfPlace(path, now.path) && isIn(now.path, now.text) && !isIn(old.path, old.text),
  );
  return home && !another ? { kind: 'move', from: path, to: home.now.path } : undefined;
}

/**
 * Whether the declaration around cited code left its file and arrived whole in another, and in no third one of `rivals`.
 * A line that merely turns up in some other function has not moved. `spansIn` says where a file has the cited code.
 */
export function hasMovedWhole(
  { old, now }: ChangedSource,
  home: SourceFile,
  rivals: ChangedSource[],
  spansIn: (file: SourceFile) => Span[],
): boolean {
  const around = (file: SourceFile) => {
    const declarations = declarationsIn(file);
    return spansIn(file).map((span) => ({ span, declaration: declarationAround(declarations, span) }));
  };
  const [arrived, staying] = [around(home), declarationsIn(now)];
  return around(old).some(({ span, declaration }) => {
    if (!declaration) return arrived.some((other) => !other.declaration) && !hasChangedInPlace(old, now, span);
    const { name, owner } = declaration;
    if (staying.some((other) => other.name === name && other.owner === owner)) return false;
    if (rivals.some((file) => isDeclaredIn(file.now, name) && !isDeclaredIn(file.old, name))) return false;
    return arrived.some(
      ({ declaration: other }) =>
        other?.name === name && other.owner === owner && shapeOf(other) === shapeOf(declaration),
    );
  });
}

/** For a setting or statement outside any declaration: whether its file still has a line that starts with the same name. */
function hasChangedInPlace(old: SourceFile, now: SourceFile, { from }: Span): boolean {
  const startOf = (line = '') => /^[^=:(]*/.exec(line)?.[0].trim();
  const start = startOf(old.text.split('\n')[from - 1]);
  return now.text.split('\n').some((line) => startOf(line) === start);
}
