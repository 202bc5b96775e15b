// Prints the benchmark's figures from the kept tasks and grades.
// Usage: node bench/written-code/score.mjs PROJECT...
import { CONDITIONS, readData } from './study.mjs';

const graded = process.argv.slice(2).flatMap((project) => {
  const grades = readData(project, 'grades');
  return readData(project, 'tasks').tasks.map((task) => ({ task, ...grades[task.id] }));
});

const sum = (values) => values.reduce((total, value) => total + Number(value), 0);
const percent = (share) => `${Math.round(share * 100)}%`;
const avoidedIn = (grade) => sum(grade.traps.map(({ avoided }) => avoided));

/** The Wilson interval, at 95%. */
function intervalOf(hits, count) {
  const z = 1.96;
  const spread = z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4);
  return [-spread, spread].map((side) => percent((hits + z ** 2 / 2 + side) / (count + z ** 2))).join(' to ');
}

/** How often a fair coin gives a split at least as uneven as this one: the two-sided sign test. */
function chanceOf(wins, losses) {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const ways = Array.from({ length: Math.min(wins, losses) + 1 }, (_, k) => choose(wins + losses, k));
  return Math.min(1, (2 * sum(ways)) / 2 ** (wins + losses));
}

function splitOf(gaps) {
  const [wins, losses, ties] = [1, -1, 0].map((sign) => gaps.filter((gap) => Math.sign(gap) === sign).length);
  return `${wins} to ${losses}, ${ties} tied (p = ${chanceOf(wins, losses).toFixed(3)})`;
}

function report(title, rows) {
  if (rows.length === 0) return;
  console.log(`${title}: ${rows.length} tasks`);
  const traps = sum(rows.map(({ task }) => task.traps?.length ?? 0));
  // Tests that pass with no change at all cannot tell a right change from a wrong one.
  const tested = rows.filter(({ tests }) => tests?.failed.unchanged > 0);
  const conditions = CONDITIONS.filter((condition) => rows.every((row) => row[condition]));
  for (const condition of conditions) {
    const grades = rows.map((row) => row[condition]);
    console.log(`  ${condition}`);
    console.log(`    tool calls: ${(sum(grades.map(({ calls }) => calls)) / rows.length).toFixed(1)} a task`);
    console.log(`    cut short: ${sum(grades.map(({ cutShort }) => cutShort))}`);
    console.log(`    claims arrived: in ${grades.filter(({ rulesArrived }) => rulesArrived > 0).length} tasks`);
    if (traps > 0) {
      const avoided = sum(grades.map(avoidedIn));
      console.log(
        `    traps avoided: ${avoided} of ${traps}, ${percent(avoided / traps)} (${intervalOf(avoided, traps)})`,
      );
    }
    if (tested.length > 0) {
      const passed = tested.filter(({ tests }) => tests.failed[condition] === 0);
      console.log(`    passes the real commit's tests: ${passed.length} of ${tested.length}`);
    }
    if (condition === 'team' || !conditions.includes('team')) continue;
    console.log(`    team preferred: ${splitOf(rows.map((row) => row[condition].rank - row.team.rank))}`);
    if (traps > 0)
      console.log(
        `    team avoided more: ${splitOf(rows.map((row) => avoidedIn(row.team) - avoidedIn(row[condition])))}`,
      );
  }
}

report(
  'Requests on which a claim bears',
  graded.filter(({ task }) => task.traps),
);
report(
  'Real later changes',
  graded.filter(({ task }) => task.commit),
);
