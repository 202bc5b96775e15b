import { fileHunks, readCommit, shortLog, uncommittedFiles } from '../../repo/patches.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import { redact } from '../../text/secrets.js';
import { fitExcerpts, fitLines, mayShow } from './excerpts.js';

const MAX_FILES = 12;

/**
 * A commit's message and changes, without its author. A file is left out unless it may be shown today.
 * The hunks that hold `about` come first, so that a cut spares them.
 */
export function commitDiff(repo: Repo, hash: string, path: string, budget: number, about = ''): string {
  if (!/^[0-9a-f]{7,64}$/i.test(hash)) return 'Give a commit by its hash.';
  const commit = readCommit(repo, hash);
  if (!commit) return 'This clone has no such commit.';
  const own = new Set(ownFiles(repo));
  const generated = generatedFiles(repo);
  const changed = commit.files.filter((name) => mayShow(repo, name));
  const wanted = changed
    .filter(pathMatcher([path]))
    .filter((name) => name === path || (own.has(name) && !generated.has(name)));
  const shown = wanted.toSorted((a, b) => Number(isTestFile(a)) - Number(isTestFile(b))).slice(0, MAX_FILES);
  const patches = shown.map((name) => patchOf(repo, name, about, hash));
  const others = changed.filter((name) => !shown.includes(name));
  const words = redact(commit.message, repo.root)
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^[\w-]+-by:/i.test(line));
  const frame = [fitLines(words, 700)];
  if (others.length > 0) frame.push(fitLines([`Also changed: ${others.join(' ')}`], 300));
  return [...frame, ...fitExcerpts(patches, budget - frame.join('\n').length)].join('\n');
}

/** What the work tree has changed under a path since the last commit. */
export function pendingDiff(repo: Repo, path: string, budget: number, about = ''): string {
  const names = uncommittedFiles(repo, path).filter((name) => mayShow(repo, name));
  const patches = names.slice(0, MAX_FILES).map((name) => patchOf(repo, name, about));
  return fitExcerpts(patches, budget).join('\n');
}

function patchOf(repo: Repo, name: string, about: string, hash?: string): (room: number) => string {
  const text = fileHunks(repo, name, hash) ?? 'This clone lacks the contents.';
  const holds = (hunk: string) => Number(hunk.replace(/^[-+]|\s/gm, '').includes(about.replace(/\s/g, '')));
  const hunks = redact(text, repo.root)
    .trimEnd()
    .split(/\n(?=@@)/)
    .sort((a, b) => holds(b) - holds(a));
  return (room) => fitLines([`--- ${name}`, ...hunks.flatMap((hunk) => hunk.split('\n'))], room);
}

export const logOf = (repo: Repo, path: string, most: number): string[] =>
  redact(shortLog(repo, path, most), repo.root)
    .split('\n')
    .filter(Boolean);
