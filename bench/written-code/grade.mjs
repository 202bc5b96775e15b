// Shows a grader the changes for one task under letters, and keeps the grades. The traps are shown only once the ranks are in,
// so that they cannot sway the preference.
//
//   node bench/written-code/grade.mjs STUDY PROJECT TASK show           the request and the changes
//   node bench/written-code/grade.mjs STUDY PROJECT TASK rank < JSON    {"A": {"rank": 1, "cutShort": false, "reason": "..."}, ...}
//   node bench/written-code/grade.mjs STUDY PROJECT TASK traps < JSON   {"A": [{"avoided": true, "reason": "..."}, ...], ...}
import fs from 'node:fs';
import { CONDITIONS, changeOf, dataFile, linesOf, readData, runFolder, runName, writeData } from './study.mjs';

const [study, project, id, action] = process.argv.slice(2);
const task = readData(project, 'tasks').tasks.find((each) => each.id === id);
if (!task) throw new Error(`${dataFile(project, 'tasks')} has no task ${id}.`);

const entries = CONDITIONS.filter((condition) => fs.existsSync(runFolder(study, task, condition)))
  .sort((a, b) => runName(task, a).localeCompare(runName(task, b)))
  .map((condition, index) => ({ condition, letter: 'ABC'[index], run: runFolder(study, task, condition) }));

function keep(gradeOf) {
  const given = JSON.parse(fs.readFileSync(0, 'utf8'));
  const grades = fs.existsSync(dataFile(project, 'grades')) ? readData(project, 'grades') : {};
  grades[id] ??= {};
  for (const { condition, letter, run } of entries) {
    if (!given[letter]) throw new Error(`Change ${letter} has no grade.`);
    grades[id][condition] = { ...grades[id][condition], ...gradeOf(given[letter], run) };
  }
  writeData(project, 'grades', grades);
}

function effortOf(run) {
  const calls = linesOf(fs.readFileSync(`${run}/calls.jsonl`, 'utf8')).map((line) => JSON.parse(line));
  return { calls: calls.length, rulesArrived: new Set(calls.flatMap(({ rules }) => rules)).size };
}

const actions = {
  show() {
    console.log(`# Request\n\n${task.request}`);
    if (task.commit) console.log(`\nThe changes start from ${task.commit}^.`);
    for (const { letter, run } of entries) console.log(`\n# Change ${letter}\n\n${changeOf(run)}`);
  },
  rank() {
    keep(({ rank, cutShort, reason }, run) => ({ rank, cutShort, reason, ...effortOf(run) }));
    console.log('The ranks are kept.');
    for (const [index, { trap }] of (task.traps ?? []).entries()) console.log(`Trap ${index + 1}: ${trap}`);
  },
  traps() {
    keep((traps) => {
      if (traps.length !== task.traps.length) throw new Error('Give each change one verdict for each trap.');
      return { traps };
    });
    console.log('The verdicts are kept.');
  },
};

if (!Object.hasOwn(actions, action)) throw new Error('Use show, rank or traps, after the study, project and task.');
actions[action]();
