// Does an agent's prompt help a model to find the files that a later commit changed?
//
//   node bench/usefulness.mjs prepare OUT CHECKOUT@LATER_COMMIT...   pick tasks, and write two prompts for each
//   node bench/usefulness.mjs look OUT RUN TOOL ARGUMENT...          the model's only tools; every call is counted
//   node bench/usefulness.mjs plan OUT RUN FILE...                   hand in the files that it would change or add
//   node bench/usefulness.mjs score OUT
//
// A checkout holds a team that was made at its HEAD. A run is TASK-with or TASK-without, and its prompt is OUT/RUN.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const TASKS_A_PROJECT = 3;
const [FEWEST_FILES, MOST_FILES] = [3, 15];
const ROUTINE =
  /^(chore|build|ci|docs?|style|tests?|refactor)\b|\b(bump|release|translat\w+|merge|revert|typo|lint|upgrade|dependenc\w+|wip)\b/i;
const NOT_PLANNED = /lock\b|\.sum$|\.(png|svg|webp|po|xlf)$|CHANGELOG|(^|\/)(locales?|langs?|translations)\/(?!en\b)/;
const CLI = fileURLToPath(new URL('../scripts/agent-team.mjs', import.meta.url));

const [action, out = '.', ...rest] = process.argv.slice(2);
const kept = (name) => path.join(out, name);
const run = (program, ...args) => spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28 }).stdout;
const git = (root, ...args) => run('git', '-C', root, ...args);
const linesOf = (text) => text.split('\n').filter(Boolean);
const readTasks = () => JSON.parse(fs.readFileSync(kept('tasks.json'), 'utf8'));

/** The oldest later commits of a fitting size, with a subject of five words or more that routes to a specialist. */
function pickTasks(root, tip) {
  const specialists = JSON.parse(run('node', CLI, '-C', root, 'roster', '--json')).agents.filter(
    ({ role }) => role === 'specialist',
  );
  const head = git(root, 'rev-parse', 'HEAD').trim();
  const tasks = [];
  for (const hash of linesOf(git(root, 'rev-list', '--reverse', '--no-merges', '--ancestry-path', `${head}..${tip}`))) {
    const subject = git(root, 'log', '-1', '--format=%s', hash).trim();
    const changes = linesOf(git(root, 'show', '--format=', '--name-status', '--no-renames', hash)).map((line) =>
      line.split('\t'),
    );
    const files = changes
      .filter(([, file]) => !NOT_PLANNED.test(file))
      .map(([status, file]) => ({ file, isNew: status === 'A' }));
    if (
      ROUTINE.test(subject) ||
      subject.split(' ').length < 5 ||
      files.length < FEWEST_FILES ||
      files.length > MOST_FILES
    )
      continue;
    const [routed] = JSON.parse(run('node', CLI, '-C', root, 'route', '--json', '--', subject)).agents;
    const agent = specialists.find(({ name }) => name === routed?.name);
    if (agent)
      tasks.push({ id: `${path.basename(root)}${tasks.length + 1}`, root, hash, subject, agent: agent.file, files });
    if (tasks.length === TASKS_A_PROJECT) break;
  }
  return tasks;
}

function promptFor({ root, hash, subject, agent }, withAgent) {
  const instructions = ['CLAUDE.md', 'AGENTS.md'].map((file) => git(root, 'show', `${hash}^:${file}`)).filter(Boolean);
  const knowledge = fs.readFileSync(path.join(root, agent), 'utf8').replace(/^---\n.*?\n---\n/s, '');
  const task = `# Task\n\n${subject}\n\nPlan this change as a maintainer would make it, tests and docs included. Change nothing: name every file that you would change or add.`;
  return [
    ...(withAgent ? [knowledge] : []),
    ...instructions.map((text) => `# The project's instructions\n\n${text}`),
    task,
  ].join('\n\n');
}

function look(id, tool, first = '.', second, third) {
  const { root, hash } = readTasks().find((task) => id.startsWith(`${task.id}-`));
  const parent = `${hash}^`;
  const isPast = (commit) => spawnSync('git', ['-C', root, 'merge-base', '--is-ancestor', commit, parent]).status === 0;
  const tools = {
    list: () => git(root, 'ls-tree', '-r', '--name-only', parent, '--', first),
    grep: () => git(root, 'grep', '-nIiE', '-e', first, parent, '--', second ?? '.').replaceAll(`${parent}:`, ''),
    read: () =>
      git(root, 'show', `${parent}:${first}`)
        .split('\n')
        .slice(Number(second ?? 1) - 1, third && Number(third))
        .join('\n'),
    log: () => git(root, 'log', '-20', '--format=%h %s', parent, '--', first),
    show: () => (isPast(first) ? git(root, 'show', '--format=%s', '--stat=200', '-p', first) : 'No such commit.'),
  };
  const text = tools[tool]()
    .replace(/^(.{300}).+$/gm, '$1')
    .slice(0, 16_000);
  fs.appendFileSync(kept(`${id}.calls`), `${JSON.stringify({ tool, first, characters: text.length })}\n`);
  console.log(text || 'Nothing found.');
}

/** A new file's name cannot be guessed, so any new file in the same folder counts for it. */
function outcomeOf({ id, root, hash, files }, arm) {
  const planned = linesOf(fs.readFileSync(kept(`${id}-${arm}.plan`), 'utf8')).filter((file) => !NOT_PLANNED.test(file));
  const existing = new Set(linesOf(git(root, 'ls-tree', '-r', '--name-only', `${hash}^`)));
  const unused = new Set(planned);
  const found = files.filter(({ file, isNew }) =>
    unused.delete(
      [...unused].find(
        (each) => each === file || (isNew && !existing.has(each) && path.dirname(each) === path.dirname(file)),
      ),
    ),
  );
  const calls = linesOf(fs.readFileSync(kept(`${id}-${arm}.calls`), { encoding: 'utf8', flag: 'a+' }));
  return {
    recall: found.length / files.length,
    precision: found.length / Math.max(1, planned.length),
    calls: calls.length,
  };
}

function score() {
  const outcomes = readTasks().map((task) => ({
    task,
    with: outcomeOf(task, 'with'),
    without: outcomeOf(task, 'without'),
  }));
  for (const { task, ...arms } of outcomes) {
    const both = (key) => `${arms.with[key].toFixed(2)} / ${arms.without[key].toFixed(2)}`;
    console.log(
      `${task.id} ${task.hash.slice(0, 9)} ${task.files.length} files: recall ${both('recall')}, calls ${both('calls')}`,
    );
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  for (const key of ['recall', 'precision', 'calls']) {
    const gaps = outcomes.map((outcome) => outcome.with[key] - outcome.without[key]);
    const error = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / (gaps.length - 1));
    const [withAgent, without] = ['with', 'without'].map((arm) =>
      mean(outcomes.map((outcome) => outcome[arm][key])).toFixed(2),
    );
    const [up, down] = [1, -1].map((sign) => gaps.filter((gap) => Math.sign(gap) === sign).length);
    console.log(
      `${key}: with ${withAgent}, without ${without}, standard error of the gap ${error.toFixed(2)}; higher in ${up}, lower in ${down}`,
    );
  }
}

const actions = {
  prepare() {
    const tasks = rest.flatMap((given) => pickTasks(path.resolve(given.split('@')[0]), given.split('@')[1]));
    fs.mkdirSync(out, { recursive: true });
    fs.writeFileSync(kept('tasks.json'), JSON.stringify(tasks, null, 2));
    for (const task of tasks) {
      for (const arm of ['with', 'without'])
        fs.writeFileSync(kept(`${task.id}-${arm}.md`), promptFor(task, arm === 'with'));
      console.log(`${task.id} (${task.agent}): ${task.subject}`);
    }
  },
  look: () => look(...rest),
  plan: () => fs.writeFileSync(kept(`${rest[0]}.plan`), rest.slice(1).join('\n')),
  score,
};

if (!Object.hasOwn(actions, action))
  throw new Error('Use prepare, look, plan or score, and then the folder of the runs.');
actions[action]();
