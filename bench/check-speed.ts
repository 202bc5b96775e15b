// Times `check` on a six-agent team, and the start-up hook with and without a team, in turn with `node -e 0`.
// Usage: pnpm tsx bench/check-speed.ts CHECKOUT
//
// The six agents are added to a clone of the checkout, and have up to 120 claims on 72 files. Nothing is stale, and the team has no
// skills. The cases run in a cleared environment, and each figure is a median. ROUNDS sets the number of runs.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { admitClaim } from '../src/claims/admit.js';
import { folderOf } from '../src/repo/paths.js';
import { Repo } from '../src/repo/repo.js';
import { codeFiles } from '../src/scan/miners/hand-written.js';
import { scanProject } from '../src/scan/scan.js';
import { outline } from '../src/syntax/outline.js';

const [AGENTS, CLAIMS, FILES] = [6, 18, 12];
const ROUNDS = Number(process.env.ROUNDS ?? 21);
const script = (name: string) => fileURLToPath(new URL(`../scripts/${name}`, import.meta.url));
const [CLI, HOOK] = [script('agent-team.mjs'), script('hook.cjs')];

const checkout = process.argv[2];
if (checkout === undefined) throw new Error('Name a git checkout.');
const scratch = mkdtempSync(join(tmpdir(), 'check-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const root = join(scratch, 'project');
// The files are copied rather than checked out, since a partial clone lacks the objects of some.
execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', resolve(checkout), root]);
for (const file of (await Repo.open(checkout)).files)
  cpSync(join(checkout, file), join(root, file), { recursive: true, verbatimSymlinks: true });
execFileSync('git', ['-C', root, 'reset', '-q']);
// NODE_EXTRA_CA_CERTS and the like slow `node -e 0` down, which would flatter every ratio.
const env = { PATH: process.env.PATH, HOME: scratch };

/** Agents shaped like model-written ones: three anchors a claim, most of them quotes, and a command and a dependency each. */
async function addTeam(): Promise<void> {
  const repo = await Repo.open(root);
  const { commands, stack } = await scanProject(repo);
  const citable = { facts: () => [], sources: [], scope: [] };
  const claimsOn = (path: string) =>
    outline(path, repo.read(path) ?? '')
      .slice(0, 2)
      .map(({ name, line }) => {
        const [first, second] = (repo.read(path) ?? '').split('\n').slice(line - 1);
        const anchors = [
          { path, symbol: name },
          { path, quote: first?.trim() || name },
          { path, quote: second?.trim() || name, within: name },
        ];
        return { text: `${name} starts on line ${line} of \`${path}\`.`, anchors, basis: 'inferred' as const };
      })
      .filter((claim) => admitClaim(repo, claim, citable).ok);
  const files = codeFiles(repo).filter((path) => claimsOn(path).length === 2);
  if (files.length < FILES)
    throw new Error(
      `${checkout} has ${files.length} source files with two declarations to cite. An agent needs ${FILES}.`,
    );
  if (files.length < AGENTS * FILES)
    console.log(`The agents share ${files.length} files, so the check reads fewer than usual.`);
  const step = Math.max(1, Math.floor(files.length / (AGENTS * FILES)));
  for (let index = 0; index < AGENTS; index++) {
    const own = Array.from({ length: FILES }, (_, at) => files[((index * FILES + at) * step) % files.length] as string);
    const claims = [
      ...own.flatMap((path, at) => claimsOn(path).slice(0, at < CLAIMS - FILES ? 2 : 1)),
      ...commands.slice(0, 1).map(({ run, cwd }) => ({ text: 'Run the tests.', anchors: [{ command: run, cwd }] })),
      ...stack.slice(0, 1).map(({ name }) => ({ text: 'Mind the version.', anchors: [{ dependency: name }] })),
    ];
    const scope = [...new Set(own.map(folderOf))].filter((folder) => folder !== '.');
    const draft = {
      name: `bench-part-${index}`,
      description: `Changes part ${index}.`,
      scope,
      sections: [{ title: 'Traps', claims }],
    };
    writeFileSync(join(scratch, 'draft.json'), JSON.stringify(draft));
    execFileSync(process.execPath, [CLI, '-C', root, 'add', join(scratch, 'draft.json'), '--yes'], { env });
  }
}

/** Bash's `time` gives the processor time of a child to the millisecond, which Node cannot. */
function measure(args: string[], cwd: string) {
  const report = join(scratch, 'time');
  const timed = ['-c', 'TIMEFORMAT="%3R %3U %3S"; { time "$@" >/dev/null; } 2>"$0"', report, process.execPath, ...args];
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'bench', cwd });
  const { status } = spawnSync('bash', timed, { cwd, env, input });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${readFileSync(report, 'utf8')}`);
  const [wall = 0, user = 0, system = 0] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { wall: wall * 1000, cpu: (user + system) * 1000 };
}

await addTeam();
const bare = join(scratch, 'bare');
mkdirSync(join(bare, '.git'), { recursive: true });
console.log(
  execFileSync(process.execPath, [CLI, 'check'], { cwd: root, env, encoding: 'utf8' }).trim().split('\n').at(-1),
);

const cases = {
  'node -e 0': () => measure(['-e', '0'], root),
  check: () => measure([CLI, 'check'], root),
  'hook, no team': () => measure([HOOK], bare),
  'hook, six agents': () => measure([HOOK], root),
};
// The cases take turns, so that a change in the machine's load falls on all. A first round warms the caches.
const rounds = Array.from({ length: ROUNDS + 1 }, () => Object.values(cases).map((run) => run())).slice(1);
const median = (index: number, key: 'wall' | 'cpu') =>
  rounds.map((round) => round[index]?.[key] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] as number;
const ratio = (index: number, key: 'wall' | 'cpu') => Number((median(index, key) / median(0, key)).toFixed(2));
console.table(
  Object.keys(cases).map((name, index) => ({
    name,
    'wall ms': Math.round(median(index, 'wall')),
    'wall ratio': ratio(index, 'wall'),
    'cpu ms': Math.round(median(index, 'cpu')),
    'cpu ratio': ratio(index, 'cpu'),
  })),
);
console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`);
