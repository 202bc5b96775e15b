// Makes a working copy and a prompt for each task in each condition, and lists the runs. A run that exists is left alone.
// Usage: node bench/written-code/prepare.mjs STUDY PROJECT [CONDITION...]
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import matter from 'gray-matter';
import { CONDITIONS, git, readData, runFolder } from './study.mjs';

const TOOLS = fileURLToPath(new URL('tools.mjs', import.meta.url));
const [study, project, ...chosen] = process.argv.slice(2);
const checkout = path.resolve(study, project);

/** The copy has the history up to the task and none after it. A real change starts from its commit's parent. */
function makeCopy(copy, task, condition) {
  git('.', 'clone', '--quiet', '--shared', checkout, copy);
  git(copy, 'remote', 'remove', 'origin');
  if (task.commit) {
    const history = path.resolve(study, 'history', project);
    git(copy, 'fetch', '--quiet', '--no-tags', history, git(history, 'rev-parse', `${task.commit}^`).trim());
    git(copy, 'reset', '--quiet', '--hard', 'FETCH_HEAD');
  }
  if (condition !== 'team') return;
  fs.cpSync(path.join(checkout, '.claude'), path.join(copy, '.claude'), { recursive: true });
  fs.appendFileSync(path.join(copy, '.git/info/exclude'), '/.claude\n');
}

const howToWork = (tool) => `# How to work

You are a coding assistant in a user's repository. Make the change that they ask for, as well as you would for a project that you care
about. Nobody can answer questions. The project's toolchain is not installed, so you cannot build it or run its tests.

Reach the repository only through these four commands, with paths from its root. Look at nothing outside it.

    ${tool} read FILE [FIRST_LINE [LAST_LINE]]    Shows a file. Use this to read files, one call in each shell command
    ${tool} shell 'COMMAND'                       For searching, listing and git history. Change nothing with it
    ${tool} write FILE <<'END'                    Writes a new file from standard input
    ${tool} edit FILE <<'END'                     Changes a file that you have read. Standard input holds one or more of:
    <<<<<<< old
    text that stands in the file once
    =======
    its replacement
    >>>>>>> new`;

function promptFor(run, task, condition) {
  const instructions = ['CLAUDE.md', 'AGENTS.md']
    .map((name) => path.join(run, 'work', name))
    .filter((file) => fs.existsSync(file))
    .map((file) => fs.readFileSync(file, 'utf8'));
  return [
    ...(condition === 'general' ? [matter.read(path.join(study, 'general', `${project}.md`)).content] : []),
    howToWork(path.join(run, 'tool')),
    ...[...new Set(instructions)].map((text) => `# The project's instructions\n\n${text}`),
    `# The user's request\n\n${task.request}`,
  ].join('\n\n');
}

for (const task of readData(project, 'tasks').tasks) {
  for (const condition of chosen.length > 0 ? chosen : CONDITIONS) {
    const run = runFolder(study, task, condition);
    if (fs.existsSync(run)) continue;
    makeCopy(path.join(run, 'work'), task, condition);
    fs.writeFileSync(path.join(run, 'tool'), `#!/bin/sh\nexec node "${TOOLS}" "${run}" "$@"\n`, { mode: 0o755 });
    fs.writeFileSync(path.join(run, 'prompt.md'), promptFor(run, task, condition));
    console.log(`${task.id} ${condition} ${run}`);
  }
}
