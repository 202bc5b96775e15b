// Times the bundled PreToolUse guard on each kind of call, in turn with a Node that does nothing.
// Usage: pnpm tsx bench/guard-speed.ts
//
// Each case gives the guard an `Edit` call and checks the answer. The project has eight records of about 34 kB, each with 200
// generated folders, and an open run of 500 kB. Each figure is a median of wall time, and ROUNDS sets the number of runs. The time
// that Claude Code spends on running a hook is not measured. The script fails when a case takes over 1.5 times `node -e 0`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const GUARD = fileURLToPath(new URL('../scripts/guard.cjs', import.meta.url));
const ROUNDS = Number(process.env.ROUNDS ?? 101);
const TARGET = 1.5;

const root = mkdtempSync(join(tmpdir(), 'guard-speed-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

function store(file: string, data: object): void {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), JSON.stringify(data));
}

const paths = Array.from({ length: 200 }, (_, index) => `packages/p${index}/gen`);
const outputs = [{ paths, regenerate: 'make gen', cwd: '.' }];
for (const name of ['ours', ...'abcdefg'])
  store(`.claude/agent-team/${name}.json`, { kind: 'agent', role: 'specialist', outputs, lines: ['x'.repeat(30_000)] });
store('.agent-team/runs/open/run.json', {
  tasks: { a: { agent: 'other', status: 'running', brief: 'x'.repeat(500_000) } },
});

const edit = (more: object, file_path = 'src/a.ts') =>
  JSON.stringify({ session_id: 'idle', cwd: root, tool_name: 'Edit', tool_input: { file_path }, ...more });
const [ours, theirs] = ['ours', 'Explore'].map((agent_type) => ({ agent_id: 'a', agent_type })) as [object, object];

const CASES = [
  { name: 'node -e 0', args: ['-e', '0'], input: edit({}) },
  { name: 'the main conversation', input: edit({}) },
  { name: "someone else's agent", input: edit(theirs) },
  { name: 'the same, in an open run', input: edit({ ...theirs, session_id: 'open' }) },
  { name: 'our agent, an ordinary file', input: edit(ours) },
  { name: 'our agent, a generated file', input: edit(ours, 'packages/p199/gen/a.ts'), isRefused: true },
];

function measure({ name, args = [GUARD], input, isRefused = false }: (typeof CASES)[number]): number {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, args, { input, env: { CLAUDE_PROJECT_DIR: root }, encoding: 'utf8' });
  const elapsed = performance.now() - start;
  if (stdout.includes('"deny"') !== isRefused) throw new Error(`The guard gave the wrong answer for ${name}.`);
  return elapsed;
}

// The cases take turns, so that a change in the machine's load falls on all. A first round warms the file cache.
const rounds = Array.from({ length: ROUNDS + 1 }, () => CASES.map(measure)).slice(1);
const medians = CASES.map(
  (_, index) => rounds.map((round) => round[index] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0,
);
const ratios = medians.map((median) => median / (medians[0] ?? 1));
console.table(
  CASES.map(({ name }, index) => ({ name, ms: medians[index]?.toFixed(1), ratio: ratios[index]?.toFixed(2) })),
);
console.log(
  `Medians of ${ROUNDS}; Node ${process.version}, ${availableParallelism()} cores at load ${loadavg()[0]?.toFixed(1)}.`,
);
if (Math.max(...ratios) > TARGET) process.exitCode = 1;
