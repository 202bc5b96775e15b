import picomatch from 'picomatch';

/** Orders by code unit, so that output does not depend on the locale. */
export const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The index of the first of these sorted paths that does not sort before `path`. */
export function firstNotBefore(sorted: readonly string[], path: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as string) < path) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function folderOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash === -1 ? '.' : path.slice(0, slash);
}

/** The folders on the way to a path, from the top and without the root. */
export function foldersAbove(path: string): string[] {
  const folders = [];
  for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1)) folders.push(path.slice(0, at));
  return folders;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const inFolder = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`);

export const isUnder = (path: string, folder: string): boolean =>
  folder === '.' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));

/** Brackets and parentheses are common in folder names (`[id]`, `(shop)`), so only these characters make a glob. */
export const isGlob = (path: string): boolean => /[*?]|\{[^}]*,[^}]*\}/.test(path);

/** The file or folder that a pattern starts from. */
export const baseOf = (pattern: string): string =>
  isGlob(pattern) ? folderOf(pattern.replace(/[*?{].*/s, '')) : pattern;

/** The project-relative form of a path, or undefined when it is absolute or leaves the project. */
export function normalisePath(path: string): string | undefined {
  if (/^([/\\~]|[A-Za-z]:)/.test(path) || path.includes('\0')) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/') || '.';
}

/** Tests a file against patterns. A pattern is a file, a folder (all that is under it) or a glob; `!` in front excludes. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const compile = (raw: string): ((path: string) => boolean) => {
    const pattern = normalisePath(raw);
    if (pattern === undefined) return () => false;
    const plain = pattern.replace(/\/\*\*$/, '');
    if (!isGlob(plain)) return (path) => isUnder(path, plain);
    const literal = pattern.replace(/[[\]()!+@|]/g, '\\$&');
    const globs = pattern.endsWith('*') ? [literal] : [literal, `${literal}/*/**`, `${literal}/*`];
    return picomatch(globs, { dot: true });
  };
  const included = patterns.filter((pattern) => !pattern.startsWith('!')).map(compile);
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => compile(pattern.slice(1)));
  return (path) => included.some((test) => test(path)) && !excluded.some((test) => test(path));
}

/** A path as seen from a folder, or undefined when it is absolute or leaves the project. */
export const pathFrom = (folder: string, path: string): string | undefined =>
  /^([/\\~]|[A-Za-z]:)/.test(path) ? undefined : normalisePath(`${folder}/${path}`);

/** The path from a folder to something inside it. */
export const relativeTo = (folder: string, path: string): string =>
  folder === '.' ? path : path.slice(folder.length + 1) || '.';

/** A folder and each folder above it, nearest first. The root comes last. */
export const upwardFrom = (folder: string): string[] =>
  folder === '.' ? ['.'] : [folder, ...upwardFrom(folderOf(folder))];

export const depthOf = (path: string): number => path.split('/').length;
