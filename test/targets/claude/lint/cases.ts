export const AGENT = '.claude/agents/jars.md';
export const SKILL = '.claude/skills/count/SKILL.md';
const PLUGIN = { '.claude-plugin/plugin.json': { name: 'pantry' } };
const PROMPT = Array.from({ length: 10 }, (_, shelf) => `Count the jars on shelf ${shelf} and note the total.`).join(
  '\n',
);
const HOOK = (command) =>
  `hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - type: command\n          command: ${command}`;

/** `keys` start on line 4. With one line of them the body starts on line 6. */
export const agent = (keys = 'model: inherit', body = 'You count jars.', name = 'jars') =>
  `---\nname: ${name}\ndescription: Counts jars.\n${keys}\n---\n${body}\n`;
export const described = (description, keys = 'tools: Read') =>
  `---\nname: jars\ndescription: ${description}\n${keys}\n---\nYou count jars.\n`;
export const skill = (keys, body = 'Count.') => `---\ndescription: Counts.\n${keys}\n---\n${body}\n`;
const one = (...args) => ({ [AGENT]: agent(...args) });

/** Each is the rule, its severity and line, the project's files, and what a later commit changes. */
export const FAULTS = [
  ['not-loaded', 'error', 3, { [AGENT]: described('Counts.\n  user: "How many?"') }],
  ['not-loaded', 'error', 1, { [AGENT]: 'You are a counter of jars.\n' }],
  ['not-loaded', 'error', 4, one('model:\u00A0opus')],
  ['not-loaded', 'warning', 1, { [AGENT]: '# Jars\n\nCount them.\n' }],
  ['not-loaded', 'error', 4, one('hooks:\n  PreToolUse:\n    - command: echo')],
  ['ignored-front-matter', 'error', 3, { '.claude/rules/ts.md': '---\npaths:\n  - **/*.ts\n---\nUse types.\n' }],
  ['ignored-front-matter', 'error', 3, { ...PLUGIN, 'agents/jars.md': described('Counts.\n  user: "Hi"') }],
  ['ignored-front-matter', 'warning', 1, { ...PLUGIN, 'agents/README.md': '# Agents\n' }],
  ['misplaced-skill', 'warning', 1, { '.claude/skills/count.md': skill('name: count') }],
  ['unloaded-file', 'warning', 1, { '.claude/rules/ts.mdc': 'Use types.\n' }],
  ['broken-link', 'warning', 1, { [SKILL]: '../../../shared/SKILL.md', 'shared/SKILL.md': skill('') }],
  [
    'always-loaded',
    'warning',
    4,
    { '.claude/rules/ts.md': '---\nglobs:\nalwaysApply: false\npaths: []\n---\nUse types.\n' },
  ],
  ['unmatched-paths', 'warning', 2, { '.claude/rules/ts.md': '---\npaths: [app/src/**]\n---\n', 'src/a.ts': '' }],
  ['dead-import', 'warning', 2, { 'CLAUDE.md': '@a.md\n@b.md\n', 'a.md': '', 'b.md': '' }, { 'b.md': null }],
  ['stale-name', 'warning', 5, { [SKILL]: skill('', 'Use `subagent_type: "jars"`.'), ...one() }, { [AGENT]: null }],
  ['missing-shell-file', 'warning', 6, { [SKILL]: skill('', '```markdown\nNow: !`bash scripts/now.sh`\n```') }],
  ['missing-skill', 'warning', 4, { ...one('skills: [count]'), [SKILL]: skill('paths: src/**'), 'src/a.ts': '' }],
  ['cut-front-matter', 'error', 3, { [AGENT]: described('Counts --- all.') }],
  ['cut-front-matter', 'error', 5, { [AGENT]: described('|\n  Counts.\n  ---\n  All.') }],
  ['cut-front-matter', 'error', 4, { [AGENT]: described('Counts.\n---\nAll.') }],
  ['cut-description', 'warning', 3, { [AGENT]: described('Counts shelf #2.') }],
  ['cut-description', 'warning', 4, { [AGENT]: described('Counts.\nuser: Hi\nassistant: Ten') }],
  ['ignored-key', 'error', 4, one('allowed-tools: Read')],
  ['ignored-key', 'warning', 4, one('max_turns: 5')],
  ['tool-pattern', 'warning', 6, one('tools:\n  - Read\n  - Bash(git log *)')],
  ['memory-grants-writing', 'warning', 5, one('tools: Read, Grep\nmemory: project')],
  ['unknown-tool', 'warning', 4, one('tools: Read, docker')],
  ['unknown-tool', 'error', 4, one('tools: read, LS')],
  ['unknown-denied-tool', 'warning', 4, one('disallowedTools: write')],
  ['retired-tool', 'warning', 4, one('tools: Read, LS')],
  ['no-tools', 'warning', 4, one('tools:')],
  ['tools-conflict', 'warning', 5, one('tools: Read, Edit\ndisallowedTools: Edit')],
  ['tools-conflict', 'warning', 4, one('disallowedTools: Bash(rm *)')],
  ['bad-model', 'warning', 4, one('model: sonet')],
  ...['effort: extreme', 'permissionMode: Plan', 'maxTurns: 0', 'maxTurns: 2.5', 'memory: true'].map((keys) => [
    'bad-value',
    'warning',
    4,
    one(keys),
  ]),
  ['plugin-ignores-key', 'warning', 4, { ...PLUGIN, 'agents/jars.md': agent('permissionMode: plan') }],
  ['bypass-in-worktree', 'warning', 4, one('permissionMode: bypassPermissions\nisolation: worktree')],
  ['duplicate-name', 'error', 2, { ...one(), '.claude/agents/more/other.md': agent() }],
  ['shadowed-name', 'warning', 2, one(undefined, undefined, 'Explore')],
  ['live-backup', 'warning', 1, { '.claude/agents/.backup/jars.md': agent() }],
  ['live-backup', 'warning', 1, { '.claude/agents/jars copy.md': agent() }],
  [
    'near-duplicate',
    'warning',
    2,
    { ...one(undefined, PROMPT), '.claude/agents/tins.md': agent(undefined, `${PROMPT}\nTins too.`, 'tins') },
  ],
  ['missing-skill', 'warning', 4, one('skills: [count]')],
  ['missing-skill', 'warning', 4, { ...one('skills: count'), [SKILL]: skill('disable-model-invocation: true') }],
  ['missing-agent', 'warning', 4, { [SKILL]: skill('context: fork\nagent: jars') }],
  ['missing-mcp-server', 'warning', 4, one('mcpServers: [stock]')],
  ['missing-mcp-server', 'warning', 4, one('tools: Read, mcp__stock__count')],
  ['missing-hook-script', 'error', 9, one(HOOK('\'"$CLAUDE_PROJECT_DIR"/scripts/guard.sh\''))],
  ['long-description', 'warning', 3, { [AGENT]: described('Counts jars. '.repeat(80)) }],
  [
    'description-budget',
    'warning',
    3,
    Object.fromEntries(
      Array.from({ length: 90 }, (_, n) => [
        `.claude/agents/a${n}.md`,
        described('the jar '.repeat(120)).replace('jars', `a${n}`),
      ]),
    ),
  ],
  ['preload-budget', 'warning', 4, { ...one('skills: [count]'), [SKILL]: skill('', 'Count the jars. '.repeat(2000)) }],
  [
    'repeats-instructions',
    'warning',
    7,
    {
      ...one(undefined, 'Hi.\n* Never count a jar **twice** in one day'),
      'CLAUDE.md': '- Never count a jar twice in one day.\n',
    },
  ],
  ['home-path', 'warning', 6, one(undefined, 'Work in /Users/ada/shop.')],
  [
    'stale-reference',
    'warning',
    6,
    { ...one(undefined, 'Totals come from `src/sum.ts`.'), 'src/sum.ts': '' },
    { 'src/sum.ts': null },
  ],
  ['stale-reference', 'warning', 6, { ...one(undefined, '- `src/sum.ts`: totals'), 'src/main.ts': '' }],
  ['stale-reference', 'warning', 6, { ...one(undefined, 'See [the sums](src/sum.ts).'), 'src/main.ts': '' }],
  [
    'stale-script',
    'warning',
    7,
    { ...one(undefined, '```sh\nnpm run count # all\n```'), 'package.json': { scripts: { test: 'x' } } },
  ],
  [
    'stale-script',
    'warning',
    5,
    { [SKILL]: skill('', 'Run `npm run count`.'), 'package.json': { scripts: { count: 'x' } } },
    { 'package.json': { scripts: { test: 'x' } } },
  ],
];

const SOUND_PROMPT = `Create \`src/report.ts\`, and name tests like \`src/jar.test.ts\`. The route is /api/jars, the alias @/lib/jars.
\`src/old.ts\` was removed. See \`lib/count.ts\`, \`dist/app.js\`, \`src/<name>.ts\` and https://example.com/src/old.ts.
Run \`npm run count\`, \`npx tsc\` and \`cargo test\`; make sure that it passes. Paths look like /home/user/shop.

---

\`\`\`yaml
name: sample
tools: Read
---
\`\`\``;

/** Files that look like the faults above, and are not. */
export const SOUND = {
  ...PLUGIN,
  '.gitignore': 'dist\n',
  '.mcp.json': { mcpServers: { stock: { command: 'stock' } } },
  'package.json': { scripts: { test: 'x' } },
  'app/package.json': { scripts: { count: 'x' } },
  'app/lib/count.ts': '',
  'src/main.ts': '',
  'src/old.ts': '',
  'src/report.ts': '',
  'scripts/guard.sh': '',
  'agents/tins.md': agent('tools: []\nskills: [weigh]'),
  'skills/weigh/SKILL.md': skill(''),
  '.claude/commands/tally.md': 'Tally.\n',
  '.claude/rules/plain.md': 'No front matter.\n',
  '.claude/rules/ts.md': '---\npaths: **/*.ts\n---\nUse types.\n',
  [SKILL]: skill(
    'name: counting\nargument-hint: [shelf] [jar]\nallowed-tools: Bash(git log *)\ncontext: fork\nagent: jars',
    'Try `npm run demo`.',
  ),
  '.claude/skills/count/notes.md': skill(''),
  '.claude/agents/README.md': '# Agents\n\nYou are welcome to add one.\n',
  '.claude/agents/shared/words.md': '# Words\n',
  '.claude/agents/db-backup.md': agent(
    'tools: Read, Edit, Agent(jars)\nmemory: user\nmodel: Sonnet\nmaxTurns: "5"',
    'Back up.',
    'db-backup',
  ),
  '.claude/agents/lids.md': `\uFEFF${agent('tools: Read\nmemory: user\ndisallowedTools: Write, Edit', 'Lids.', 'lids').replace('jars.', 'jars. # A note').replaceAll('\n', '\r\n')}`,
  [AGENT]: agent(
    `tools: Bash, Bash(git *), mcp__stock__count, mcp__own__x\nmodel: us.anthropic.claude-opus-4-1-v1:0\neffort: HIGH\nskills: counting, tally, other:skill\nmcpServers: [stock, {own: {command: x}}]\n${HOOK('sh scripts/guard.sh')}`,
    SOUND_PROMPT,
  ),
};
