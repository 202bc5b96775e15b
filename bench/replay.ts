// Replays a repository's last nine months, a commit at a time, with a team that is checked at each and repaired when red.
// Usage: pnpm tsx bench/replay.ts [--team FOLDER] REPOSITORY...
// With --team, a `.claude` folder written for the newest commit is taken backward in time instead.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Repo } from '../src/repo/repo.js';
import type { Finding } from '../src/team/findings/finding.js';
import { staleAnchors } from '../src/team/findings/stale-anchors.js';
import { locateAgents } from '../src/team/merge/locate.js';
import { readTeam } from '../src/team/read-team.js';

const PERIOD_SECONDS = 273 * 24 * 60 * 60;
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
/** Model-labelled, by repository, commit and the claim's first words: whether the claim had become wrong, and why. */
const LABELS: Record<string, { wrong: boolean; why: string }> = JSON.parse(
  readFileSync(here('replay.labels.json'), 'utf8'),
);

const { values, positionals } = parseArgs({ options: { team: { type: 'string' } }, allowPositionals: true });
if (positionals.length === 0) throw new Error('Name one or more git repositories with full history.');

async function check(root: string) {
  const repo = await Repo.open(root);
  const team = readTeam(root);
  const agents = locateAgents(team);
  const claims = agents.flatMap((agent) => (agent.state === 'present' ? agent.claims : []));
  return {
    errors: staleAnchors.find({ repo, team, agents }).filter(({ severity }) => severity === 'error'),
    claims: claims.filter(({ state }) => state !== 'deleted').length,
  };
}

function deleteLines(root: string, findings: Finding[]): void {
  for (const file of new Set(findings.map((finding) => finding.file))) {
    const isStale = (line: number) => findings.some((finding) => finding.file === file && finding.line === line);
    const lines = readFileSync(join(root, file), 'utf8').split('\n');
    writeFileSync(join(root, file), lines.filter((_, index) => !isStale(index + 1)).join('\n'));
  }
}

async function replay(source: string, scratch: string) {
  const name = basename(resolve(source));
  const root = join(scratch, name);
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
  const cli = (verb: string) => {
    const run = spawnSync(process.execPath, [join(scratch, 'scripts/agent-team.mjs'), '-C', root, verb, '--yes']);
    if (run.status !== 0 && run.status !== 1) throw new Error(`${verb} failed in ${name}: ${run.stderr}`);
  };
  execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', resolve(source), root]);
  const since = Number(git('log', '-1', '--format=%ct')) - PERIOD_SECONDS;
  const newestFirst = git('rev-list', '--first-parent', `--max-age=${since}`, 'HEAD').split('\n');
  const [start = '', ...commits] = values.team ? newestFirst : newestFirst.toReversed();
  git('checkout', '-q', '--detach', start);
  if (values.team) cpSync(values.team, join(root, '.claude'), { recursive: true });
  else cli('generate');

  const first = await check(root);
  if (first.claims === 0 || first.errors.length > 0) throw new Error(`${name} does not start with a sound team.`);
  const tally = { name, commits: commits.length, claims: 0, red: 0, mended: 0, errors: 0, wrong: 0, unlabelled: 0 };
  for (const commit of commits) {
    // Going backward, each older tree becomes a new commit, so that history still shows what changed.
    const author = ['-c', 'user.name=Replay', '-c', 'user.email=replay@example.com'];
    const next = values.team ? git(...author, 'commit-tree', '-p', 'HEAD', '-m', commit, `${commit}^{tree}`) : commit;
    git('checkout', '-q', '--force', '--detach', next);
    const { errors, claims } = await check(root);
    tally.claims += claims / commits.length;
    if (errors.length === 0) continue;
    tally.red += 1;
    for (const { message, claim, rule } of errors) {
      const key = `${name}${values.team ? ' backward' : ''} ${commit.slice(0, 9)} ${claim?.slice(0, 48)}`;
      const label = LABELS[key];
      tally.errors += 1;
      if (label?.wrong) tally.wrong += 1;
      if (!label) tally.unlabelled += 1;
      console.error(JSON.stringify({ key, rule, claim, message, label }));
    }
    cli('refresh');
    const left = (await check(root)).errors;
    if (left.length === 0) tally.mended += 1;
    else if (values.team) deleteLines(root, left);
    else {
      // No model is here to redraft, and deleting claims would leave ever fewer to go stale.
      git('clean', '-qfdx', '--', '.claude');
      cli('generate');
    }
  }
  return {
    ...tally,
    claims: Math.round(tally.claims),
    'red %': Number(((100 * tally.red) / tally.commits).toFixed(1)),
  };
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'replay-')));
try {
  cpSync(here('../scripts'), join(scratch, 'scripts'), { recursive: true });
  const rows = [];
  for (const source of positionals) rows.push(await replay(source, scratch));
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
