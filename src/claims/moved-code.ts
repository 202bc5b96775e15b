import { type Difference, sharedLines } from '../repo/changes.js';
import { folderOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { findSymbol } from '../syntax/occurrences.js';
import { outline, partsOfSymbol, symbolSpan } from '../syntax/outline.js';
import { isSecretFile } from '../text/secrets.js';
import { MAX_ANCHOR_FILES } from './anchors/files.js';
import type { Breakage } from './breakage.js';
import { applyRename, type Rename } from './renames.js';

// Finds cited code that was renamed, or that moved to another file.

/** A declaration that keeps this share of its lines under another name was renamed. */
const SAME_DECLARATION = 0.7;
const MAX_FILES_TO_SEARCH = 300;

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

type IsIn = (path: string, text: string) => boolean;

/** The code that an anchor cites: its file, a text that holds its names, and a test of whether a file has it. */
interface CitedCode {
  path: string;
  text: string;
  isIn: IsIn;
}

/** The other files of the same language that a breaking change wrote, and views that hold them. */
interface OtherFiles {
  paths: string[];
  before: Repo | undefined;
  after: Repo | undefined;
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
    for (const other of repo.filesUnder(folder)) if (isSameLanguage(path, other)) nearest.add(other);
  }
  return [...nearest].slice(0, MAX_ANCHOR_FILES).some((other) => isIn(other, repo.read(other) ?? ''));
}

export const declares = (path: string, text: string, name: string): boolean =>
  text.includes(name) && symbolSpan(path, text, name).length > 0;

export function findCodeRename(repo: Repo, cited: CitedCode, breakage: Breakage, difference: () => Difference) {
  const { before, commit } = breakage;
  if (!before.hasFile(cited.path)) return undefined;
  const written = difference().written.filter((path) => isSameLanguage(cited.path, path));
  const paths = written.length > MAX_FILES_TO_SEARCH ? [] : written;
  const others: OtherFiles = {
    paths,
    before: paths.length > 0 ? repo.at(before.head, paths) : undefined,
    after: paths.length > 0 && commit ? repo.at(commit.hash, paths) : repo,
  };
  return renamedName(cited, breakage, others) ?? movedCode(cited, before, others);
}

const textIn = (view: Repo | undefined, path: string): string => view?.read(path) ?? '';

/** A change from `Math.round` to `Math.floor`, or from `true` to `false`, is no rename. The declaration must have been renamed too. */
function renamedName({ path, text }: CitedCode, { before, after }: Breakage, others: OtherFiles): Rename | undefined {
  const [old, now] = [textIn(before, path), textIn(after, path)];
  const lost = [...new Set(text.match(NAME))].filter((name) => findSymbol(path, now, name).length === 0);
  for (const name of lost) {
    const renames = declares(path, old, name)
      ? [renamedDeclaration(path, old, now, name)]
      : others.paths
          .filter((other) => declares(other, textIn(others.before, other), name))
          .map((other) => renamedDeclaration(other, textIn(others.before, other), textIn(others.after, other), name));
    if (renames[0] && renames.every((rename) => rename?.to === renames[0]?.to)) return renames[0];
  }
  return undefined;
}

/** Finds a declaration's new name. Exactly one new declaration must match the old one once the name is swapped. */
function renamedDeclaration(path: string, old: string, now: string, from: string): Rename | undefined {
  if (declares(path, now, from)) return undefined;
  const declaration = (text: string, name: string) =>
    symbolSpan(path, text, name)
      .flatMap((span) => text.split('\n').slice(span.from - 1, span.to))
      .join('\n');
  const [oldNames, oldDeclaration] = [new Set(old.match(NAME)), declaration(old, from)];
  const renames = [...new Set(outline(path, now).flatMap(({ name }) => partsOfSymbol(name).at(-1) ?? []))]
    .filter((name) => !oldNames.has(name))
    .map((to): Rename => ({ kind: 'symbol', from, to }))
    .filter(
      (rename) => sharedLines(applyRename(oldDeclaration, rename), declaration(now, rename.to)) >= SAME_DECLARATION,
    );
  return renames.length === 1 ? renames[0] : undefined;
}

/** The same change put the cited code, which the old file had, into exactly one other file. */
function movedCode({ path, isIn }: CitedCode, old: Repo, { paths, before, after }: OtherFiles): Rename | undefined {
  if (!isIn(path, textIn(old, path))) return undefined;
  const [home, another] = paths.filter(
    (other) => isIn(other, textIn(after, other)) && !isIn(other, textIn(before, other)),
  );
  return home && !another ? { kind: 'move', from: path, to: home } : undefined;
}
