import type { Repo } from './repo.js';

/** The commit that last changed a line. */
export interface LineOrigin {
  commit: string;
  author: string;
  date: string;
  subject: string;
}

/** The origin of each committed line of a file, by line number. */
export function lineOrigins(repo: Repo, file: string): Map<number, LineOrigin> {
  const { output = '' } = repo.git([
    'blame',
    '--line-porcelain',
    '-w',
    '--no-textconv',
    '--ignore-revs-file=',
    '--',
    file,
  ]);
  const origins = new Map<number, LineOrigin>();
  for (const [, hash = '', line, headers = ''] of output.matchAll(
    /^([0-9a-f]{40,64}) \d+ (\d+).*\n((?:[^\t].*\n)*)\t/gm,
  )) {
    const header = (name: string) =>
      headers
        .split('\n')
        .find((each) => each.startsWith(`${name} `))
        ?.slice(name.length + 1) ?? '';
    if (/^0+$/.test(hash)) continue;
    const date = new Date(Number(header('author-time')) * 1000).toISOString().slice(0, 10);
    origins.set(Number(line), { commit: hash.slice(0, 9), author: header('author'), date, subject: header('summary') });
  }
  return origins;
}
