// Finds the commits that corrected dead paths in a project's set-up, and counts how many `check` reports at their parents.
// Usage: tsx bench/corrected-references.ts FOLDER [BUNDLE...]   FOLDER holds clones; each BUNDLE is an agent-team.mjs
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CLI } from '../test/support/checkout.js';

const [clones = '.', ...given] = process.argv.slice(2).map((each) => path.resolve(each));
const bundles = given.length > 0 ? given : [CLI];
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'corrected-'));
const env = { PATH: process.env.PATH, HOME: scratch };
const run = (cwd, program, ...args) =>
  spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 29 }).stdout;
const git = (cwd, ...args) => run(cwd, 'git', '-c', 'core.quotePath=false', ...args);

const SET_UP = ['CLAUDE.md', 'AGENTS.md', '.claude/{agents,commands,rules}/**/*.md', '.claude/skills/*/SKILL.md']
  .flatMap((glob) =>
    glob.includes('{') ? ['agents', 'commands', 'rules'].map((name) => glob.replace(/\{.*\}/, name)) : glob,
  )
  .map((glob) => `:(glob)**/${glob}`);
const SAYS_SO =
  /\b(stale|dead|broken|outdated|dangling|obsolete|correct|fix)\b.{0,30}\b(paths?|ref|links?)|リンク切れ/i;
const COMMITS_A_PROJECT = 3;

/** This shares no code with `check`, so that what `check` cannot see still counts as missed. */
const pathsIn = (text) =>
  [...text.matchAll(/[`(@ ](?:\.{1,2}\/)*([\p{L}\w.-]+(?:\/[\p{L}\w.-]+)+\.[a-z]{1,6})(?![\w/])/gu)].map(
    (match) => match[1],
  );

/** The paths that a commit took out, that were dead before it, and that it pointed elsewhere or calls stale. */
function corrections(clone, entry) {
  const [head, ...diffs] = entry.split(/^diff --git /m);
  const [hash, subject] = [head.slice(0, 40), head.slice(41)];
  const found = diffs.flatMap((diff) => {
    const file = /^--- a\/(.*?)\t?$/m.exec(diff)?.[1];
    const side = (sign) =>
      pathsIn(
        diff
          .split('\n')
          .filter((line) => line[0] === sign && line[2] !== sign)
          .join('\n'),
      );
    const added = side('+');
    return [...new Set(side('-'))].flatMap((cited) => {
      const successor = added.find((other) => path.basename(other) === path.basename(cited));
      return !added.includes(cited) && (successor || SAYS_SO.test(subject)) ? { file, cited, successor } : [];
    });
  });
  if (found.length === 0) return { hash, dead: [] };
  const tree = `/${git(clone, 'ls-tree', '-r', '--name-only', `${hash}^`).replaceAll('\n', '\n/')}`;
  const has = (cited) => tree.includes(`/${cited}\n`);
  return {
    hash,
    dead: found.filter(({ cited, successor }) => !has(cited) && (SAYS_SO.test(subject) || has(successor))),
  };
}

const rows = [];
for (const name of fs.readdirSync(clones).sort()) {
  const clone = path.join(clones, name);
  const log = git(
    clone,
    'log',
    '-300',
    '--no-merges',
    '-p',
    '-U0',
    '--diff-filter=M',
    '--format=%x01%H %s',
    '--',
    ...SET_UP,
  );
  const commits = log
    .split('\x01')
    .map((entry) => corrections(clone, entry))
    .filter(({ dead }) => dead.length > 0)
    .sort((a, b) => b.dead.length - a.dead.length);
  const copy = path.join(scratch, name);
  if (commits.length > 0) git(scratch, 'clone', '-q', '--shared', '--no-checkout', clone, copy);
  for (const { hash, dead } of commits.slice(0, COMMITS_A_PROJECT)) {
    git(copy, 'update-ref', '--no-deref', 'HEAD', `${hash}^`);
    git(copy, 'reset', '-q');
    git(copy, 'clean', '-qfdx');
    git(copy, 'checkout-index', '-afq');
    const reported = bundles.map((bundle) => {
      const { findings } = JSON.parse(run(copy, process.execPath, bundle, 'check', '--json'));
      const missed = dead.filter(
        ({ file, cited }) => !findings.some((each) => each.file === file && each.message.includes(cited)),
      );
      if (bundle === bundles.at(-1))
        for (const { file, cited } of missed) console.error('missed', name, hash.slice(0, 9), file, cited);
      return dead.length - missed.length;
    });
    rows.push({ project: name.replace('+', '/'), commit: hash.slice(0, 9), corrected: dead.length, reported });
  }
  fs.rmSync(copy, { recursive: true, force: true });
}
const sum = (count) => rows.reduce((total, row) => total + count(row), 0);
const reported = bundles.map((_, index) => sum((row) => row.reported[index]));
console.log(JSON.stringify({ corrected: sum((row) => row.corrected), reported, commits: rows }));
fs.rmSync(scratch, { recursive: true });
