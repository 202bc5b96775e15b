import { normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';

/** The file or folder that the words mean, if they mean one. A path with a folder in it need not exist, as a claim may cite a file that is gone. */
export function fileMeant(repo: Repo, words: string): string | undefined {
  const path = normalisePath(words.replace(/^@|:\d+$/g, '').replace(`${repo.root}/`, ''));
  if (path === undefined) return undefined;
  if (repo.hasFile(path)) return path;
  if (/[/\\]/.test(words)) return repo.hasFolder(path) || /^\S+\.\w+$/.test(path) ? path : undefined;
  const namesakes = path.includes('.') ? repo.files.filter((file) => file.endsWith(`/${path}`)) : [];
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
