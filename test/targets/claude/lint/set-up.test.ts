import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expandedGlob, matchesAny } from '../../../../src/targets/claude/host-globs.js';
import { project } from '../../../support/project.js';
import { AGENT, agent, SKILL, skill } from './cases.js';

const RULE = '.claude/rules/jars.md';
const COMMAND = '.claude/commands/tally.md';
const scoped = (...globs) => `---\npaths: ${JSON.stringify(globs)}\n---\nCount.\n`;
const linkTo = (target) => ({ linkTo: target });

/** The findings once `files` and then `later` are committed, each on one line. None of them may fail the check. */
async function findings(files, later = {}) {
  const links = Object.entries(files).filter(([, content]) => content.linkTo);
  const plain = Object.entries(files).filter(([, content]) => !content.linkTo);
  const shop = project({ 'src/main.ts': '', ...Object.fromEntries(plain) }, { commit: false });
  for (const [link, { linkTo: target }] of links) {
    fs.mkdirSync(path.dirname(shop.path(link)), { recursive: true });
    fs.symlinkSync(target, shop.path(link));
  }
  shop.commit('Start');
  shop.commit('Change', later);
  const { status, json } = await shop.cli('check', '--json');
  expect(status).toBe(0);
  return json.findings.map(({ file, line, rule, message, fix }) => `${file}:${line} ${rule} ${message} ${fix}`);
}
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const GONE = { 'src/tax.ts': null };

test.each([
  'CLAUDE.md',
  'CLAUDE.local.md',
  'AGENTS.md',
  '.claude/CLAUDE.md',
  'web/CLAUDE.md',
  'tests/AGENTS.md',
  COMMAND,
  '.claude/commands/deep/tally.md',
  'web/.claude/skills/ship/SKILL.md',
  'web/.claude/rules/jars.md',
  'web/.claude/commands/tally.md',
])('%s is read for dead references', async (file) => {
  const found = await findings({ [file]: '\uFEFF# Tax\r\n\r\nRead `src/tax.ts` first.\r\n', 'src/tax.ts': '' }, GONE);
  expect(found).toEqual(like(`^${file}:3 stale-reference src/tax.ts does not exist: commit`));
});

test("a home folder is reported in an agent, but not in a command, where it is often a server's", async () => {
  const text = 'Copy the build to /home/jarshop/public.';
  expect(await findings({ [AGENT]: agent(undefined, text), [COMMAND]: text })).toEqual(
    like(`^${AGENT}:\\d+ home-path`),
  );
});

test('samples, templates and excluded folders are not read', async () => {
  const places = ['test/a/.claude/rules/a.md', 'templates/app/CLAUDE.md', 'vendor/x/AGENTS.md', 'old/CLAUDE.md'];
  const files = Object.fromEntries(places.map((file) => [file, 'Read `src/tax.ts`.\n']));
  const settings = { '.claude/agent-team.yaml': 'exclude: [old]\n' };
  expect(await findings({ ...files, ...settings, 'src/tax.ts': '' }, GONE)).toEqual([]);
});

test('imports are followed through a loop, and a file with two names is read once', async () => {
  const files = {
    'CLAUDE.md': linkTo('AGENTS.md'),
    'AGENTS.md': '@notes/a.md\n\nSee `src/tax.ts`.\n',
    'notes/a.md': '@../AGENTS.md\n\nSee `src/tax.ts`.\n',
    'src/tax.ts': '',
  };
  expect(await findings(files, GONE)).toEqual(like('^AGENTS.md:3 stale-ref', '^notes/a.md:3 stale-ref'));
});

test("a package's paths, names and globs are read from the package", async () => {
  const files = {
    [AGENT]: agent(),
    'web/.claude/agents/jars.md': agent('skills: [ship]\nmcpServers: [stock]', 'You count the jars of the web.'),
    'web/.claude/skills/ship/SKILL.md': skill('agent: jars', 'Read `lib/app.ts`, then `lib/tax.ts`.'),
    'web/.claude/rules/near.md': scoped('lib/*.ts'),
    'web/.claude/rules/far.md': scoped('web/lib/*.ts'),
    'web/.mcp.json': { mcpServers: { stock: { command: 'stock' } } },
    'web/lib/app.ts': '',
    'web/lib/tax.ts': '',
  };
  expect(await findings(files, { 'web/lib/tax.ts': null })).toEqual(
    like('far.md:2 unmatched-paths .* Write lib/\\*.ts', 'SKILL.md:5 stale-reference lib/tax.ts'),
  );
});

test('a broken, huge or oddly encoded file outside the core never fails the check, and --fix leaves it', async () => {
  const huge = 'x'.repeat(5 << 20);
  const shop = project({
    'CLAUDE.md': Buffer.from('\uFEFF# Jars\n', 'utf16le'),
    'AGENTS.md': huge,
    'a/CLAUDE.md': Buffer.from([0, 255, 1]),
    'b/CLAUDE.md': `${'[a]('.repeat(400)}\n${'`'.repeat(1900)}\n${'a/'.repeat(900)}*x\n[a](%E0%A4%A.md\0) @a\0.md\n`,
    'c/CLAUDE.md/inner.txt': '',
    [COMMAND]: `\n${skill('')}`,
    '.claude/commands/huge.md': huge,
    'web/.claude/agents/a.md': agent('allowed-tools: Read'),
    'web/.claude/agents/b.md': agent('tools: read'),
    'web/.claude/agents/c.md': huge,
    'web/.claude/rules/a.md': scoped(
      '[',
      '[z-a]',
      '(',
      'a\\',
      '#',
      '[\\',
      '\\',
      '{a,b}'.repeat(40),
      '../x',
      '/',
      'a\0',
    ),
    'web/.claude/skills/a/SKILL.md': '---\ndescription: [\n  - a: "\n---\n',
  });
  fs.symlinkSync('loop', shop.path('.claude/commands/loop'));
  const { status, json } = await shop.cli('check', '--fix', '--yes', '--json');
  expect([status, json.written, json.checked.files]).toEqual([0, [], 0]);
  expect(json.findings.filter(({ severity, fixable }) => severity === 'error' || fixable)).toEqual([]);
  expect(json.findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['unloaded-file', 'broken-link', 'ignored-front-matter', 'duplicate-name', 'not-loaded']),
  );
});

test.each([
  ['@notes/gone.md', /does not import notes\/gone.md: there is no notes\/gone.md/],
  ['See **@src/gone.ts**, too.', /does not import src\/gone.ts/],
  ['詳細は @notes/a.md。', /Put a space after notes\/a.md\./],
  ['@設計.md', /Write @\.\/設計.md\./],
])('the import %s loads nothing', async (text, says) => {
  expect(await findings({ 'CLAUDE.md': text, 'notes/a.md': '', '設計.md': '' })).toEqual(like(says));
});

test('an import that is written from the root is told the way from its own file', async () => {
  expect(await findings({ [RULE]: 'See @notes/a.md.', 'notes/a.md': '' })).toEqual(
    like(/dead-import .* Write @\.\.\/\.\.\/notes\/a.md\./),
  );
});

test('people, packages, code, comments and personal files are no dead imports', async () => {
  const text = `Ask @ann or ann@example.com. Use @types/node, @vue/app.js, @/lib/x.ts and @Component.
@~/.claude/mine.md @local.md @../beside.md \`@a.md\` <!-- @b.md -->\n\n<!--\n@c.md\n-->\n\n\`\`\`\n@d.md\n\`\`\`\n\n    @e.md`;
  expect(await findings({ 'CLAUDE.md': text, '.gitignore': 'local.md\n' })).toEqual([]);
});

test.each([
  ['.claude/rules/jars.mdc', 'Count.', /end in \.md/],
  ['.claude/commands/tally.MD', 'Count.', /end in \.md/],
  ['.claude/agents/jars.yaml', 'name: jars\ndescription: Counts.\n', /between two lines of ---/],
  ['.claude/skills/count/skills.md', 'Count.', /Rename it to SKILL.md/],
  ['.claude/skills/count/count.md', skill('name: count'), /Rename it to SKILL.md/],
  ['.claude/skill/count/SKILL.md', skill(''), /must be named skills/],
  ['web/.claude/rules/jars.mdc', 'Count.', /end in \.md/],
  ['claude.md', 'Count.', /named CLAUDE.md/],
])('%s is not loaded', async (file, text, says) => {
  expect(await findings({ [file]: text })).toEqual(like(new RegExp(`^${file}:1 unloaded-file .*${says.source}`)));
});

test('files that only lie beside the set-up have no finding', async () => {
  const files = {
    [RULE]: 'Count.',
    '.claude/rules/jars.mdc': 'Count.',
    '.claude/rules/tins.md.disabled': 'Count.',
    '.claude/rules/.gitkeep': '',
    '.claude/commands/tally.sh': 'echo',
    '.claude/agents/team.yaml': 'size: 3\n',
    '.claude/skills/shared/words.md': '# Words',
    '.claude/skills/README.md': 'Skills.',
    'docs/claude.md': 'About Claude.',
    'CLAUDE.md': 'Count.',
  };
  expect(await findings(files)).toEqual([]);
});

test.each([
  ['.claude/skills/count', '../../shared/count'],
  ['.claude/skills', '../shared'],
  ['.claude/commands/tally.md', '../../shared/count/SKILL.md'],
  ['.claude/rules/shared', '../../shared/count'],
  ['CLAUDE.md', 'shared/count/SKILL.md'],
])('%s is reported when its target is gone, and when it is checked out as text', async (link, target) => {
  const shared = { 'shared/count/SKILL.md': skill('') };
  expect(await findings({ ...shared, [link]: linkTo(target) })).toEqual([]);
  expect(await findings({ ...shared, [link]: linkTo(target) }, { shared: null })).toEqual(
    like(`^${link}:1 broken-link This is a link to ${target}, which does not exist`),
  );
  expect(await findings({ ...shared, [link]: target })).toEqual(like(`^${link}:1 broken-link .* checked out as text`));
});

test('a link to a folder whose last file was deleted is broken', async () => {
  const files = { '.agents/ship/SKILL.md': skill(), '.claude/skills/ship': linkTo('../../.agents/ship') };
  expect(await findings(files, { '.agents/ship/SKILL.md': null })).toEqual(like('broken-link .* which is empty'));
});

test('a deleted agent is reported even if its own name has a word such as "old"', async () => {
  const gone = '.claude/agents/old-helper.md';
  const files = {
    [gone]: '---\nname: old-helper\ndescription: Helps.\n---\n',
    'CLAUDE.md': 'Use the old-helper agent.\n',
  };
  expect(await findings(files, { [gone]: null })).toEqual(like('stale-name There is no agent old-helper'));
});

test('a link to what an install step brings is not broken', async () => {
  expect(await findings({ '.gitignore': '.agents\n', '.claude/skills/a': linkTo('../../.agents/a') })).toEqual([]);
});

test.each([
  [['./src/**'], /never loads this rule.* Write \/src\/\*\*/],
  [['app/[id]/**'], /Write app\/\\\[id\\\]\/\*\*/],
  [['src/**', 'lib/old/**'], /No file matches lib\/old\/\*\*: commit/],
])('the globs %j have a finding', async (globs, says) => {
  const files = { [RULE]: scoped(...globs), 'app/[id]/page.ts': '', 'lib/old/a.ts': '' };
  expect(await findings(files, { lib: null })).toEqual(like(says));
});

test('globs for ignored files, and for files to come beside others, have none', async () => {
  const files = { '.gitignore': 'dist\n.env*\n', [RULE]: scoped('dist/**/*.js'), [SKILL]: skill('paths: "**/.env*"') };
  expect(await findings({ ...files, '.claude/rules/b.md': scoped('*.ts', '**/*.tsx') })).toEqual([]);
});

test('a path matches the globs that are made from it', () => {
  const name = fc.stringMatching(/^[a-z][a-z\d_-]{0,5}$/);
  fc.assert(
    fc.property(fc.array(name, { minLength: 2, maxLength: 4 }), (parts) => {
      const file = `${parts.join('/')}.ts`;
      const globs = [file.toUpperCase(), `${parts[0]}/**`, `**/${parts.at(-1)}.{js,ts}`, file.replace(/^./, '[$&]')];
      for (const glob of globs) expect(expandedGlob(glob).some((each) => matchesAny(each, [file]))).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  'Read [the list](references/list.md#top).',
  'Read [the list](<references/list.md> "List").',
  '[list]: references/list.md',
  'To write one, see [old examples](references/list.md).',
  'Read [`references/list.md`](./references/list%2Emd).',
])('the link in %s is dead without its file', async (text) => {
  expect(await findings({ [SKILL]: skill('', text) })).toEqual(like(/:5 stale-reference .*count\/references\/list.md/));
  expect(await findings({ [SKILL]: skill('', text), '.claude/skills/count/references/list.md': '' })).toEqual([]);
});

test('links to the web, to placeholders and within code are not dead', async () => {
  const text = `[a](https://x.org/a.md) [b](#b) [c](url) [d](/docs/d.md) [e](path/to/e.md) [f]({name}.md) \`[g](g.md)\`
[h](src/main.ts:12) [i](example.com) [j](mailto:a@b.org)\n\n\`\`\`md\n[k](k.md)\n\`\`\``;
  expect(await findings({ [SKILL]: skill('', text) })).toEqual([]);
});

test.each([
  ['docs/設計/料金.md', '詳細は [料金](../../docs/設計/料金.md) と `docs/設計/料金.md` を参照。'],
  ['docs/設計/料金.md', '詳細はdocs/設計/料金.mdを参照。'],
  ['docs/api設計/料金.md', 'See `docs/api設計/料金.md`.'],
  ['док/цены.md', 'Читай док/цены.md.'],
  ['docs/cafe\u0301/menu.md', 'See `docs/cafe\u0301/menu.md`.'],
])('%s is cited in any script', async (file, text) => {
  const files = { [RULE]: text, [file]: '', 'docs/api/a.md': '' };
  expect(await findings(files, { 'docs/api': null })).toEqual([]);
  expect(await findings(files, { [file]: null })).toEqual(like(`${file} does not exist: commit`));
});

test.each([
  'Rates are in `tax.ts`.',
  'Before you add a rate, read `src/tax.ts`.',
  '```\nsrc/\n├── main.ts\n└── tax.ts  # rates\n```',
  'The old rates were wrong. Production reads `src/tax.ts:12`.',
])('a deleted file is found in %j', async (text) => {
  expect(await findings({ 'CLAUDE.md': text, 'src/tax.ts': '' }, GONE)).toEqual(like(/tax.ts does not exist: commit/));
});

test.each([
  '`src/tax.ts` held the rates, and was\nremoved in May.',
  '`src/tax.ts` は削除済み。',
  'Write the rates to `src/tax.ts`.',
  'No package has a `src/tax.ts`.',
  'Name files in lower case, e.g. `tax.ts`.',
  '<!-- See src/tax.ts -->',
])('a deleted file is no fault in %j', async (text) => {
  expect(await findings({ 'CLAUDE.md': text, 'src/tax.ts': '' }, GONE)).toEqual([]);
});

test('a deletion counts before it is committed, staged or not', async () => {
  const shop = project({ 'CLAUDE.md': 'Rates: a/tax.ts and b/fee.ts.', 'a/tax.ts': '', 'b/fee.ts': '' });
  shop.git('rm', '-q', 'a/tax.ts');
  shop.write({ b: null });
  const { findings } = (await shop.cli('check', '--json')).json;
  expect(findings.map(({ message }) => message)).toEqual(like(/^a\/tax.* uncommitted/, /^b\/fee.* uncommitted/));
});

test('a file in another folder is found without history', async () => {
  const files = { [RULE]: 'State is in `src/contexts/cart.ts`.', 'src/context/cart.ts': '' };
  expect(await findings(files)).toEqual(like(/Cite src\/context\/cart.ts/));
});

test.each([
  ['Call Agent with `subagent_type: "jar-critic"`.', '.claude/agents/jar-critic.md'],
  ['Ask the **jar-critic** agent.', '.claude/agents/jar-critic.md'],
  ['Call Task(jar-critic).', '.claude/agents/jar-critic.md'],
  ['Set subagent_type to `x`, or subagent_type: jar-critic if unsure.', '.claude/agents/jar-critic.md'],
  ['Ask @agent-jar-critic.', '.claude/agents/jar-critic.md'],
  ['Run `/jar-critic all`.', '.claude/commands/jar-critic.md'],
  ['Use the `jar-critic` skill.', '.claude/skills/jar-critic/SKILL.md'],
])('%s is stale once %s is deleted', async (text, definition) => {
  const files = { 'CLAUDE.md': text, [definition]: agent(undefined, undefined, 'jar-critic') };
  expect(await findings(files)).toEqual([]);
  expect(await findings(files, { [definition]: null })).toEqual(like(/stale-name There is no .* jar-critic: commit/));
});

test('a name that was written after its skill was deleted comes from somewhere else', async () => {
  const shop = project({ [SKILL]: skill('') });
  shop.commit('Tidy', { [SKILL]: null });
  shop.commit('Explain', { 'CLAUDE.md': 'Run `/count`.' });
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
});

test('a skill that moved to a plugin keeps its name', async () => {
  const shop = project({ 'CLAUDE.md': 'Run `/count`.', [SKILL]: skill('') });
  shop.commit('Take count from the plugin', { [SKILL]: null });
  expect((await shop.cli('check', '--json')).json.findings).toEqual([]);
});

test("a skill's sample output, and a file that it only checks for, are not dead references", async () => {
  const text = 'Brand? (check `src/brand.md`)\n\n```text\nmodified: src/tax.ts\n```';
  expect(await findings({ [SKILL]: skill('', text), 'src/tax.ts': '' }, GONE)).toEqual([]);
});

test.each([
  [COMMAND, '```\nTask: mend src/tax.ts\n```'],
  [COMMAND, '`src/tax.ts` → `out/tax.js`'],
  [AGENT, agent(undefined, '```markdown\n```sh\nls\n```\nNext: [part 2](./two.md)\n```')],
  [AGENT, agent(undefined, '```\n└── tax.ts\n```')],
  [SKILL, skill('', 'Add the step "Apply [the list](list.md)".')],
  ['CLAUDE.md', '[Tests](docs/tests.md) (coming soon)'],
])('a sample in %s is no dead reference (%#)', async (file, text) => {
  expect(await findings({ [file]: text, 'src/tax.ts': '' }, GONE)).toEqual([]);
});

test('the rules that a plugin ships may be for files that only its users have', async () => {
  const plugin = { 'kit/.claude-plugin/plugin.json': { name: 'kit' } };
  expect(await findings({ ...plugin, 'kit/.claude/rules/swift.md': scoped('**/*.swift') })).toEqual([]);
});

test('built-in agents, plugins, placeholders and words that never named an agent are not stale', async () => {
  const calls = ['explore', 'general-purpose', 'kit:critic', 'my-agent', '<name>', 'Jars'];
  const text = `${calls.map((name) => `subagent_type: "${name}"`).join('\n')}\nA read-only agent serves \`/login\`.`;
  expect(await findings({ [COMMAND]: text, [AGENT]: agent() })).toEqual([]);
});

test("a shell block that names a skill's own script is told where it runs", async () => {
  const files = { [SKILL]: skill('', '!`sh scripts/a.sh`'), '.claude/skills/count/scripts/a.sh': '' };
  expect(await findings(files)).toEqual(like(/missing-shell-file .*CLAUDE_SKILL_DIR\}\/scripts\/a.sh/));
});

test.each(['Read `references/list.md` first.', `\`\`\`sh\nsh "\${CLAUDE_SKILL_DIR}/scripts/a.sh"\n\`\`\``])(
  'a skill lacks the file that it should bring in %j',
  async (text) => {
    expect(await findings({ [SKILL]: skill('', text) })).toEqual(like(/the skill has no such file/));
    const brought = { '.claude/skills/count/references/list.md': '', '.claude/skills/count/scripts/a.sh': '' };
    expect(await findings({ [SKILL]: skill('', text), ...brought })).toEqual([]);
  },
);

test('a hook in the settings and a script in CLAUDE.md are reported once they are gone', async () => {
  const hook = { type: 'command', command: '"$CLAUDE_PROJECT_DIR"/bin/stop.sh' };
  const files = {
    '.claude/settings.json': { hooks: { Stop: [{ hooks: [hook] }] } },
    'CLAUDE.md': 'Run `npm run count`.',
    'package.json': { scripts: { count: 'x', test: 'x' } },
    'bin/stop.sh': '',
  };
  expect(await findings(files)).toEqual([]);
  expect(await findings(files, { bin: null, 'package.json': { scripts: { test: 'x' } } })).toEqual(
    like('^.claude/settings.json:8 missing-hook-script', '^CLAUDE.md:1 stale-script'),
  );
});

test.each([
  ['.state/seen.json', 'Write the result to `.state/seen.json`.', 0],
  ['.state/seen.json', '```sh\ndate > .state/seen.json\n```', 0],
  ['.state/', 'Create a record in `.state/seen.json`:', 0],
  ['.state/seen.json', 'Write the result to `.state/other.json`.', 1],
  ['.state/seen.json', 'Count the jars.', 1],
  ['src/tax.ts', 'Add the rate to `src/tax.ts`.', 1],
])('a deleted %s, beside a skill that says %j, has %i findings', async (cited, text, count) => {
  const files = { [RULE]: `Read \`${cited}\`.`, [SKILL]: skill('', text), '.state/seen.json': '{}', 'src/tax.ts': '' };
  expect(await findings(files, { ...GONE, '.state': null })).toHaveLength(count);
});

test('a clone cannot tell which servers an ignored .mcp.json holds, but its owner can', async () => {
  const tools = agent('tools: Read, mcp__stock__count');
  const files = { [AGENT]: tools, 'web/.claude/agents/till.md': tools, '.gitignore': '/.mcp.json\n' };
  expect(await findings(files)).toEqual([]);
  expect(await findings({ ...files, '.mcp.json': '{}' })).toEqual(like(/missing-mcp-server/, /missing-mcp-server/));
});

test.each([
  ['', /gets every tool\. /],
  ['\ndisallowedTools: Write', /gets every tool that disallowedTools does not remove\. /],
])('an ignored list of tools with %j says what the agent gets', async (denied, outcome) => {
  const files = { 'web/.claude/agents/till.md': agent(`allowed-tools: Read${denied}`) };
  expect(await findings(files)).toEqual(like(outcome));
});

test.each(['', 'text', 'yaml', 'bash', 'markdown'])(
  'links are samples to the end of a %j block that holds another',
  async (language) => {
    const sample = [`\`\`\`${language}`, 'Report', '```js', 'count();', '```', 'See [a](notes/a.md).', '```'];
    const text = [...sample, 'See [b](notes/b.md).'].join('\n');
    expect(await findings({ [RULE]: text })).toEqual(like(/:8 stale-reference notes\/b.md/));
  },
);

test('a line that CLAUDE.md quotes from a file that it points to is no stray copy', async () => {
  const line = 'Count every jar twice before you close the till.\n';
  expect(await findings({ 'CLAUDE.md': line, [RULE]: line })).toEqual(like(/repeats-instructions/));
  expect(await findings({ 'CLAUDE.md': `${line}The whole rule is in ${RULE}.`, [RULE]: line })).toEqual([]);
});
