import { folderOf, inFolder, upwardFrom } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';

/** The first of these files in a folder. A name may begin with `*`. */
export function fileIn(repo: Repo, folder: string, names: readonly string[]): string | undefined {
  for (const name of names) {
    const found = name.startsWith('*')
      ? filesIn(repo, folder).find((path) => path.endsWith(name.slice(1)))
      : inFolder(folder, name);
    if (found && repo.hasFile(found)) return found;
  }
  return undefined;
}

function listFolder(repo: Repo, folder: string): string[] {
  const start = inFolder(folder, '').length;
  return repo.filesUnder(folder).filter((path) => !path.includes('/', start));
}

/** The files that stand directly in a folder. */
export const filesIn = (repo: Repo, folder: string): string[] => repo.once(listFolder, folder);

/** All files with one of these names that stand beside `path` or in a folder above it, nearest first. */
export const filesAbove = (repo: Repo, path: string, ...names: string[]): string[] =>
  upwardFrom(folderOf(path))
    .flatMap((folder) => names.map((name) => inFolder(folder, name)))
    .filter((file) => repo.hasFile(file));

/** The nearest file with one of these names in a folder or above it. */
export const fileAbove = (repo: Repo, folder: string, names: readonly string[]): string | undefined =>
  fileIn(repo, folder, names) ?? (folder === '.' ? undefined : fileAbove(repo, folderOf(folder), names));

/** The text of the first of these files in a folder, or an empty text. */
export const textIn = (repo: Repo, folder: string, ...names: string[]): string =>
  repo.read(fileIn(repo, folder, names) ?? '') ?? '';

export const placeName = (folder: string): string => (folder === '.' ? 'the project root' : `${folder}/`);
