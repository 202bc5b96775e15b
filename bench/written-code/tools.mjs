// A writer's only tools. Every call is counted, and a team's claims arrive as Claude Code delivers them: once, with the first
// file that is read under a rule's `paths`. A search brings none. The tests in test/host/ show that the real host does the same.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fg from 'fast-glob';
import matter from 'gray-matter';
import ignore from 'ignore';
import { linesOf } from './study.mjs';

const MOST_CHARACTERS = 20_000;
const EDIT = /^<<<<<<< old\n(.*?)\n=======\n(.*?)\n?>>>>>>> new$/gms;

const [run, tool, subject, ...rest] = process.argv.slice(2);
const log = path.join(run, 'calls.jsonl');
const earlier = linesOf(fs.readFileSync(log, { encoding: 'utf8', flag: 'a+' })).map((line) => JSON.parse(line));
process.chdir(path.join(run, 'work'));

const shortened = (text) =>
  text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n[Cut here. Ask for the rest.]` : text;

function rulesFor(file) {
  const arrived = earlier.flatMap(({ rules }) => rules);
  return fg.sync('.claude/rules/**/*.md').filter((rule) => {
    const { paths = [] } = matter.read(rule).data;
    return !arrived.includes(rule) && ignore().add(paths).ignores(file);
  });
}

function textOf(rule) {
  const { content } = matter.read(rule);
  const imports = [...content.matchAll(/^@(\S+)$/gm)].map(([, target]) => path.join(path.dirname(rule), target));
  return [rule, ...imports].map((file) => `Contents of ${file}:\n${matter.read(file).content}`).join('\n');
}

function refuseIfUnread(file) {
  const isKnown = earlier.some((call) => ['read', 'write'].includes(call.tool) && call.subject === file);
  if (fs.existsSync(file) && !isKnown) throw new Error(`Read ${file} before you change it.`);
}

const tools = {
  read(file, first = 1, last = Number.POSITIVE_INFINITY) {
    const lines = fs.readFileSync(file, 'utf8').split('\n');
    const numbered = lines.map((line, index) => `${index + 1}\t${line}`).slice(Number(first) - 1, Number(last));
    return { text: shortened(numbered.join('\n')), rules: rulesFor(path.normalize(file)) };
  },
  shell(command) {
    const { stdout, stderr } = spawnSync('bash', ['-c', command], { encoding: 'utf8', maxBuffer: 1 << 26 });
    return { text: shortened(stdout + stderr) };
  },
  write(file) {
    refuseIfUnread(file);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, fs.readFileSync(0));
    return { text: `Wrote ${file}.` };
  },
  edit(file) {
    refuseIfUnread(file);
    const edits = [...fs.readFileSync(0, 'utf8').matchAll(EDIT)];
    if (edits.length === 0) throw new Error('Standard input holds no edit in the form that your prompt shows.');
    let text = fs.readFileSync(file, 'utf8');
    for (const [, old, replacement] of edits) {
      const parts = text.split(old);
      if (parts.length !== 2) throw new Error(`Nothing was changed. This stands ${parts.length - 1} times:\n${old}`);
      text = parts.join(replacement);
    }
    fs.writeFileSync(file, text);
    return { text: `Changed ${file}.` };
  },
};

try {
  if (!Object.hasOwn(tools, tool)) throw new Error('Use read, shell, write or edit.');
  const { text, rules = [] } = tools[tool](subject, ...rest);
  fs.appendFileSync(log, `${JSON.stringify({ tool, subject, rules })}\n`);
  console.log([text, ...rules.map((rule) => `<project-rule>\n${textOf(rule)}</project-rule>`)].join('\n\n'));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
