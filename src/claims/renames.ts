import type { Anchor } from '../evidence/anchor.js';
import { definedTasks } from '../evidence/commands/check.js';
import { relativeTo } from '../evidence/commands/places.js';
import { findSymbol } from '../evidence/source/occurrences.js';
import { outline, partsOfSymbol, symbolSpan } from '../evidence/source/outline.js';
import { type Difference, differenceBetween, sharedLines } from '../repo/changes.js';
import { baseOf, isGlob } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { isSecretFile } from '../repo/secrets.js';
import { type Breakage, pathsInCommand } from './breakage.js';
import { spansIn } from './path-anchors.js';

/** `path`: a file or folder has a new name. `move`: the file stays, and the cited code went to another. */
export interface Rename {
  kind: 'path' | 'move' | 'symbol' | 'task';
  from: string;
  to: string;
}

/** A declaration that keeps this share of its lines under another name was renamed. */
const SAME_DECLARATION = 0.7;
const MAX_FILES_TO_SEARCH = 300;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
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
  if (gone !== undefined) return renamedPath(before, gone, difference());
  if ('command' in anchor) return renamedTask(anchor.command, anchor.cwd, breakage);
  if (!('path' in anchor) || 'absent' in anchor || !before.hasFile(anchor.path)) return undefined;
  const [old = '', now = ''] = [before.read(anchor.path), after.read(anchor.path)];
  const cited = 'symbol' in anchor ? anchor.symbol : 'quote' in anchor ? `${anchor.within ?? ''} ${anchor.quote}` : '';
  for (const name of new Set(cited.match(NAME))) {
    const renamed = renamedSymbol(anchor.path, old, now, name);
    if (!renamed) continue;
    if (symbolSpan(anchor.path, old, name).length > 0) return renamed;
    if (isRenamedElsewhere(repo, renamed, breakage, difference().written)) return renamed;
  }
  return movedCode(repo, anchor, breakage, difference().written);
}

/** Where a file only uses a name, another in its place may be another thing: `Math.round` is not renamed to `Math.floor`. */
function isRenamedElsewhere(
  repo: Repo,
  { from, to }: Rename,
  { before, commit }: Breakage,
  written: string[],
): boolean {
  const files = written.filter((path) => !isSecretFile(path));
  if (files.length === 0 || files.length > MAX_FILES_TO_SEARCH) return false;
  const [earlier, later] = [repo.at(before.head, files), commit ? repo.at(commit.hash, files) : repo];
  return files.some((path) => {
    const now = later?.read(path) ?? '';
    if (!now.includes(to) || symbolSpan(path, now, to).length === 0) return false;
    return renamedSymbol(path, earlier?.read(path) ?? '', now, from)?.to === to;
  });
}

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

/** The name is gone, and exactly one name is new that, put in its place, gives the code that is there now. */
function renamedSymbol(path: string, old: string, now: string, from: string): Rename | undefined {
  const lines = findSymbol(path, old, from);
  if (lines.length === 0 || findSymbol(path, now, from).length > 0) return undefined;
  const oldNames = new Set(old.match(NAME));
  const [oldLines, newLines] = [old.split('\n'), now.split('\n')];
  const present = new Set(newLines.map((line) => line.trim()));
  const declaration = (all: string[], name: string) =>
    symbolSpan(path, all.join('\n'), name)
      .flatMap((span) => all.slice(span.from - 1, span.to))
      .join('\n');
  const oldDeclaration = declaration(oldLines, from);
  const renames = [...new Set(now.match(NAME))]
    .filter((name) => !oldNames.has(name))
    .map((to): Rename => ({ kind: 'symbol', from, to }))
    .filter((rename) => {
      const kept = lines.filter((line) => present.has(applyRename(oldLines[line - 1] ?? '', rename).trim()));
      if (kept.length === 0 || oldDeclaration === '') return kept.length === lines.length;
      return sharedLines(applyRename(oldDeclaration, rename), declaration(newLines, rename.to)) >= SAME_DECLARATION;
    });
  return renames.length === 1 ? renames[0] : undefined;
}

/** The same change put the cited code, which the old file declared or held, into exactly one other file. */
function movedCode(
  repo: Repo,
  anchor: Extract<Anchor, { path: string }>,
  { before, commit }: Breakage,
  written: string[],
): Rename | undefined {
  const ending = /\.\w+$/.exec(anchor.path)?.[0].replace(/x$/, '') ?? anchor.path;
  const others = written.filter(
    (path) => path !== anchor.path && path.replace(/x$/, '').endsWith(ending) && !isSecretFile(path),
  );
  if (others.length === 0 || others.length > MAX_FILES_TO_SEARCH) return undefined;
  const holds = (view: Repo | undefined, path: string) => {
    const text = view?.read(path) ?? '';
    if (spansIn(path, text, anchor).length === 0) return false;
    const name = 'symbol' in anchor ? partsOfSymbol(anchor.symbol).at(-1) : undefined;
    return name === undefined || outline(path, text).some((entry) => partsOfSymbol(entry.name).at(-1) === name);
  };
  if (!holds(before, anchor.path)) return undefined;
  const after = commit ? repo.at(commit.hash, others) : repo;
  const holders = others.filter((path) => holds(after, path));
  const earlier = holders.length > 0 ? repo.at(before.head, holders) : undefined;
  const homes = holders.filter((path) => !holds(earlier, path));
  return homes.length === 1 ? { kind: 'move', from: anchor.path, to: homes[0] as string } : undefined;
}
