// Routes the subjects of each checkout's newest 60 commits to a team that was made before them.
// Usage: pnpm tsx bench/routing.ts CHECKOUT...
// A checkout whose HEAD has been moved back and has a team of its own is given as CHECKOUT@LATER_COMMIT.
//
// The router knows only the history before the team. A commit is routed right when the first choice is a specialist whose files it
// touched. The busiest specialist is the one with the most of the 100 commits before. Merges and bots' commits are left out.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Commit, loadHistory } from '../src/repo/history.js';
import { pathMatcher } from '../src/repo/paths.js';
import { Repo } from '../src/repo/repo.js';
import { readTeam } from '../src/team/read-team.js';
import { textRouter } from '../src/team/route/by-text.js';
import { coverageOf } from '../src/team/route/coverage.js';
import { membersOf } from '../src/team/route/members.js';

const LATER = 60;
const CLI = fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));
const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
const historyOf = async (root: string) => (await loadHistory(await Repo.open(root))).commits;

async function score(root: string, later: Commit[]) {
  const repo = await Repo.open(root);
  const members = membersOf(repo, readTeam(root));
  const { commits } = await loadHistory(repo);
  const route = textRouter(repo, members, commits);
  const specialists = members.filter(({ role }) => role === 'specialist');
  const counts = coverageOf(members, commits)?.byAgent ?? {};
  const busiest = Object.keys(counts).sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))[0] ?? '';
  const outcomes = later.map(({ subject, changes }) => ({
    owners: specialists
      .filter(({ scope }) => changes.map(({ path }) => path).some(pathMatcher(scope)))
      .map(({ name }) => name),
    routed: route(subject)[0]?.member.name,
  }));
  const owned = outcomes.filter(({ owners }) => owners.length > 0);
  return {
    specialists: specialists.length,
    owned: owned.length,
    right: owned.filter(({ owners, routed }) => owners.includes(routed)).length,
    busiest: owned.filter(({ owners }) => owners.includes(busiest)).length,
    unowned: outcomes.length - owned.length,
    leftAlone: outcomes.filter(({ owners, routed }) => owners.length === 0 && routed === undefined).length,
  };
}

const rows: Record<string, ReturnType<typeof score>> = {};
for (const given of process.argv.slice(2)) {
  const [checkout = '', tip] = given.split('@');
  const clone = mkdtempSync(join(tmpdir(), 'routing-'));
  try {
    run('git', 'clone', '-q', '--shared', '--no-checkout', checkout, clone);
    run('git', '-C', clone, 'checkout', '-q', tip ?? 'HEAD');
    const commits = await historyOf(clone);
    if (tip) {
      const known = new Set((await historyOf(checkout)).map(({ hash }) => hash));
      const start = Number(run('git', '-C', checkout, 'log', '-1', '--format=%ct'));
      rows[basename(checkout)] = await score(
        checkout,
        commits.filter(({ hash, time }) => !known.has(hash) && time > start).slice(-LATER),
      );
    } else {
      run('git', '-C', clone, 'checkout', '-q', commits[LATER]?.hash ?? 'too few commits');
      run('node', CLI, '-C', clone, 'generate', '--yes');
      rows[basename(checkout)] = await score(clone, commits.slice(0, LATER));
    }
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
console.table(rows);
