import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { generatedFiles } from '../../scan/miners/generated.js';
import { isTestFile, ownFiles } from '../../scan/own-code.js';
import { redact } from '../../text/secrets.js';
import { fitLines, mayShow, shareOut } from './excerpts.js';

const SHOW = [
  '--literal-pathspecs',
  'show',
  '--no-ext-diff',
  '--no-textconv',
  '--no-renames',
  '--relative',
  '--first-parent',
];
const MAX_FILES = 12;

/**
 * A commit's message and changes, without its author. Only files that may be shown today are shown as they were.
 * The hunks that hold `about` come first, so that a cut spares them.
 */
export function commitDiff(repo: Repo, hash: string, path: string, budget: number, about = ''): string {
  if (!/^[0-9a-f]{7,64}$/i.test(hash)) return 'Give a commit by its hash.';
  const head = repo.git([...SHOW, '-z', '--name-only', '--format=%B', `${hash}^{commit}`, '--']);
  if (!head.ok) return 'This clone has no such commit.';
  const [message = '', ...names] = head.output.split('\0');
  const own = new Set(ownFiles(repo));
  const generated = generatedFiles(repo);
  const changed = names.map((name) => name.replace(/^\n/, '')).filter((name) => mayShow(repo, name));
  const wanted = changed
    .filter(pathMatcher([path]))
    .filter((name) => name === path || (own.has(name) && !generated.has(name)));
  const shown = wanted.toSorted((a, b) => Number(isTestFile(a)) - Number(isTestFile(b))).slice(0, MAX_FILES);
  const patches = shown.map((name) => patchOf(repo, name, [...SHOW, '--format=', '-U2', hash], about));
  const others = changed.filter((name) => !shown.includes(name));
  const words = redact(message, repo.root)
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^[\w-]+-by:/i.test(line));
  const frame = [
    fitLines(words, 700),
    ...(others.length > 0 ? [fitLines([`Also changed: ${others.join(' ')}`], 300)] : []),
  ];
  return [...frame, ...shareOut(patches, budget - frame.join('\n').length)].join('\n');
}

/** What the work tree has changed under a path since the last commit. */
export function pendingDiff(repo: Repo, path: string, budget: number, about = ''): string {
  const diff = ['--literal-pathspecs', 'diff', '--no-ext-diff', '--no-textconv', '--no-renames', '--relative', 'HEAD'];
  const listed = repo.git([...diff, '-z', '--name-only', '--', path]);
  const names = (listed.ok ? listed.output.split('\0') : []).filter((name) => mayShow(repo, name)).slice(0, MAX_FILES);
  return shareOut(
    names.map((name) => patchOf(repo, name, [...diff, '-U2'], about)),
    budget,
  ).join('\n');
}

function patchOf(repo: Repo, name: string, command: string[], about: string): (room: number) => string {
  const patch = repo.git([...command, '--', name]);
  const text = patch.ok ? patch.output.slice(patch.output.indexOf('\n@@') + 1) : 'This clone lacks the contents.';
  const holds = (hunk: string) => Number(hunk.replace(/^[-+]|\s/gm, '').includes(about.replace(/\s/g, '')));
  const hunks = redact(text, repo.root)
    .trimEnd()
    .split(/\n(?=@@)/)
    .sort((a, b) => holds(b) - holds(a));
  return (room) => fitLines([`--- ${name}`, ...hunks.flatMap((hunk) => hunk.split('\n'))], room);
}

export function logOf(repo: Repo, path: string, most: number): string[] {
  const log = repo.git([
    '--literal-pathspecs',
    'log',
    '--no-merges',
    `-${most}`,
    '--format=%h %cs %s',
    '--abbrev=9',
    'HEAD',
    '--',
    path,
  ]);
  return log.ok ? redact(log.output, repo.root).split('\n').filter(Boolean) : [];
}
