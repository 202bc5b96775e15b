// Times `check` and `refresh` on teams whose claims are all stale, and counts the git processes that they start.
// Usage: pnpm tsx bench/stale-speed.ts [CLAIMS...]
// CLI names another build to measure, and CASES is a pattern for the names of the cases to run.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = process.env.CLI ?? fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));
const CLAIMS_PER_AGENT = 30;
const CLAIMS_PER_COMMIT = 3;

const scratch = mkdtempSync(join(tmpdir(), 'stale-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const env = { PATH: process.env.PATH, HOME: scratch };
const root = join(scratch, 'project');
const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd: root, env });

function commit(): void {
  git('add', '-A');
  git('commit', '-qm', 'Change');
}

const wordFor = (index: number) => createHash('sha256').update(String(index)).digest('hex').slice(0, 12);
const fileOf = (index: number) => `src/old/f${index}.ts`;
const writeLimit = (index: number, value: number) =>
  writeFileSync(join(root, fileOf(index)), `export const LIMIT_${index} = ${value}; // ${wordFor(index)}\n`);

function createProject(indexes: number[]): void {
  rmSync(root, { recursive: true, force: true });
  mkdirSync(join(root, 'src/old'), { recursive: true });
  git('init', '-q');
  for (const index of indexes) writeLimit(index, 3);
  commit();
  for (let first = 0; first < indexes.length; first += CLAIMS_PER_AGENT) {
    const claims = indexes.slice(first, first + CLAIMS_PER_AGENT).map((index) => ({
      text: `${wordFor(index)} holds.`,
      anchors: [{ path: fileOf(index), quote: `LIMIT_${index} = 3` }],
    }));
    const sections = [{ title: 'Traps', claims }];
    const draft = { name: `bench-${first}`, description: `Changes part ${first}.`, scope: ['src/**'], sections };
    writeFileSync(join(scratch, 'draft.json'), JSON.stringify(draft));
    execFileSync(process.execPath, [CLI, 'add', join(scratch, 'draft.json'), '--yes'], { cwd: root, env });
  }
  commit();
  git('tag', 'start');
}

const CASES: Record<string, (indexes: number[]) => void> = {
  'one commit renames the folder': () => {
    git('mv', 'src/old', 'src/new');
    commit();
  },
  'one commit changes every value': (indexes) => {
    for (const index of indexes) writeLimit(index, 5);
    commit();
  },
  'each commit changes three values': (indexes) => {
    for (const index of indexes) {
      writeLimit(index, 5);
      if ((index + 1) % CLAIMS_PER_COMMIT === 0) commit();
    }
  },
};

/** git's own trace counts its processes, and Bash's `time` gives the processor time of all children. */
function measure(args: string[]) {
  const [report, trace] = [join(scratch, 'time'), join(scratch, 'trace')];
  writeFileSync(trace, '');
  const timed = ['-c', 'TIMEFORMAT="%3R %3U %3S"; { time "$@" >/dev/null 2>&1; } 2>"$0"', report];
  const options = { cwd: root, env: { ...env, GIT_TRACE: trace } };
  const { status } = spawnSync('bash', [...timed, process.execPath, CLI, ...args], options);
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} exited with ${status}.`);
  const [wall = 0, user = 0, system = 0] = readFileSync(report, 'utf8').split(' ').map(Number);
  const processes = readFileSync(trace, 'utf8').split('trace: built-in: git').length - 1;
  return { 'wall s': wall, 'cpu s': Number((user + system).toFixed(2)), 'git processes': processes };
}

const rows = [];
for (const claims of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [300, 3000]) {
  const indexes = Array.from({ length: claims }, (_, index) => index);
  createProject(indexes);
  for (const [name, change] of Object.entries(CASES).filter(([name]) => name.match(process.env.CASES ?? ''))) {
    git('reset', '-q', '--hard', 'start');
    change(indexes);
    for (const args of [['check'], ['refresh', '--yes']]) rows.push({ claims, name, verb: args[0], ...measure(args) });
  }
}
console.table(rows);
console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`);
