import fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { discoverAssets } from '../../../../src/targets/claude/discover.js';
import { lintContext, lintFile } from '../../../../src/targets/claude/lint/index.js';
import { LINT_RULES } from '../../../../src/targets/claude/lint/registry.js';
import { RULES } from '../../../../src/team/findings/index.js';
import { project, scratchFolder, writeFiles } from '../../../support/project.js';
import { AGENT, agent, FAULTS, SOUND } from './cases.js';

beforeEach(() => void vi.stubEnv('CLAUDE_CONFIG_DIR', scratchFolder()));

async function lint(shop) {
  const context = lintContext(await shop.open(), discoverAssets(shop.root));
  return context.files.flatMap((file) => lintFile(file, context));
}

test.each(FAULTS)(
  '%s reports its %s at line %i, and no other rule does (%#)',
  async (rule, severity, line, files, later) => {
    const shop = project(files);
    if (later?.constructor === Object) shop.commit('Change', later);
    const findings = await lint(shop);
    expect(findings.length).toBeGreaterThan(0);
    for (const finding of findings)
      expect(finding).toMatchObject({ rule, severity, line, fix: expect.stringMatching(/\.$/) });
  },
);

test('sound files have no finding', async () => {
  const shop = project(SOUND);
  shop.commit('Tidy', { 'src/old.ts': null, 'src/report.ts': null });
  expect(await lint(shop)).toEqual([]);
});

test('every lint rule has a case, and docs/findings.md has a row for every rule of check', () => {
  expect(new Set(FAULTS.map(([rule]) => rule))).toEqual(new Set(LINT_RULES.map(({ id }) => id)));
  const page = fs.readFileSync(new URL('../../../../docs/findings.md', import.meta.url), 'utf8');
  const rows = new Map([...page.matchAll(/^\| `([\w-]+)` \| (\w+)/gm)].map(([, id, severity]) => [id, severity]));
  expect([...rows.keys()].sort()).toEqual(Object.keys(RULES).sort());
  for (const { id, severity } of LINT_RULES) expect([id, rows.get(id)]).toEqual([id, severity]);
});

test("the user's own files are looked up, and not linted", async () => {
  writeFiles(process.env.CLAUDE_CONFIG_DIR, {
    'agents/jars.md': agent('tools: read'),
    'skills/count/SKILL.md': 'Count.\n',
    '.claude.json': { mcpServers: { stock: {} } },
  });
  const shop = project({ [AGENT]: agent('skills: [count]\nmcpServers: [stock]') });
  expect(await lint(shop)).toMatchObject([{ file: AGENT, rule: 'shadowed-name' }]);
});

test("another tool's generated_by leaves a file hand-written", async () => {
  const shop = project({ [AGENT]: agent('generated_by: jar-maker', 'Sums: `src/sum.ts`.'), 'src/sum.ts': '' });
  shop.write({ 'src/sum.ts': null, 'lib/sum.ts': '' });
  expect(await lint(shop)).toMatchObject([
    {
      file: AGENT,
      rule: 'stale-reference',
      line: 6,
      message: expect.stringMatching(/^src\/sum\.ts /),
      fix: expect.stringContaining('lib/sum.ts'),
    },
  ]);
});

test('files that cannot be read do not stop the rest', async () => {
  const shop = project(
    {
      [AGENT]: agent('model: sonet'),
      '.claude/agents/huge.md': 'x'.repeat(5 << 20),
      '.claude/agents/noise.md': Buffer.from([0, 255, 1]),
    },
    { git: false },
  );
  fs.symlinkSync('nowhere', shop.path('.claude/agents/link.md'));
  const { status, json } = await shop.cli('check', '--json');
  expect(status).toBe(1);
  expect(json.findings.map(({ rule }) => rule)).toEqual(['not-loaded', 'bad-model', 'not-loaded', 'not-loaded']);
});

test('a mapping where text belongs is reported, whatever its keys', async () => {
  const odd = '{toString: 1}';
  const shop = project({
    [AGENT]: `\n${agent(`tools: ${odd}`)}`,
    '.claude/agents/tins.md': agent(`hooks: {PreToolUse: [{hooks: [{type: ${odd}}]}]}`),
  });
  expect((await shop.cli('check', '--json')).json.findings).toMatchObject([
    { rule: 'not-loaded' },
    { rule: 'not-loaded' },
  ]);
});

test('the settings turn a rule off, and refuse one that does not exist', async () => {
  const shop = project({
    [AGENT]: agent('allowed-tools: Read'),
    '.claude/agent-team.yaml': 'disabledRules: [ignored-key]\n',
  });
  expect(await shop.cli('check', '--fix', '--yes', '--json')).toMatchObject({
    status: 0,
    json: { findings: [], written: [] },
  });
  shop.write({ '.claude/agent-team.yaml': 'disabledRules: [ignored]\n' });
  expect(await shop.cli('check')).toMatchObject({ status: 2, stderr: expect.stringContaining('no rule "ignored"') });
});
