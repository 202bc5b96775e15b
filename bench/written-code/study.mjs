// What the steps of the benchmark share. A study is a folder outside this repository that holds, for each project:
//
//   PROJECT/               a checkout at the old commit, with no later history, and the team that was generated there
//   history/PROJECT/       a clone with the later history, which no writer is shown
//   general/PROJECT.md     the general agent for the project's language
//   runs/RUN/              one writer's prompt, working copy and calls
//
// Tasks and grades are kept in bench/data/written-code/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const CONDITIONS = ['none', 'general', 'team'];

const DATA = fileURLToPath(new URL('../data/written-code', import.meta.url));

export const dataFile = (project, kind) => path.join(DATA, `${project}.${kind}.json`);
export const readData = (project, kind) => JSON.parse(fs.readFileSync(dataFile(project, kind), 'utf8'));
export const writeData = (project, kind, value) =>
  fs.writeFileSync(dataFile(project, kind), `${JSON.stringify(value, null, 2)}\n`);

export const git = (folder, ...args) =>
  execFileSync('git', ['-C', folder, ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });
export const linesOf = (text) => text.split('\n').filter(Boolean);
export const hashOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** A run's name is a hash, so that neither its writer nor its grader can tell the condition from it. */
export const runName = (task, condition) => hashOf(`${task.id} ${condition}`);
export const runFolder = (study, task, condition) => path.resolve(study, 'runs', runName(task, condition));

/** What a writer changed, new files included. */
export function changeOf(run) {
  const copy = path.join(run, 'work');
  git(copy, 'add', '--all');
  return git(copy, 'diff', '--cached', 'HEAD');
}

export const isTest = (file) => /(^|\/)(tests?|spec)\/|[._](test|spec)\.\w+$/.test(file);
