import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runHost } from '../support/host.js';
import { project } from '../support/project.js';
import { agentCall, inTurn, toolCall } from '../support/scripted-model.js';
import { agent, skill } from '../targets/claude/lint/cases.js';

// Each file holds a mark with its own name, so what the model was sent shows what the host loaded.

const mark = (file) => `MARK=${file}=`;
const marked = (files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replace('MARK', mark(file))]));
const numbered = (pathOf, texts) => Object.fromEntries(texts.map((text, n) => [pathOf(n), text]));
const rule = (keys) => `---\n${keys}\n---\nMARK\n`;
const described = (keys = '') => `---\nname: x\ndescription: MARK\n${keys}\n---\nCount.\n`;
const SOURCES = ['src/cart/a.ts', 'web/lib/b.ts', 'app/[id]/c.tsx', 'app/(shop)/d.tsx', '.github/e.yml'];

async function reported(shop, ...rules) {
  const { findings } = (await shop.cli('check', '--json')).json;
  return findings.filter((finding) => rules.includes(finding.rule));
}
const filesOf = (findings) => [...new Set(findings.map(({ file }) => file))].sort();

test('check reports just the files that the host never loads, and the rules that it always loads', async () => {
  const globs = [
    ...['src/**', '/src/**', './src/**', 'SRC/**/*.ts', '*.ts', 'cart/', 'lib/**', 'lib/*.ts', 'src/**.ts', '**/*.yml'],
    ...[
      'zz/**, src/**/*.ts',
      'zz/** src/**/*.ts',
      'src/**/*.{js,ts}',
      'src/**/*.@(js|ts)',
      'src\\cart\\*.ts',
      '!zz/**',
    ],
    ...['app/[id]/**', 'app/\\[id\\]/**', 'app/(shop)/**', 'app/src/**'],
  ];
  const unscoped = numbered(
    (n) => `.claude/rules/always${n}.md`,
    ['paths: []', 'paths:', 'paths: ""', 'paths: 5', 'alwaysApply: false'].map(rule),
  );
  const files = marked({
    ...numbered(
      (n) => `.claude/rules/glob${n}.md`,
      globs.map((glob) => rule(`paths: ['${glob}']`)),
    ),
    ...unscoped,
    ...Object.fromEntries(['mdc', 'MD', 'markdown'].map((end) => [`.claude/rules/${end}.${end}`, 'MARK'])),
    '.claude/rule/a.md': 'MARK',
    '.claude/commands/a.md': described(),
    '.claude/commands/b.MD': described(),
    '.claude/commands/c.txt': described(),
    '.claude/agents/a.yaml': described(),
    '.claude/skills/a/skills.md': described(),
    '.claude/skills/b/SKILL.mdx': described(),
    '.claude/skills/c/SKILL.md': described('paths: src/**'),
    '.claude/skills/d/SKILL.md': described('paths: zz/**'),
    'web/.claude/rules/near.md': rule('paths: [lib/*.ts]'),
    'web/.claude/rules/far.md': rule('paths: [web/lib/*.ts]'),
    'web/.claude/skills/e/SKILL.md': described(),
    'web/AGENTS.md': 'MARK',
    'AGENTS.md': 'MARK',
    'claude.md': 'MARK',
  });
  const shop = project({
    ...files,
    ...Object.fromEntries(SOURCES.map((file) => [file, 'x'])),
    'shared/SKILL.md': described().replace('MARK', mark('.claude/skills/f/SKILL.md')),
    '.claude/skills/f/SKILL.md': '../../../shared/SKILL.md',
  });
  fs.symlinkSync('../../gone', shop.path('.claude/skills/dangling'));
  const reads = SOURCES.map((file) => toolCall('Read', { file_path: shop.path(file) }));
  const { init, requests, main } = await runHost(shop, { model: inTurn(reads) });

  const neverLoaded = [...Object.keys(files), '.claude/skills/f/SKILL.md'].filter(
    (file) => !main.text.includes(mark(file)),
  );
  expect(init.slash_commands).not.toContain('dangling');
  expect(filesOf(await reported(shop, 'unmatched-paths', 'unloaded-file', 'broken-link'))).toEqual(
    [...neverLoaded, '.claude/skills/dangling'].sort(),
  );
  const atStart = Object.keys(files).filter((file) => /rules/.test(file) && requests[0].text.includes(mark(file)));
  expect(atStart).toEqual(Object.keys(unscoped));
  expect(filesOf(await reported(shop, 'always-loaded'))).toEqual(atStart);
});

test('imports, shell blocks, preloaded skills and calls of agents fail just where check says so', async () => {
  const forms = ['@F', 'See @F.', '(see @F)', '**@F**', '- @F#top', '[@F](x)', '`@F`', '(@F)', 'a:@F', '    @F'];
  forms.push('<!-- @F -->', '```\n@F\n```');
  const importing = (folder) => forms.map((form, n) => form.replace('F', `${folder}/${n}.md`)).join('\n\ntext\n\n');
  const unreached = ['設計.md', 'a/stop.md', 'a/root.md', 'a/d5.md'];
  const imported = marked({
    ...numbered(
      (n) => `here/${n}.md`,
      forms.map(() => 'MARK'),
    ),
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`a/d${n}.md`, `MARK @d${n + 1}.md`])),
    ...Object.fromEntries(unreached.map((file) => [file, 'MARK'])),
  });
  const blocks = [
    ...['A: !`sh bin/no.sh`', '```md\n!`sh bin/no.sh`\n```', '```!\nsh bin/no.sh\n```', '<!-- !`sh bin/no.sh` -->'],
    ...['`` !`sh bin/no.sh` ``', '!`cat bin/no.md`', '!`sh own.sh`', `!\`sh "\${CLAUDE_SKILL_DIR}/own.sh"\``],
    ...['A:!`sh bin/no.sh`', '`a !`sh bin/no.sh` b`', '!`sh bin/no.sh || echo none`', '!`sh bin/yes.sh`'],
  ];
  const names = ['jars', 'JARS', 'j-ars', 'explore', 'tins'];
  const shop = project({
    ...imported,
    ...numbered(
      (n) => `.claude/skills/s${n}/SKILL.md`,
      blocks.map((block) => skill('allowed-tools: Bash', block)),
    ),
    ...numbered(
      (n) => `.claude/skills/s${n}/own.sh`,
      blocks.map(() => 'echo'),
    ),
    ...marked({
      '.claude/skills/scoped/SKILL.md': skill('paths: bin/**', 'MARK'),
      '.claude/skills/open/SKILL.md': skill('paths: []', 'MARK'),
      '.claude/commands/tally.md': skill('paths: bin/**', 'MARK'),
    }),
    'bin/yes.sh': 'echo',
    'CLAUDE.md': `${importing('here')}\n\n${importing('gone')}\n\n@設計.md @a/stop.md。 @a/d1.md`,
    'CLAUDE.local.md': Buffer.from(`\uFEFF${mark('CLAUDE.local.md')}`, 'utf16le'),
    '.claude/CLAUDE.md': '@a/root.md',
    '.claude/agents/jars.md': agent('skills: [scoped, open, tally]'),
    '.claude/commands/call.md': names.map((name) => `subagent_type: "${name}"`).join('\n'),
  });
  const calls = [
    ...names.map((name) => agentCall(name, 'Count')),
    ...blocks.map((_, n) => toolCall('Skill', { skill: `s${n}` })),
  ];
  const { main, subagents } = await runHost(shop, { args: ['--allowedTools', 'Skill,Bash'], model: inTurn(calls) });
  const subjects = async (id, pattern) => (await reported(shop, id)).map(({ message }) => pattern.exec(message)[1]);

  const loaded = Object.keys(imported).filter((file) => main.text.includes(mark(file)));
  expect(loaded.filter((file) => !file.startsWith('here/'))).toEqual([1, 2, 3, 4].map((n) => `a/d${n}.md`));
  const taken = loaded.filter((file) => file.startsWith('here/')).map((file) => file.replace('here', 'gone'));
  expect((await subjects('dead-import', /import (\S+):/)).sort()).toEqual(
    [...taken, '設計.md', 'a/stop.md。', 'a/root.md', 'd5.md'].sort(),
  );
  expect(main.text).not.toContain(mark('CLAUDE.local.md'));
  expect(filesOf(await reported(shop, 'unloaded-file'))).toEqual(['CLAUDE.local.md']);

  const failed = (tool) => main.calls.filter(({ name, isError }) => name === tool && isError).map(({ input }) => input);
  expect(failed('Skill')).toHaveLength(7);
  expect(filesOf(await reported(shop, 'missing-shell-file'))).toEqual(
    failed('Skill').map((input) => `.claude/skills/${input.skill}/SKILL.md`),
  );
  expect(failed('Agent').map((input) => input.subagent_type)).toEqual(['tins']);
  expect(await subjects('stale-name', /no agent (\S+)/)).toEqual(['tins']);

  const { text } = subagents.find(({ system }) => system.includes('You count jars.'));
  expect(text.match(/(?<=MARK=\.claude\/)[^=]+/g)).toEqual(['skills/open/SKILL.md', 'commands/tally.md']);
  expect(await subjects('missing-skill', /without (\S+)/)).toEqual(['scoped']);
});
