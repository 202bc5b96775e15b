// Times the bundled `scan --json` on a checkout, in turn with a peer's command, and then on synthetic trees of two sizes,
// for which it also measures the briefs.
// Usage: pnpm tsx bench/scan-speed.ts CHECKOUT [PEER_PROGRAM PEER_ARGUMENT...]
// The peer gets the checkout's path as its last argument. Needs GNU time at /usr/bin/time.
//
// Times are medians, CPU time includes child processes, and memory is the highest peak of any one process. ROUNDS sets the number
// of runs. The synthetic trees are monorepos in which files, manifests and commits all grow tenfold.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { register } from 'node:module';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadHistory } from '../src/repo/history.js';
import { Repo } from '../src/repo/repo.js';
import { scanProject } from '../src/scan/scan.js';
import { readTeam } from '../src/team/read-team.js';
import { buildTree } from './synthetic-tree.js';

const CLI = fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));
const ROUNDS = Number(process.env.ROUNDS ?? 7);
/** Packages in each synthetic tree; `0` leaves the trees out. 160 come to about as many files as babel has. */
const PACKAGES = Number(process.env.PACKAGES ?? 160);

const scratch = mkdtempSync(join(tmpdir(), 'scan-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function measure(command: string[]) {
  const report = join(scratch, 'time');
  const run = spawnSync('/usr/bin/time', ['-o', report, '-f', '%e %U %S %M', ...command], {
    stdio: ['ignore', 'ignore', 'inherit'],
    // NODE_EXTRA_CA_CERTS and the like add the same time to every command, which would blur the ratios.
    env: { PATH: process.env.PATH, HOME: scratch },
  });
  if (run.status !== 0) throw new Error(`${command.join(' ')} failed: ${run.error?.message ?? `status ${run.status}`}`);
  const [wall = 0, user = 0, system = 0, kilobytes = 0] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { wall, cpu: user + system, megabytes: kilobytes / 1024 };
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
const rounded = (value: number) => Number(value.toFixed(2));

/** The commands take turns, so that a change in the machine's load falls on all. A first round warms the file cache. */
function compare(commands: Record<string, string[]>, rounds: number): void {
  const entries = Object.entries(commands);
  const runs = Array.from({ length: rounds + 1 }, () => entries.map(([, command]) => measure(command))).slice(1);
  const results = entries.map(([name], index) => {
    const own = runs.flatMap((round) => round[index] ?? []);
    const [wall, cpu] = [median(own.map((run) => run.wall)), median(own.map((run) => run.cpu))];
    return { name, wall, cpu, peak: Math.max(...own.map((run) => run.megabytes)) };
  });
  const [first, second] = results;
  if (first && second) {
    const [wall, cpu, peak] = [second.wall / first.wall, second.cpu / first.cpu, second.peak / first.peak];
    results.push({ name: 'second / first', wall, cpu, peak });
  }
  console.table(
    results.map(({ name, wall, cpu, peak }) => ({
      name,
      'wall s': rounded(wall),
      'CPU s': rounded(cpu),
      'peak MB': rounded(peak),
    })),
  );
  console.log(`Medians of ${rounds}; ${availableParallelism()} cores at load ${rounded(loadavg()[0] ?? 0)}.`);
}

const scanOf = (root: string) => [process.execPath, CLI, '-C', root, 'scan', '--json'];

/** In characters. An agent whose scope is every package has the brief that could grow the most. */
async function briefSizes(root: string) {
  const { agentBrief } = await import('../src/drafting/briefs/agent-brief.js');
  const { overviewBrief } = await import('../src/drafting/briefs/overview.js');
  const repo = await Repo.open(root);
  const material = { repo, scan: await scanProject(repo), history: await loadHistory(repo), sources: [] };
  const profile = { name: 'tree-parts', description: 'Changes the parts.', role: 'specialist' as const, domains: [] };
  const briefOn = (folder: string) => agentBrief(material, { ...profile, scope: [folder] }, []).length;
  return {
    files: repo.files.length,
    overview: overviewBrief(material, readTeam(root), { most: 6, wishes: [] }).length,
    'agent of one package': briefOn('packages/part0'),
    'agent of all packages': briefOn('packages'),
  };
}

const [checkout, ...peer] = process.argv.slice(2);
if (!checkout) {
  console.error("Give the path of a checkout, and then a peer's command if there is one.");
  process.exit(2);
}
compare({ scanProject: scanOf(checkout), ...(peer.length > 0 && { peer: [...peer, resolve(checkout)] }) }, ROUNDS);
if (PACKAGES > 0) {
  const trees = [PACKAGES, 10 * PACKAGES].map((packages) => {
    const root = join(scratch, `tree-${packages}`);
    return { root, files: buildTree(root, packages) };
  });
  compare(Object.fromEntries(trees.map(({ root, files }) => [`${files} files`, scanOf(root)])), Math.min(ROUNDS, 3));
  register('../config/template-loader.ts', import.meta.url);
  console.table(await Promise.all(trees.map(({ root }) => briefSizes(root))));
}
