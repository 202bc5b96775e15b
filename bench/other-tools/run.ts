// Exports a team, and asks the real Copilot CLI, Codex, Gemini CLI and OpenCode what they make of it.
// Usage: pnpm tsx bench/other-tools/run.ts [FOLDER]
// The tools are installed from npm into FOLDER, or into a temporary folder. They then run in a network namespace that has only
// loopback, so this needs Linux with `unshare` and `ip`.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CLIS, converse, PACKAGES } from './clis.js';
import { AGENTS, CLAIMS, exportedProject, PRIVATE_TEXT } from './project.js';

const INSIDE = '--inside-namespace';
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'other-tools-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const installed = resolve(process.argv[2] ?? scratch);

if (!process.argv.includes(INSIDE)) {
  mkdirSync(installed, { recursive: true });
  if (!existsSync(join(installed, 'node_modules')))
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', installed, ...PACKAGES], { stdio: 'inherit' });
  const again = [process.execPath, ...process.execArgv, process.argv[1], installed, INSIDE];
  const args = ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...again];
  process.exit(spawnSync('unshare', args, { stdio: 'inherit' }).status ?? 1);
}

const root = await exportedProject(join(scratch, 'shop'));
const times = (text: string | undefined, part: string): number => (text ?? '').split(part).length - 1;

function check(what: string, found: unknown, expected: unknown): void {
  const isMet = isDeepStrictEqual(found, expected);
  console.log(isMet ? `ok    ${what}` : `FAIL  ${what}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
  if (!isMet) process.exitCode = 1;
}

/** What Gemini CLI stores when a user accepts the project's agents. */
function acceptedByUser(): Record<string, string> {
  const hashOf = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(root, `.gemini/agents/${name}.md`)))
      .digest('hex');
  const hashes = Object.fromEntries(AGENTS.map(({ name }) => [name, hashOf(name)]));
  return { '.gemini/acknowledgments/agents.json': JSON.stringify({ [root]: hashes }) };
}

const EXPECTED = {
  copilot: { reviewer: ['glob', 'grep', 'view'], specialist: ['edit', 'bash'] },
  codex: { reviewer: undefined, specialist: ['exec_command'] },
  gemini: {
    reviewer: ['complete_task', 'glob', 'grep_search', 'list_directory', 'read_file'],
    specialist: ['replace', 'write_file', 'run_shell_command'],
  },
  opencode: { reviewer: ['glob', 'grep', 'read'], specialist: ['edit', 'write', 'bash'] },
};

for (const [tool, cli] of Object.entries(CLIS)) {
  const home = tool === 'gemini' ? acceptedByUser() : {};
  const expected = EXPECTED[tool];
  const handTo = async (name: string) => {
    const { main, agent, output } = await converse(cli, {
      installed,
      root,
      home,
      calls: (said) => cli.delegate(name, said),
    });
    if (agent.length === 0) console.log(output);
    return { main: main[0], ...agent[0] };
  };
  const specialist = await handTo('shop-billing');
  const listings = AGENTS.map(({ description }) => times(specialist.main?.text, description));
  check(`${tool}: lists each agent once`, listings, [1, 1, 1]);
  const awkward = tool === 'gemini' ? CLAIMS.awkward.replace('${', '$\\{') : CLAIMS.awkward;
  const claims = { drafted: CLAIMS.billing, awkward, 'hand-written': CLAIMS.handWritten, shared: CLAIMS.shared };
  for (const [kind, claim] of Object.entries(claims))
    check(`${tool}: the specialist gets its ${kind} claim once`, times(specialist.text, claim), 1);
  const unwanted = [PRIVATE_TEXT, 'Exported by', CLAIMS.db].map((text) => times(specialist.text, text));
  check(`${tool}: it gets no file that a claim names, no notice, and no claim of another agent`, unwanted, [0, 0, 0]);
  check(
    `${tool}: it can edit and run`,
    expected.specialist.filter((name) => specialist.tools?.includes(name)),
    expected.specialist,
  );
  check(
    `${tool}: no key of its file goes into the request`,
    specialist.keys?.filter((key) => !specialist.main?.keys.includes(key)),
    [],
  );

  const reviewer = await handTo('shop-review');
  check(`${tool}: the reviewer gets its claim once`, times(reviewer.text, CLAIMS.review), 1);
  if (expected.reviewer)
    check(
      `${tool}: the reviewer has only ${expected.reviewer.join(', ')}`,
      reviewer.tools?.toSorted(),
      expected.reviewer,
    );
  else
    check(
      `${tool}: read-only is not applied, as we warn`,
      times(reviewer.text, '`sandbox_mode` is `workspace-write`'),
      1,
    );
}

const strict = await converse(CLIS.codex, {
  installed,
  root,
  calls: (said) => CLIS.codex.delegate('shop-review', said),
  changeArguments: (args) => args.map((each) => each.replace('workspace-write', 'read-only')),
});
check(
  'codex: the reviewer is read-only in a read-only session',
  times(strict.agent[0]?.text, '`sandbox_mode` is `read-only`'),
  1,
);

const headless = await converse(CLIS.gemini, { installed, root, calls: () => [] });
check(
  'gemini: an agent that is not accepted is left out, as we warn',
  headless.main.map(({ text }) => times(text, AGENTS[0].description)),
  [0],
);

/** How often each of some claims is in the request before any read, and after each of these files is read. */
async function arrivals(project: string, files: string[], claims: string[]): Promise<number[][]> {
  const calls = () => files.map((file) => ({ name: 'view', input: { path: join(project, file) } }));
  const { main } = await converse(CLIS.copilot, { installed, root: project, calls });
  return main.map(({ text }) => claims.map((claim) => times(text, claim)));
}

const reads = ['src/billing/retry.ts', 'src/db/[id]/(rows)/row.ts'];
const scoped = [CLAIMS.billing, CLAIMS.db, CLAIMS.shared];
check('copilot: a read brings the claims of that scope, once', await arrivals(root, reads, scoped), [
  [0, 0, 0],
  [1, 0, 1],
  [1, 1, 1],
]);
const atRoot = await exportedProject(join(scratch, 'root'), ['*.go']);
check('copilot: so does one of a file at the root', await arrivals(atRoot, ['main.go'], scoped), [
  [0, 0, 0],
  [1, 1, 1],
]);
rmSync(join(root, '.github'), { recursive: true });
check(
  'copilot: without the export, it brings only the shared claims',
  await arrivals(root, reads.slice(0, 1), scoped),
  [
    [0, 0, 0],
    [0, 0, 1],
  ],
);
