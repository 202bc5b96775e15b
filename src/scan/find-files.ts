import { folderOf, inFolder, upwardFrom } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';

/** The first of these files in a folder. A name may be a glob. */
export function fileIn(repo: Repo, folder: string, names: readonly string[]): string | undefined {
  for (const name of names) {
    const path = inFolder(folder, name);
    const found = name.startsWith('*') ? endingIn(repo, folder, name.slice(1)) : repo.hasFile(path) && path;
    if (found) return found;
  }
  return undefined;
}

const newListings = () => new Map<string, string[]>();

/** The files that stand directly in a folder. */
export function filesIn(repo: Repo, folder: string): string[] {
  const listings = repo.once(newListings);
  const start = inFolder(folder, '').length;
  const files = listings.get(folder) ?? repo.filesUnder(folder).filter((path) => !path.includes('/', start));
  listings.set(folder, files);
  return files;
}

const endingIn = (repo: Repo, folder: string, ending: string): string | undefined =>
  filesIn(repo, folder).find((path) => path.endsWith(ending));

/** All files with one of these names that stand beside `path` or in a folder above it, nearest first. */
export const filesAbove = (repo: Repo, path: string, ...names: string[]): string[] =>
  upwardFrom(folderOf(path))
    .flatMap((folder) => names.map((name) => inFolder(folder, name)))
    .filter((file) => repo.hasFile(file));

/** The nearest file with one of these names in a folder or above it. */
export function fileAbove(repo: Repo, folder: string, names: readonly string[]): string | undefined {
  for (const place of upwardFrom(folder)) {
    const file = fileIn(repo, place, names);
    if (file) return file;
  }
  return undefined;
}

/** The text of the first of these files in a folder, or nothing. */
export const textIn = (repo: Repo, folder: string, ...names: string[]): string =>
  repo.read(fileIn(repo, folder, names) ?? '') ?? '';

export const placeName = (folder: string): string => (folder === '.' ? 'the project root' : `${folder}/`);
