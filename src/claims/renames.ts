import { type Difference, differenceBetween, sharedLines } from '../repo/changes.js';
import { baseOf, isGlob } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor } from '../scan/anchor.js';
import { definedTasks } from '../scan/commands/check.js';
import { relativeTo } from '../scan/commands/places.js';
import { findSymbol } from '../syntax/occurrences.js';
import { outline, partsOfSymbol, symbolSpan } from '../syntax/outline.js';
import { literal } from '../text/literal.js';
import { type Breakage, pathsInCommand } from './breakage.js';
import { isSameLanguage } from './moved.js';
import { type PathAnchor, spansIn } from './path-anchors.js';

/** `path`: a file or folder has a new name. `move`: only the cited code went to another file. */
export interface Rename {
  kind: 'path' | 'move' | 'symbol' | 'task';
  from: string;
  to: string;
}

/** A declaration that keeps this share of its lines under another name was renamed. */
const SAME_DECLARATION = 0.7;
const MAX_FILES_TO_SEARCH = 300;

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** The text with each whole occurrence of the old name replaced. A folder is also replaced at the start of a path. */
export function applyRename(text: string, { kind, from, to }: Rename): string {
  const [before, after] = {
    symbol: ['(?<![\\w$])', '(?![\\w$])'],
    task: ['(?<![\\w:./-])', '(?![\\w/-]|[:.]\\w)'],
    path: ['(?<=(?<![\\w./-])(?:\\./)?)', '(?![\\w-]|\\.\\w)'],
  }[kind === 'move' ? 'path' : kind];
  return text.replace(new RegExp(before + literal(from) + after, 'g'), () => to);
}

/** The anchor as it reads after a rename. */
export function renameInAnchor(anchor: Anchor, rename: Rename): Anchor {
  const swap = (text: string) => applyRename(text, rename);
  const isPath = rename.kind === 'path' || rename.kind === 'move';
  const keys = isPath ? ['path', 'cwd'] : rename.kind === 'symbol' ? ['symbol', 'quote', 'within'] : [];
  const next: Record<string, unknown> = { ...anchor };
  for (const key of [...keys, 'mention']) if (typeof next[key] === 'string') next[key] = swap(next[key]);
  if ('command' in anchor) {
    const local = (path: string) => relativeTo(anchor.cwd ?? '.', path);
    const isInside = isPath && next.cwd === anchor.cwd && rename.kind === 'path';
    const inCommand = isInside ? { ...rename, from: local(rename.from), to: local(rename.to) } : rename;
    next.command = applyRename(anchor.command, inCommand);
    if (anchor.mention) next.mention = applyRename(anchor.mention, inCommand);
  }
  if ('fact' in anchor && typeof anchor.fact !== 'string' && isPath)
    next.fact = { ...anchor.fact, paths: anchor.fact.paths.map(swap) };
  return next as Anchor;
}

/** The rename that broke an anchor, where the change leaves no doubt of it. */
export function findRename(repo: Repo, anchor: Anchor, breakage: Breakage): Rename | undefined {
  const { before, after, commit } = breakage;
  const difference = () => differenceBetween(repo, before.head, commit?.hash);
  const gone = pathsOf(anchor).find((path) => before.filesAt(path).length > 0 && after.filesAt(path).length === 0);
  const renamed = gone === undefined ? undefined : renamedPath(before, gone, difference());
  if (renamed) return renamed;
  if ('command' in anchor) return renamedTask(anchor.command, anchor.cwd, breakage);
  if (!('path' in anchor) || 'absent' in anchor || !before.hasFile(anchor.path)) return undefined;
  const kin = difference().written.filter((path) => isSameLanguage(anchor.path, path));
  const others = kin.length > MAX_FILES_TO_SEARCH ? [] : kin;
  const change: OtherFiles = {
    others,
    before: others.length > 0 ? repo.at(before.head, others) : undefined,
    after: others.length > 0 && commit ? repo.at(commit.hash, others) : repo,
  };
  return renamedName(anchor, breakage, change) ?? movedCode(anchor, before, change);
}

/** The other files of an anchor's language that its breakage wrote, and views that hold them. */
interface OtherFiles {
  others: string[];
  before: Repo | undefined;
  after: Repo | undefined;
}

/** `Math.round` giving way to `Math.floor`, or `true` to `false`, is no rename: the declaration must have been renamed too. */
function renamedName(anchor: PathAnchor, { before, after }: Breakage, change: OtherFiles): Rename | undefined {
  const [old = '', now = ''] = [before.read(anchor.path), after.read(anchor.path)];
  const cited = 'symbol' in anchor ? anchor.symbol : 'quote' in anchor ? `${anchor.within ?? ''} ${anchor.quote}` : '';
  const lost = [...new Set(cited.match(NAME))].filter((name) => findSymbol(anchor.path, now, name).length === 0);
  for (const name of lost) {
    const renames = declares(anchor.path, old, name)
      ? [renamedDeclaration(anchor.path, old, now, name)]
      : change.others
          .filter((path) => declares(path, change.before?.read(path) ?? '', name))
          .map((path) =>
            renamedDeclaration(path, change.before?.read(path) ?? '', change.after?.read(path) ?? '', name),
          );
    if (renames[0] && renames.every((rename) => rename?.to === renames[0]?.to)) return renames[0];
  }
  return undefined;
}

const declares = (path: string, text: string, name: string): boolean =>
  text.includes(name) && symbolSpan(path, text, name).length > 0;

function pathsOf(anchor: Anchor): string[] {
  if ('path' in anchor) return [anchor.path];
  if ('command' in anchor) return pathsInCommand(anchor.command, anchor.cwd ?? '.');
  return 'fact' in anchor && typeof anchor.fact !== 'string' ? anchor.fact.paths : [];
}

/** A folder was renamed when most of its files went to one new folder and kept their places in it. */
function renamedPath(before: Repo, pattern: string, { renames }: Difference): Rename | undefined {
  const target = renames.get(pattern);
  if (target !== undefined) return { kind: 'path', from: pattern, to: target };
  const from = isGlob(pattern) ? baseOf(pattern) : pattern;
  const files = before.filesAt(pattern);
  const homes = files.flatMap((file) => {
    const [rest, now] = [file.slice(from.length), renames.get(file)];
    return rest && now?.endsWith(rest) ? [now.slice(0, -rest.length)] : [];
  });
  const to = [...new Set(homes)].find((home) => homes.filter((other) => other === home).length > files.length / 2);
  return to && from !== '.' ? { kind: 'path', from, to } : undefined;
}

function renamedTask(command: string, cwd: string | undefined, { before, after }: Breakage): Rename | undefined {
  const lost = definedTasks(after, command, cwd).find(({ task }) => !task);
  const earlier = definedTasks(before, command, cwd).find(({ name }) => name === lost?.name);
  if (!lost || !earlier?.task?.body.trim()) return undefined;
  const twins = lost.others.filter(
    ({ name, body }) => body === earlier.task?.body && !earlier.others.some((other) => other.name === name),
  );
  return twins.length === 1 ? { kind: 'task', from: lost.name, to: twins[0]?.name as string } : undefined;
}

/** The declaration is gone, and exactly one name is new that, put in its place, gives a declaration that is there now. */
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

/** The same change put the cited code, which the old file declared or held, into exactly one other file. */
function movedCode(anchor: PathAnchor, old: Repo, { others, before, after }: OtherFiles): Rename | undefined {
  const holds = (view: Repo | undefined, path: string) => {
    const text = view?.read(path) ?? '';
    return (
      spansIn(path, text, anchor).length > 0 &&
      (!('symbol' in anchor) || declares(path, text, partsOfSymbol(anchor.symbol).at(-1) ?? ''))
    );
  };
  if (!holds(old, anchor.path)) return undefined;
  const homes = others.filter((path) => holds(after, path) && !holds(before, path));
  return homes.length === 1 ? { kind: 'move', from: anchor.path, to: homes[0] as string } : undefined;
}
