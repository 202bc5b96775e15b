import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lintedFile } from '../../../../src/targets/claude/lint/linted-file.js';
import { repairFile } from '../../../../src/targets/claude/lint/repair.js';
import { agentForm } from '../../../support/agent-forms.js';
import { project } from '../../../support/project.js';
import { AGENT, agent, described } from './cases.js';

const context = { repo: { settings: {}, once: () => [] }, assets: { agents: [] }, files: [] };
const repair = (text) => repairFile(lintedFile({ file: AGENT, kind: 'agent' }, text), context);
const onWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

test.each([
  [`\n\n${agent()}`, agent()],
  [`# Jars\n${agent()}`, agent(undefined, '# Jars\nYou count jars.')],
  [agent().replace('---', '---yaml'), agent()],
  [agent().replace('name: jars\n', ''), agent()],
  [agent('allowed-tools: Read # enough'), agent('tools: Read # enough')],
  [agent('tools: [read, "grep"] # read only'), agent('tools: [Read, "Grep"] # read only')],
  [agent('tools: Read, LS, Glob, TodoWrite'), agent('tools: Read, Glob')],
  [agent('tools:\n  - TodoWrite\n  - Read'), agent('tools:\n  - Read')],
  [agent('# --- limits ---\ntools: Read'), agent('# === limits ===\ntools: Read')],
  [described('Shelf #2.'), described('"Shelf #2."')],
  [described('A --- b.'), described('"A --\\u002D b."')],
  [described('"In D:\\pantry\\top"'), described('"In D:\\\\pantry\\\\top"')],
  [
    described('Counts:\n  user: "Hi"', '# Keep\ntools: Read'),
    described('|-\n  Counts:\n  user: "Hi"', '# Keep\ntools: Read'),
  ],
])('a repair is the smallest edit, and keeps BOM, line ends and comments (%#)', (before, after) => {
  expect(repair(before)?.exact).toBe(after);
  expect(repair(onWindows(before))?.exact).toBe(onWindows(after));
});

test.each([
  ['a pattern would grant all of Bash', agent('allowed-tools: Bash(git log *)')],
  ['memory would add Write', `\n${agent('tools: Read\nmemory: user')}`],
  ['the tools would vanish into the description', described('Counts:\n  user: "Hi"\n  tools: Read', 'model: opus')],
  ['an unknown key speaks of tools', `\n${agent('tool_access: read-only')}`],
  ['tools stands twice', `\n${agent('tools: Read\ntools: Bash')}`],
  ['a comment would be read as tools', `\n${described('Use: always', 'tools: Read # no Bash')}`],
  ['the end of the front matter is in doubt', `\n${described('Counts.\n---\nAll.')}`],
  ['only the author can write a description', '---\nname: jars\n---\nCount.\n'],
  ['the heir of a retired tool is not listed', agent('tools: Read, MultiEdit')],
])('nothing is repaired where %s', (_, text) => {
  expect(repair(text)).toBeUndefined();
});

test('whatever is repaired loads, keeps its prompt and its limit on tools, and needs no second repair', () => {
  const holds = (text) => {
    const repaired = repair(text);
    if (!repaired) return;
    expect(repaired.problem).toBeUndefined();
    expect(repaired.body).toContain('You count jars.');
    if (/tools"? ?:/.test(text) && !/tools: "?\*/.test(text) && repaired.tools === null)
      expect(lintedFile(repaired, text)).toMatchObject({ problem: undefined, tools: null });
    expect(repair(repaired.exact)).toBeUndefined();
  };
  fc.assert(fc.property(agentForm, holds), { seed: 7, numRuns: 1000 });
});

test('check --fix previews, asks, repairs files and stale claims in one write, and can be undone', async () => {
  const broken = onWindows(described('Counts --- all.'));
  const claims = [{ text: 'Sums are in `src/sum.ts`.', anchors: [{ path: 'src/sum.ts', symbol: 'sum' }] }];
  const draft = {
    name: 'shop-sums',
    description: 'Changes sums.',
    role: 'specialist',
    domains: ['sums'],
    scope: ['src/**'],
    sections: [{ title: 'Traps', claims }],
  };
  const shop = project({ [AGENT]: broken, 'src/sum.ts': 'export const sum = 1;\n', 'draft.json': draft });
  await shop.cli('add', 'draft.json', '--yes');
  shop.commit('Add an agent');
  shop.git('mv', 'src/sum.ts', 'src/total.ts');
  shop.commit('Rename');

  expect(await shop.cli('check', '--fix')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('+description: "Counts'),
  });
  expect(await shop.cli('check', '--fix', '--dry-run', '--json')).toMatchObject({ status: 1, json: { written: [] } });
  const { status, json } = await shop.cli('check', '--fix', '--yes', '--json');
  expect([status, json.findings]).toEqual([0, []]);
  expect(json.written).toEqual(expect.arrayContaining([AGENT, '.claude/agents/shop-sums.md']));
  await shop.cli('undo', '--yes');
  expect(shop.git('status', '--porcelain')).toBe('');
});

test('a repair never brings a second agent of one name to life, nor rewrites bytes that are not UTF-8', async () => {
  const latin = Buffer.from(`\n${agent(undefined, 'Café', 'cafe')}`, 'latin1');
  const shop = project({
    [AGENT]: `\n${agent()}`,
    '.claude/agents/twin.md': `\n${agent()}`,
    '.claude/agents/cafe.md': latin,
  });
  expect((await shop.cli('check', '--fix', '--yes', '--json')).json).toMatchObject({
    written: [AGENT],
    notes: [expect.stringContaining('not UTF-8')],
  });
});
