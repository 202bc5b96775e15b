// Compares `list` with the real host on every agent file in a folder of clones, repairs them, and times both verbs.
// Usage: tsx bench/agent-files.ts FOLDER
//
// Each clone's agent files are copied into an empty project. The agents that Claude Code loads, with the names, descriptions and
// tools that it shows a scripted model, are compared with `list`: once as they are, and once after `check --fix`. Where files share
// a name, only the one that Claude Code keeps is compared.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import glob from 'fast-glob';
import { readAgentFile } from '../src/targets/claude/agent-file.js';
import { disagreements } from '../test/support/agent-listing.js';
import { runHost } from '../test/support/host.js';
import { CLI, writeFiles } from '../test/support/project.js';

const clones = path.resolve(process.argv[2] ?? '.');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agent-files-'));

function projectOf(name, contents) {
  const [root, home] = [path.join(scratch, name), path.join(scratch, `${name}-home`)];
  const files = contents.map((_, index) => `.claude/agents/${index}/${contents[index].name}`);
  writeFiles(root, Object.fromEntries(files.map((file, index) => [file, contents[index].bytes])));
  fs.mkdirSync(home);
  const env = { PATH: process.env.PATH, HOME: home };
  execFileSync('git', ['init', '-q'], { cwd: root, env });
  const node = (...args) => spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8', maxBuffer: 1 << 28 });
  return { root, home, env, node, cli: (...args) => JSON.parse(node(CLI, ...args, '--json').stdout) };
}

async function compare(project) {
  const agents = project.cli('list').agents.map((agent) => {
    const { frontMatter } = readAgentFile(agent.file, fs.readFileSync(path.join(project.root, agent.file)));
    return { ...agent, frontMatter };
  });
  const differences = disagreements(agents, await runHost(project, { onEnd() {} }));
  for (const difference of differences) console.error(JSON.stringify(difference).slice(0, 600));
  return { loads: agents.filter(({ loads }) => loads).length, differences: differences.length };
}

/** A project's agents, a plugin's, or in a collection with no such folder every Markdown file. */
function agentFilesOf(clone) {
  const find = (pattern) =>
    glob.sync(pattern, { cwd: clone, dot: true, followSymbolicLinks: false, caseSensitiveMatch: false });
  const inFolders = find(['.claude/agents/**/*.md', 'plugins/*/agents/*.md']);
  const files = inFolders.length > 0 || !/agent/.test(path.basename(clone)) ? inFolders : find('**/*.md');
  return files.sort().map((file) => ({ name: path.basename(file), bytes: fs.readFileSync(path.join(clone, file)) }));
}

const all = [];
const rows = {};
for (const name of fs.readdirSync(clones).sort()) {
  const contents = agentFilesOf(path.join(clones, name));
  if (contents.length === 0) continue;
  all.push(...contents);
  const project = projectOf(name, contents);
  const before = await compare(project);
  const { written } = project.cli('check', '--fix', '--yes');
  const after = written.length > 0 ? await compare(project) : { ...before, differences: 0 };
  const differences = before.differences + after.differences;
  rows[name] = {
    files: contents.length,
    load: before.loads,
    repaired: written.length,
    loadAfter: after.loads,
    differences,
  };
}
const sum = (key) => Object.values(rows).reduce((total, row) => total + row[key], 0);
console.table({
  ...rows,
  total: Object.fromEntries(['files', 'load', 'repaired', 'loadAfter', 'differences'].map((key) => [key, sum(key)])),
});

const sample = projectOf(
  'timed',
  Array.from({ length: 300 }, (_, index) => all[Math.floor((index * all.length) / 300)]),
);
const commands = { node: ['-e', '0'], list: [CLI, 'list', '--json'], check: [CLI, 'check', '--json'] };
const times = { node: [], list: [], check: [] };
for (let round = 0; round < 7; round += 1) {
  for (const [name, args] of Object.entries(commands)) {
    const start = performance.now();
    sample.node(...args);
    times[name].push(performance.now() - start);
  }
}
for (const [name, runs] of Object.entries(times))
  console.log(`${name}: median ${Math.round(runs.sort((a, b) => a - b)[3])} ms`);
console.log(`300 files, load average ${os.loadavg()[0].toFixed(1)}, ${os.availableParallelism()} cores`);
fs.rmSync(scratch, { recursive: true });
