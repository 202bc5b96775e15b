import { createHash } from 'node:crypto';
import { gitBytes } from './git.js';
import type { Repo } from './repo.js';
import { decodeText } from './text.js';

/** The id that git gives a file with this text. Unlike a commit's, it survives a rebase and a squash merge. */
export const blobIdOf = (text: string): string =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0`)
    .update(text)
    .digest('hex');

/** Reads files out of git with one process. A name is a blob id or `COMMIT:./PATH`. One that this clone lacks is left out. */
export function readBlobs(repo: Repo, wanted: readonly string[]): Map<string, string> {
  const texts = new Map<string, string>();
  const names = [...new Set(wanted)].filter((name) => !/[\r\n]/.test(name));
  if (names.length === 0 || !repo.isGit) return texts;
  const output = gitBytes(repo.root, ['cat-file', '--batch'], `${names.join('\n')}\n`) ?? Buffer.alloc(0);
  let offset = 0;
  for (const name of names) {
    const start = output.indexOf('\n', offset) + 1;
    if (start === 0) break;
    const header = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start));
    offset = header ? start + Number(header[2]) + 1 : start;
    const text = header?.[1] === 'blob' ? decodeText(output.subarray(start, offset - 1)) : undefined;
    if (text !== undefined) texts.set(name, text);
  }
  return texts;
}

/** What one commit did to one file, as blob ids. `before` is undefined when it added the file. */
export interface FileVersion {
  commit: string;
  path: string;
  before: string | undefined;
  after: string;
}

/** The versions of the files in a folder, newest first. `since` is a date, which saves git the walk through older commits. */
export function versionsIn(repo: Repo, folder: string, since?: string): FileVersion[] {
  const format = ['--format=%H', '--raw', '--root', '--no-abbrev', '--no-renames', '--no-follow', '--relative'];
  const { output = '' } = repo.git(['log', ...format, ...(since ? [`--since=${since}`] : []), 'HEAD', '--', folder]);
  const versions: FileVersion[] = [];
  let commit = '';
  for (const line of output.split('\n')) {
    const [, before, after, status, path] = /^:\d+ \d+ (\w+) (\w+) ([AM])\t(.+)$/.exec(line) ?? [];
    if (after && path) versions.push({ commit, path, before: status === 'A' ? undefined : before, after });
    else if (/^[0-9a-f]+$/.test(line)) commit = line;
  }
  return versions;
}
