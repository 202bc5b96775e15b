import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { instructionsFor } from '../../src/run/instructions.js';
import { answerHooks } from './in-process.js';
import { CHECKOUT } from './project.js';
import { briefIn, fireHooks } from './shipped-hooks.js';

/** Sends one event through the real hook bundle. */
export function sendHook(shop, event, script = 'hook.cjs') {
  const input = typeof event === 'string' ? event : JSON.stringify({ cwd: shop.root, ...event });
  const gate = path.join(CHECKOUT, 'scripts', script);
  const { status, stdout, stderr } = spawnSync(process.execPath, [gate], {
    input,
    cwd: shop.root,
    env: shop.env,
    encoding: 'utf8',
  });
  return { status, stderr, output: stdout ? JSON.parse(stdout) : undefined };
}

/**
 * Plays the host's part in a run. The CLI and the hooks run in this process, or with `spawns: true` as the host starts them.
 * `think(text, turn)` answers for subagents. `answers` maps a question's id to an answer, `{words}` or the JSON to save.
 * `collect(need)` gives the JSON to save where `answers` has none.
 * `captures: false` loses the SubagentStop event, and with `continues: false` a subagent ends although a hook answered it.
 */
export function conversation(shop, options) {
  const {
    think,
    answers = {},
    collect = () => undefined,
    session = 'one',
    captures = true,
    continues = true,
  } = options;
  const { isAutoMode = false, handsBack = isAutoMode, spawns = false } = options;
  const self = {
    printed: [],
    told: [],
    shown: [],
    asked: [],
    choices: [],
    prompts: {},
    replies: {},
    started: [],
    hookOutputs: [],
  };
  Object.assign(self, { hook, start, next, step, play, goOn, startSubagent });
  let need: unknown;

  async function hook(event) {
    const outcomes = await (spawns ? fireHooks : answerHooks)(shop, {
      session_id: session,
      permission_mode: isAutoMode ? 'auto' : 'default',
      ...event,
    });
    self.hookOutputs.push(...outcomes);
    return outcomes;
  }

  async function call(...args) {
    const result = await (spawns ? shop.spawnCli : shop.cli)('run', ...args, '--json');
    if (result.status !== 0) throw new Error(result.stderr);
    self.told.push(...result.json.tell);
    self.printed.push(instructionsFor(result.json, { root: shop.root, next: 'next' }));
    need = result.json.next;
    return need;
  }

  function next(...flags) {
    return call('next', session, ...flags);
  }

  async function start(flow, words = '') {
    await hook({
      hook_event_name: 'UserPromptExpansion',
      command_name: `agent-team-creator:${flow}`,
      command_args: words,
    });
    return call('start', flow, session);
  }

  async function callAgent({ agent, prompt, promptFile }) {
    const tool_input = { subagent_type: agent, prompt: prompt ?? shop.read(promptFile) };
    await hook({ hook_event_name: 'PreToolUse', tool_name: 'Agent', tool_input });
  }

  /** Gives the fields by which hooks know the new subagent, and the brief that they gave it. */
  async function startSubagent(agent) {
    const identity = { agent_id: crypto.randomUUID(), agent_type: agent };
    const parts = await hook({ hook_event_name: 'SubagentStart', ...identity });
    return { identity, brief: briefIn(parts.map(({ output }) => output.hookSpecificOutput.additionalContext).join()) };
  }

  /** Passes a reply to the hooks, and gives what they answer. */
  async function send(identity, reply) {
    if (!handsBack) {
      const [stop] = await hook({ hook_event_name: 'SubagentStop', ...identity, last_assistant_message: reply });
      return stop?.status === 2 ? stop.stderr : stop?.output?.reason;
    }
    const handback = { tool_name: 'SubagentHandback', tool_input: { message: reply } };
    const [denial] = await hook({ hook_event_name: 'PreToolUse', ...identity, ...handback });
    return denial?.output.hookSpecificOutput.permissionDecisionReason;
  }

  async function runSubagent({ identity, brief }) {
    const task = /agent-team task ([\w-]+)/.exec(brief)[1];
    const subagent = { task, brief, denials: 0 };
    self.started.push(subagent);
    for (let text = brief; ; subagent.denials++) {
      self.prompts[task] = text;
      const reply = think(text, text.split('# Your reply').length - 1);
      self.replies[task] = reply;
      const answer = captures && (await send(identity, reply));
      if (!answer || !continues) break;
      text += `\n\n# Your reply\n\n${reply}\n\n${answer}`;
    }
    if (handsBack) await hook({ hook_event_name: 'SubagentStop', ...identity, last_assistant_message: 'Sent.' });
  }

  async function step(need) {
    if (need.kind === 'tasks') {
      for (const launch of need.launch) await callAgent(launch);
      const subagents = [];
      for (const { agent, promptFile } of need.launch.toReversed())
        subagents.push({ ...(await startSubagent(agent)), ...(promptFile && { brief: shop.read(promptFile) }) });
      for (const subagent of subagents) await runSubagent(subagent);
      if (need.launch.some(({ prompt }) => prompt))
        return captures && continues
          ? next('--wait')
          : next('--returned', subagents.map(({ identity }) => identity.agent_id).join());
      const tasks = [...need.launch, ...need.save];
      for (const { task, replyFile } of tasks) if (replyFile) shop.write({ [replyFile]: self.replies[task] });
      return next('--returned', tasks.map(({ task }) => task).join(','));
    }
    self.asked.push(need.instruction ?? need.choice.question);
    if (need.kind === 'value') return next('--answer', answers[need.id] ?? 'none');
    if (need.kind === 'file') {
      shop.write({ [need.file]: answers[path.basename(need.file).replace(/-\d\.json$/, '')] ?? collect(need) });
      return next();
    }
    self.choices.push(need.choice.id);
    self.shown.push(need.choice.show);
    const answer = answers[need.choice.id] ?? Object.keys(need.choice.options)[0];
    if (typeof answer === 'string') return next('--answer', answer);
    shop.write({ [need.file]: answer.words });
    return next();
  }

  /** Gives the closing summary, or the first step at which `until` holds. */
  async function goOn(until = () => false) {
    for (let steps = 0; need.kind !== 'over' && !until(need); steps++) {
      if (steps > 40) throw new Error(`The run does not end: ${JSON.stringify(need)}`);
      await step(need);
    }
    return need.summary ?? need;
  }

  async function play(flow, words = '', until = undefined) {
    await start(flow, words);
    return goOn(until);
  }

  return self;
}
