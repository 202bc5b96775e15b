// Draws real later changes by lot, without reading the team.
// Usage: node bench/written-code/pick.mjs STUDY PROJECT
import path from 'node:path';
import { git, hashOf, isTest, linesOf } from './study.mjs';

const WANTED = 4;
const [FEWEST_LINES, MOST_LINES] = [15, 250];
const MOST_FILES = 10;
const SOURCE = /\.(py|rb|rs|ts)$/;
const ROUTINE = /^(chore|build|ci|docs?|style|tests?|refactor)\b|\b(bump|release|merge|revert|lint|ruff|mypy|black)\b/i;

const [study, project] = process.argv.slice(2);
const history = path.join(study, 'history', project);
const old = git(path.join(study, project), 'rev-parse', 'HEAD').trim();

function describe(commit) {
  const files = linesOf(git(history, 'show', '--format=', '--numstat', '--no-renames', commit)).map((line) => {
    const [added, deleted, file] = line.split('\t');
    return { file, lines: Number(added) + Number(deleted) };
  });
  const sources = files.filter(({ file }) => SOURCE.test(file) && !isTest(file));
  return {
    commit,
    subject: git(history, 'log', '-1', '--format=%s', commit).trim(),
    files: files.length,
    lines: sources.reduce((sum, { lines }) => sum + lines, 0),
    hasTests: files.some(({ file }) => isTest(file)),
  };
}

const fitting = linesOf(git(history, 'rev-list', '--first-parent', '--no-merges', `${old}..HEAD`))
  .map(describe)
  .filter(({ subject }) => !ROUTINE.test(subject))
  .filter(({ files, lines }) => files <= MOST_FILES && lines >= FEWEST_LINES && lines <= MOST_LINES)
  .sort((a, b) => Number(b.hasTests) - Number(a.hasTests) || hashOf(a.commit).localeCompare(hashOf(b.commit)));

console.log(`${fitting.length} commits fit. Those that change a test file come first.`);
for (const { commit, subject, hasTests } of fitting.slice(0, WANTED))
  console.log(`${commit} ${subject}${hasTests ? '' : ' (no test file)'}`);
