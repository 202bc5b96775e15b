// Runs a real commit's test files against each writer's change, and keeps how many fail of those that pass with the real change.
// Usage: node bench/written-code/run-tests.mjs STUDY PROJECT 'COMMAND'
// The command runs in a scratch copy, with the test files as "$@", and must write a JUnit report to junit.xml.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { CONDITIONS, changeOf, git, isTest, linesOf, readData, runFolder, writeData } from './study.mjs';

const [study, project, command] = process.argv.slice(2);
const copy = path.resolve(study, 'tests', project);
if (!fs.existsSync(copy)) git('.', 'clone', '--quiet', '--shared', path.resolve(study, 'history', project), copy);

const parser = new XMLParser({ ignoreAttributes: false, isArray: (tag) => ['testsuite', 'testcase'].includes(tag) });

/** Puts a change on the commit's parent and the commit's own tests over it, and returns the tests that pass. */
function passingWith(commit, change) {
  git(copy, 'checkout', '--quiet', '--force', `${commit}^`);
  git(copy, 'clean', '--quiet', '--force', '-d');
  execFileSync('git', ['-C', copy, 'apply', '--allow-empty', '--whitespace=nowarn'], { input: change });
  const files = linesOf(git(copy, 'show', '--format=', '--name-only', '--diff-filter=d', commit)).filter(isTest);
  git(copy, 'checkout', '--quiet', commit, '--', ...files);
  spawnSync('bash', ['-c', command, 'tests', ...files], { cwd: copy, stdio: 'ignore' });
  const { testsuite } = parser.parse(fs.readFileSync(path.join(copy, 'junit.xml'))).testsuites;
  return testsuite
    .flatMap(({ testcase = [] }) => testcase)
    .filter((test) => !['failure', 'error', 'skipped'].some((outcome) => outcome in test))
    .map((test) => `${test['@_classname']} ${test['@_name']}`);
}

for (const task of readData(project, 'tasks').tasks.filter(({ commit }) => commit)) {
  const wanted = passingWith(task.commit, git(copy, 'show', '--format=', '--binary', task.commit));
  function failuresWith(change) {
    const passing = new Set(passingWith(task.commit, change));
    return wanted.filter((test) => !passing.has(test)).length;
  }
  const failed = { unchanged: failuresWith('') };
  for (const condition of CONDITIONS) failed[condition] = failuresWith(changeOf(runFolder(study, task, condition)));
  const grades = readData(project, 'grades');
  grades[task.id] = { ...grades[task.id], tests: { count: wanted.length, failed } };
  writeData(project, 'grades', grades);
  console.log(task.id, wanted.length, failed);
}
