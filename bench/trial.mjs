// Runs the real pipeline with the host's part done by hand, so that any model can play the plugin's agents.
//
//   node bench/trial.mjs start PROJECT [FLOW [WORDS]]   begin a run, and list the tasks that wait
//   node bench/trial.mjs prompt PROJECT TASK            print all that the agent of one task is given
//   node bench/trial.mjs reply PROJECT TASK < REPLY     hand in one reply, and print the answer to it
//   node bench/trial.mjs next PROJECT                   go on to the next tasks, or to the summary
//   node bench/trial.mjs since PROJECT DAY              have each agent take the fixes after a day (2025-06-30) as unread
//
// A run has `--yes`, so `start PROJECT refresh --learn` learns from fixes. A team that was just written has no unread fixes,
// so to try it on older history, use `since` first.
//
// Every prompt, reply and answer is kept under PROJECT/.agent-team/trial/.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PLUGIN = fileURLToPath(new URL('..', import.meta.url));
const SESSION = 'trial';
const [action, project, ...rest] = process.argv.slice(2);
const root = path.resolve(project ?? '.');
const kept = (name) => path.join(root, '.agent-team/trial', name);

function node(script, args, input) {
  const options = { cwd: root, input, encoding: 'utf8', maxBuffer: 1 << 26 };
  return spawnSync(process.execPath, [path.join(PLUGIN, 'scripts', script), ...args], options);
}

const eventOf = (fields) => JSON.stringify({ cwd: root, session_id: SESSION, ...fields });
const hook = (fields) => node('hook.cjs', [], eventOf(fields));

const bodyOf = (file) => fs.readFileSync(file, 'utf8').replace(/^---\n.*?\n---\n/s, '');

/** An agent's own prompt and the skills that it preloads. A name with no plugin in it is an agent of the project. */
function promptOf(agent) {
  const [name, plugin] = agent.split(':').reverse();
  const home = plugin ? PLUGIN : path.join(root, '.claude');
  const file = path.join(home, `agents/${name}.md`);
  const skills = /^skills: \[(.*)\]/m.exec(fs.readFileSync(file, 'utf8'))?.[1].split(', ') ?? [];
  return [file, ...skills.map((skill) => path.join(home, `skills/${skill}/SKILL.md`))].map(bodyOf);
}

/** Starts a subagent as the host does. The hooks choose its task, and the first line of its brief names that. */
function launch({ agent, prompt }) {
  hook({ hook_event_name: 'PreToolUse', tool_name: 'Agent', tool_input: { subagent_type: agent, prompt } });
  const identity = { agent_id: crypto.randomUUID(), agent_type: agent };
  const parts = [];
  for (;;) {
    const { stdout } = node('brief.cjs', [String(parts.length + 1)], eventOf(identity));
    if (stdout === '') break;
    parts.push(JSON.parse(stdout).hookSpecificOutput.additionalContext);
  }
  const [, task] = /agent-team task (\S+)/.exec(parts[0]);
  fs.writeFileSync(kept(`${task}.prompt.md`), [...promptOf(agent), prompt, ...parts].join('\n\n'));
  fs.writeFileSync(kept(`${task}.json`), JSON.stringify(identity));
  fs.writeFileSync(kept(`${task}.log`), '');
}

function step(...args) {
  const { status, stdout, stderr } = node('agent-team.mjs', ['run', ...args, '--json']);
  if (status !== 0) throw new Error(stderr);
  const { tell, next } = JSON.parse(stdout);
  fs.mkdirSync(kept(''), { recursive: true });
  for (const line of tell) console.log(line);
  if (next.kind === 'value') return step('next', SESSION, '--answer', 'none');
  if (next.kind !== 'tasks') return console.log(next.summary ?? next);
  next.launch.forEach(launch);
  console.log(`Waiting: ${[...next.launch, ...next.running].map(({ task }) => task).join(' ')}`);
}

function reply(task) {
  const message = fs.readFileSync(0, 'utf8');
  const identity = JSON.parse(fs.readFileSync(kept(`${task}.json`), 'utf8'));
  const { stdout, stderr } = hook({ hook_event_name: 'SubagentStop', ...identity, last_assistant_message: message });
  const answer = stderr || (stdout ? JSON.parse(stdout).reason : 'Your reply is saved.');
  fs.appendFileSync(kept(`${task}.log`), `${message}\n\n${answer}\n\n`);
  console.log(answer);
}

function since(day) {
  if (!/^\d{4}-\d\d-\d\d$/.test(day)) throw new Error('Give a day, such as 2025-06-30.');
  const folder = path.join(root, '.claude/agent-team');
  for (const name of fs.readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const file = path.join(folder, name);
    const record = JSON.parse(fs.readFileSync(file, 'utf8'));
    if (record.kind !== 'agent') continue;
    fs.writeFileSync(file, `${JSON.stringify({ ...record, learnt: { fixes: [], since: day } }, null, 2)}\n`);
  }
}

const actions = {
  start([flow = 'generate', ...words]) {
    hook({
      hook_event_name: 'UserPromptExpansion',
      command_name: `agent-team-creator:${flow}`,
      command_args: `${words.join(' ')} --yes`,
    });
    step('start', flow, SESSION);
  },
  prompt: ([task]) => console.log(fs.readFileSync(kept(`${task}.prompt.md`), 'utf8')),
  reply: ([task]) => reply(task),
  next: () => step('next', SESSION),
  since: ([day]) => since(day),
};

if (!Object.hasOwn(actions, action)) throw new Error('Use start, prompt, reply, next or since, and then the project.');
actions[action](rest);
