import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { clip } from '../../run/briefs/compose.js';
import { showable } from '../../run/briefs/excerpts.js';
import type { Command } from '../../scan/facts.js';

const CI_FILES = ['.github/workflows/*', '.gitlab-ci.yml', '.circleci/config.yml'];
const NOISE =
  /^\s*(- )?($|#|(name|uses|with|id|runs-on|timeout-minutes|cache[\w-]*|key|restore-keys|[\w-]*-version\S*|persist-credentials):)/;

/** Shows the lines that decide what runs, from each CI file that runs tests. Other CI files are only named. */
export function ciItems(repo: Repo, commands: readonly Command[]): string[] {
  const files = CI_FILES.flatMap((pattern) => repo.filesAt(pattern));
  const runsTests = (path: string) =>
    commands.some(({ kind, source }) => kind === 'test' && source === path) ||
    /\b(ci|tests?)\b/i.test(nameOf(path).replaceAll('_', ' '));
  const digest = (path: string) =>
    (showable(repo, path) ?? '')
      .split('\n')
      .filter((line) => !NOISE.test(line))
      .map((line) => line.replace(/^ +/, (indent) => ' '.repeat(indent.length / 2)));
  const named = files.filter(runsTests);
  const testing = named.length > 0 ? named : files.filter((path) => digest(path).some((line) => /\btest\b/.test(line)));
  const others = files.filter((path) => !testing.includes(path));
  return [
    ...testing.map((path) =>
      clip([`### ${path}, without names, comments and actions`, ...aroundTests(digest(path))].join('\n'), 1800),
    ),
    ...(others.length > 0 ? [clip(`Also: ${others.join(' ')}`, 500)] : []),
  ];
}

const LINES_BEFORE = 25;

/** A long file is shown from a little before its first test command. */
function aroundTests(lines: string[]): string[] {
  const first = lines.findIndex((line) => /\b(pytest|phpunit|rspec|jest|vitest|\w+ (run )?test)\b/.test(line));
  return first < LINES_BEFORE ? lines : ['[cut]', ...lines.slice(first - LINES_BEFORE)];
}
