// Replays a repository's history, a commit at a time, with a team that is checked at each and repaired when red.
// Usage: pnpm tsx bench/replay.ts CHECKOUT...
//
// A checkout with a team goes from its HEAD to origin/HEAD. Any other gets a mined team, nine months before its HEAD.
// The replay walks the first-parent commits, and checks the anchors at each that could break one. A commit with an error is red.
// It then runs `refresh`, and deletes each claim that still has an error, since no model is there to redraft it. A mined team is
// generated afresh instead. A claim's warning is counted once. Each finding is printed on standard error, so that it can be judged.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { staleClaims } from '../src/claims/stale.js';
import { baseOf, isUnder } from '../src/repo/paths.js';
import { Repo } from '../src/repo/repo.js';
import { syntaxOf } from '../src/syntax/syntax.js';
import type { Finding } from '../src/team/findings/finding.js';
import { staleAnchors } from '../src/team/findings/stale-anchors.js';
import { locateAgents } from '../src/team/merge/locate.js';
import { readTeam } from '../src/team/read-team.js';
import { TeamPlan } from '../src/team/team-plan.js';

const PERIOD_SECONDS = 273 * 24 * 60 * 60;
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const checkouts = process.argv.slice(2);
if (checkouts.length === 0) throw new Error('Name one or more git repositories with full history.');

const gitIn = (cwd: string, args: string[], input?: string) =>
  execFileSync('git', args, { cwd, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 }).trim();

/** `warned` holds the claims whose warning is counted already. Reading their history at every commit would be slow. */
async function check(root: string, warned: ReadonlySet<string | undefined>) {
  const repo = await Repo.open(root);
  const team = readTeam(root);
  const agents = locateAgents(team);
  const claims = agents
    .flatMap((agent) => (agent.state === 'present' ? agent.claims : []))
    .filter(({ state }) => state !== 'deleted');
  const news = agents.map((agent) =>
    agent.state === 'present'
      ? {
          ...agent,
          claims: staleClaims(repo, agent.claims).filter(({ isWrong, text }) => isWrong || !warned.has(text)),
        }
      : agent,
  );
  const findings = staleAnchors.find({ repo, team, plan: new TeamPlan(root), agents: news, skills: [] });
  const cited = claims
    .flatMap(({ claim }) => claim.anchors)
    .flatMap((anchor) => {
      if ('path' in anchor) return [anchor.path];
      return 'fact' in anchor && typeof anchor.fact !== 'string' ? anchor.fact.paths : [];
    });
  return {
    errors: findings.filter(({ severity }) => severity === 'error'),
    warnings: findings.filter(({ severity }) => severity === 'warning'),
    claims: claims.length,
    cited: [...new Set(cited.map(baseOf))],
  };
}

/** Each first-parent commit of a range, oldest first, with the files that it changed. */
function commitsIn(root: string, range: string) {
  const options = ['--first-parent', '--reverse', '--raw', '--no-abbrev', '--no-renames', '--format=%x00%H'];
  return gitIn(root, ['-c', 'core.quotePath=false', 'log', ...options, range])
    .split('\0')
    .slice(1)
    .map((entry) => ({
      hash: entry.split('\n')[0] as string,
      files: [...entry.matchAll(/^:\d+ (\d+) \w+ (\w+) (\w)\t(.+)$/gm)].map(
        ([, mode, blob = '', status, path = '']) => ({
          path,
          isDeleted: status === 'D',
          blob: status === 'D' || mode === '160000' ? undefined : blob,
        }),
      ),
    }));
}

/** A clone made without its large files cannot check them out, so a sparse checkout hides them. */
function hideAbsentFiles(root: string, start: string, changed: Array<{ path: string; blob?: string | undefined }>) {
  const first = [...gitIn(root, ['ls-tree', '-rz', start]).matchAll(/blob (\w+)\t([^\0]+)/g)];
  const lines = [
    ...first.map(([, blob, path]) => `${blob} ${path}`),
    ...changed.flatMap(({ blob, path }) => (blob ? [`${blob} ${path}`] : [])),
  ];
  const answers = gitIn(root, ['cat-file', '--batch-check=%(objecttype)%(rest)'], lines.join('\n')).split('\n');
  const absent = lines.filter((_, index) => !answers[index]?.startsWith('blob'));
  const patterns = ['/*', ...new Set(absent.map((line) => line.replace(/^\w+ /, '!/')))];
  if (absent.length > 0) gitIn(root, ['sparse-checkout', 'set', '--no-cone', '--stdin'], patterns.join('\n'));
}

/** Commands and dependencies are defined in files of other kinds than these, or in these by name. */
const isPlainSource = (path: string) =>
  syntaxOf(path) !== undefined &&
  /\.(go|rs|[jt]sx?|vue|php|py|rb|css|html)$/.test(path) &&
  !/(setup|nox|task)/.test(path);

function deleteLines(root: string, findings: Finding[]): void {
  for (const file of new Set(findings.map((finding) => finding.file))) {
    const isStale = (line: number) => findings.some((finding) => finding.file === file && finding.line === line);
    const lines = readFileSync(join(root, file), 'utf8').split('\n');
    writeFileSync(join(root, file), lines.filter((_, index) => !isStale(index + 1)).join('\n'));
  }
}

function periodOf(source: string, hasTeam: boolean): [string, string] {
  const git = (...args: string[]) => gitIn(source, args);
  if (hasTeam) return [git('rev-parse', 'HEAD'), git('rev-parse', 'origin/HEAD')];
  const since = Number(git('log', '-1', '--format=%ct')) - PERIOD_SECONDS;
  const newestFirst = git('rev-list', '--first-parent', `--max-age=${since}`, 'HEAD').split('\n');
  return [newestFirst.at(-1) as string, newestFirst[0] as string];
}

async function replay(source: string, scratch: string) {
  const name = basename(source);
  const root = join(scratch, name);
  const git = (...args: string[]) => gitIn(root, args);
  const cli = (verb: string) => {
    const run = spawnSync(process.execPath, [join(scratch, 'scripts/agent-team.mjs'), '-C', root, verb, '--yes']);
    if (run.status !== 0 && run.status !== 1) throw new Error(`${verb} failed in ${name}: ${run.stderr}`);
  };
  const hasTeam = existsSync(join(source, '.claude/agent-team'));
  const [start, end] = periodOf(source, hasTeam);
  gitIn(scratch, ['clone', '-q', '--shared', '--no-checkout', source, root]);
  const commits = commitsIn(root, `${start}..${end}`);
  hideAbsentFiles(
    root,
    start,
    commits.flatMap(({ files }) => files),
  );
  git('checkout', '-q', '--force', '--detach', start);
  if (hasTeam) cpSync(join(source, '.claude'), join(root, '.claude'), { recursive: true });
  else cli('generate');

  const warned = new Set<string | undefined>();
  let state = await check(root, warned);
  if (state.claims === 0 || state.errors.length > 0) throw new Error(`${name} does not start with a sound team.`);
  const tally = {
    name,
    commits: commits.length,
    'claims at first': state.claims,
    claims: 0,
    red: 0,
    mended: 0,
    errors: 0,
    warned: 0,
  };
  for (const { hash, files } of commits) {
    tally.claims += state.claims / commits.length;
    const mayBreak = files.some(
      ({ path, isDeleted }) => isDeleted || !isPlainSource(path) || state.cited.some((cited) => isUnder(path, cited)),
    );
    if (!mayBreak) continue;
    git('checkout', '-q', '--force', '--detach', hash);
    state = await check(root, warned);
    const { warnings } = state;
    for (const { claim } of warnings) warned.add(claim);
    tally.warned += warnings.length;
    for (const { severity, rule, claim, message } of [...state.errors, ...warnings])
      console.error(JSON.stringify({ name, commit: hash.slice(0, 9), severity, rule, claim, message }));
    const isRed = state.errors.length > 0;
    tally.errors += state.errors.length;
    tally.red += Number(isRed);
    if (!isRed) continue;
    cli('refresh');
    const left = (await check(root, warned)).errors;
    if (left.length === 0) tally.mended += 1;
    else if (hasTeam) deleteLines(root, left);
    else {
      // No model is here to redraft, and deleting claims would leave ever fewer to go stale.
      git('clean', '-qfdx', '--', '.claude');
      cli('generate');
    }
    state = await check(root, warned);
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
  for (const source of checkouts) rows.push(await replay(resolve(source), scratch));
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
