import * as z from 'zod';
import { nameOf, normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { linesWithWord, regionsOf } from '../../syntax/occurrences.js';
import { outline } from '../../syntax/outline.js';
import { isSecretFile, redact } from '../../text/secrets.js';
import { commitDiff, logOf } from './diffs.js';
import { excerpt, fitExcerpts, fitLines, searchLines, showable } from './excerpts.js';

const text = z.string().min(1).max(300);

export const requestSchema = z.union(
  [
    z.object({ read: text, symbol: text.optional(), lines: z.tuple([z.int(), z.int()]).optional() }),
    z.object({ search: text, path: text.optional() }),
    z.object({ users: text, path: text.optional() }),
    z.object({ log: text }),
    z.object({ diff: text, path: text.optional() }),
  ],
  'a request is one of {read, symbol?, lines?}, {search, path?}, {users}, {log} and {diff, path?}',
);

type CodeRequest = z.infer<typeof requestSchema>;
type ReadRequest = Extract<CodeRequest, { read: string }>;

/** The answer for an ignored, a secret and a missing file alike, so that it does not reveal which files exist. */
const REFUSED = 'Not served: it does not exist, is ignored, may hold secrets or is outside the project.';
const MAX_COMMENT_LINES = 12;

/** Answers a round of requests within one budget. What a short answer leaves goes to the long ones. */
export function serveRequests(repo: Repo, requests: readonly CodeRequest[], budget: number): string {
  const headings = requests.map((request) => `## ${redact(JSON.stringify(request), repo.root)}\n`);
  const renderers = requests.map((request) => (room: number) => serve(repo, request, room));
  const answers = fitExcerpts(renderers, budget - headings.join('').length, budget / 2);
  return answers.map((answer, index) => headings[index] + answer).join('\n\n');
}

/** A file's name without its extensions, in lower case. */
const stemOf = (path: string): string =>
  nameOf(path)
    .toLowerCase()
    .replace(/(?<=.)\..*/, '');

function serve(repo: Repo, request: CodeRequest, budget: number): string {
  const path = normalisePath('read' in request ? request.read : 'log' in request ? request.log : (request.path ?? '.'));
  if (path === undefined) return REFUSED;
  const files = repo.filesAt(path).filter((file) => !isSecretFile(file));
  if (files.length === 0) {
    const alike = repo.files.filter((file) => stemOf(file) === stemOf(path) && !isSecretFile(file)).slice(0, 5);
    return alike.length > 0 ? `${REFUSED} Of a like name: ${alike.join(' ')}` : REFUSED;
  }
  if ('read' in request) return repo.hasFile(path) ? read(repo, path, request, budget) : fitLines(files, budget);
  if ('diff' in request) return commitDiff(repo, request.diff, path, budget);
  if ('log' in request) return fitLines(logOf(repo, path, 25), budget) || 'This clone has no history of it.';
  const word = 'users' in request ? (request.users.split(/\.|::|#/).at(-1) ?? '').replace('()', '') : request.search;
  const linesOf = (source: string) =>
    'users' in request
      ? linesWithWord(source, word)
      : source.split('\n').flatMap((line, index) => (line.includes(word) ? [index + 1] : []));
  const hits = searchLines(repo, files, word, linesOf);
  return (
    fitLines(hits, Math.min(budget, 6000), () => '; narrow it with "path"') ||
    'No match. The search is literal, and letter case counts.'
  );
}

function read(repo: Repo, path: string, { symbol, lines }: ReadRequest, budget: number): string {
  const source = showable(repo, path);
  if (source === undefined) return `Not served: ${repo.skipped.get(path)}.`;
  if (symbol === undefined) return excerpt(path, source, { from: lines?.[0] ?? 1, to: lines?.[1] ?? Infinity }, budget);
  const regions = regionsOf(path, source, symbol).slice(0, 3);
  if (regions.length === 0) {
    const names = outline(path, source).map(({ name, line }) => `${name} (line ${line})`);
    return fitLines([`It does not declare ${symbol}. It declares:`, ...names], Math.min(budget, 1500));
  }
  return regions
    .map(({ from, to }) =>
      excerpt(path, source, { from: withComment(source, from), to }, budget / regions.length - 100),
    )
    .join('\n');
}

/** The first line of the comment that stands directly above a line. */
function withComment(source: string, line: number): number {
  const above = source.split('\n').slice(Math.max(0, line - 1 - MAX_COMMENT_LINES), line - 1);
  const lastCode = above.findLastIndex((text) => !/^\s*(\/\/|\/?\*|#|--)/.test(text));
  return line - above.slice(lastCode + 1).length;
}
