import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gitBytes, PLAIN_DIFF } from './git.js';
import { RECORDS_FOLDER } from './layout.js';
import { orUndefined } from './or-undefined.js';
import type { Repo } from './repo.js';
import { decodeText } from './text.js';

// What a file held when a record first cited it. A record names no commit, so the history of the records has to say.

interface Citations {
  /** For each line of a record, such as `"quote": "TTL = 60"`, the newest commit that added it. Undefined in a shallow clone's oldest. */
  commits: Map<string, string | undefined>;
  /** The files that the records cited in each of these commits. */
  paths: Map<string, Set<string>>;
  texts: Map<string, string | undefined>;
}

/** The views of one project's commits share their settings, and they must all be told the same. */
const byProject = new WeakMap<Repo['settings'], Citations>();

const CITING_LINE = /^([-+]) *("(path|quote|symbol)": ".*"),?\r?$/gm;

function readCitations(repo: Repo): Citations {
  const citations: Citations = { commits: new Map(), paths: new Map(), texts: new Map() };
  // `--remove-empty` ends the walk where the records begin, and `%D` says "grafted" where a shallow clone does.
  const options = [
    '--remove-empty',
    '--root',
    '-p',
    '-U0',
    '--format=%x00%H %D',
    '--decorate-refs=refs/none',
    ...PLAIN_DIFF,
  ];
  const log = repo.git(['-c', 'log.follow=false', 'log', ...options, 'HEAD', '--', RECORDS_FOLDER]).output ?? '';
  for (const entry of log.split('\0').slice(1)) {
    const [hash = '', ...marks] = entry.slice(0, entry.indexOf('\n')).split(/[ ,]/);
    const gained = new Map<string, number>();
    const paths = new Set<string>();
    for (const [, sign, line = '', key] of entry.matchAll(CITING_LINE)) {
      if (key === 'path') paths.add(line.slice('"path": "'.length, -1));
      else gained.set(line, (gained.get(line) ?? 0) + (sign === '+' ? 1 : -1));
    }
    citations.paths.set(hash, paths);
    for (const [line, count] of gained)
      if (count > 0 && !citations.commits.has(line))
        citations.commits.set(line, marks.includes('grafted') ? undefined : hash);
  }
  return citations;
}

/** For a record that is in no commit: the newest commit that is no younger than its file. */
function commitBeforeRecord(repo: Repo, line: string, { commits }: Citations): string | undefined {
  const folder = `${repo.root}/${RECORDS_FOLDER}`;
  const files = orUndefined(() => readdirSync(folder, { withFileTypes: true }))?.filter((entry) => entry.isFile());
  const record = files?.find(({ name }) =>
    orUndefined(() => readFileSync(`${folder}/${name}`, 'utf8'))?.includes(line),
  );
  const seconds = record && Math.floor(statSync(`${folder}/${record.name}`).mtimeMs / 1000);
  const hash = seconds ? repo.once(commitBefore, seconds) : undefined;
  commits.set(line, hash);
  return hash;
}

const commitBefore = (repo: Repo, seconds: number) =>
  repo.git(['rev-list', '-1', `--min-age=${seconds}`, 'HEAD', '--']).output?.trim() || undefined;

/** Starting git costs more than reading a file, so the other files that the commit's records cite are read too. */
function readFiles(repo: Repo, hash: string, path: string, { paths, texts }: Citations): void {
  const wanted = [...new Set([path, ...(paths.get(hash) ?? [])])].filter((each) => !each.includes('\n'));
  paths.delete(hash);
  const input = wanted.map((each) => `${hash}:./${each}\n`).join('');
  const output = gitBytes(repo.root, ['cat-file', '--batch'], input) ?? Buffer.alloc(0);
  let offset = 0;
  for (const each of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
    const end = start + Number(size ?? -1);
    texts.set(`${hash}:${each}`, type === 'blob' ? decodeText(output.subarray(start, end)) : undefined);
    offset = end + 1;
  }
}

/** A file's text when an anchor with this key and value entered the records. Undefined when history does not show it. */
export function textWhenCited(repo: Repo, path: string, key: 'quote' | 'symbol', value: string): string | undefined {
  const citations = byProject.get(repo.settings) ?? readCitations(repo);
  byProject.set(repo.settings, citations);
  const line = `"${key}": ${JSON.stringify(value)}`;
  const hash = citations.commits.has(line) ? citations.commits.get(line) : commitBeforeRecord(repo, line, citations);
  if (hash === undefined) return undefined;
  if (!citations.texts.has(`${hash}:${path}`)) readFiles(repo, hash, path, citations);
  return citations.texts.get(`${hash}:${path}`);
}
