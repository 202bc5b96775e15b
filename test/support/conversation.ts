import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { CHECKOUT, writeFiles } from './project.js';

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
 * Plays the host's part in a run, through the real CLI and hooks but with no host, which is much quicker.
 * `think(text, turn)` answers for subagents. `answers` maps a question's id to an answer, `{words}` or the JSON to save.
 * `captures: false` and `continues: false` take away what a SubagentStop hook may lack in auto mode.
 */
export function conversation(shop, { think, answers = {}, session = 'one', captures = true, continues = true }) {
  const hook = (event) => sendHook(shop, { session_id: session, ...event });
  const self = { told: [], shown: [], asked: [], prompts: {}, replies: {}, hook, start, next, step, play };

  function call(...args) {
    const result = shop.cli('run', ...args, '--json');
    if (result.status !== 0) throw new Error(result.stderr);
    self.told.push(...result.json.tell);
    return result.json.next;
  }

  function next(...flags) {
    return call('next', session, ...flags);
  }

  function start(flow, words = '') {
    hook({ hook_event_name: 'UserPromptExpansion', command_name: `agent-team-creator:${flow}`, command_args: words });
    return call('start', flow, session);
  }

  function runSubagent({ task, agent, prompt, promptFile }) {
    const tool_input = { subagent_type: agent, prompt: prompt ?? shop.read(promptFile) };
    const delivery = hook({ hook_event_name: 'PreToolUse', tool_name: 'Agent', tool_input });
    let text = delivery.output?.hookSpecificOutput.updatedInput.prompt ?? tool_input.prompt;
    writeFiles(shop.home, { transcript: JSON.stringify({ type: 'user', message: { content: text } }) });
    for (;;) {
      self.prompts[task] = text;
      const reply = think(text, text.split('# Your reply').length - 1);
      self.replies[task] = reply;
      if (!captures) return;
      const transcript = path.join(shop.home, 'transcript');
      const stop = hook({
        hook_event_name: 'SubagentStop',
        agent_transcript_path: transcript,
        last_assistant_message: reply,
      });
      if (stop.status !== 2 || !continues || stop.stderr.includes('the one word')) return;
      text += `\n\n# Your reply\n\n${reply}\n\n${stop.stderr}`;
    }
  }

  function step(need) {
    if (need.kind === 'tasks') {
      for (const launch of need.launch) runSubagent(launch);
      const tasks = [...need.launch, ...need.save];
      for (const { task, replyFile } of tasks) if (replyFile) shop.write({ [replyFile]: self.replies[task] });
      return next('--returned', tasks.map(({ task }) => task).join(','));
    }
    self.asked.push(need.instruction ?? need.choice.question);
    if (need.kind === 'value') return next('--answer', answers[need.id] ?? 'none');
    if (need.kind === 'file') {
      shop.write({ [need.file]: answers[path.basename(need.file).replace(/-\d\.json$/, '')] });
      return next();
    }
    self.shown.push(need.choice.show);
    const answer = answers[need.choice.id] ?? Object.keys(need.choice.options)[0];
    if (typeof answer === 'string') return next('--answer', answer);
    shop.write({ [need.file]: answer.words });
    return next();
  }

  /** Gives the closing summary, or the first step at which `until` holds. */
  function play(flow, words = '', until = () => false) {
    let need = start(flow, words);
    for (let steps = 0; need.kind !== 'over' && !until(need); steps++) {
      if (steps > 40) throw new Error(`The run does not end: ${JSON.stringify(need)}`);
      need = step(need);
    }
    return need.summary ?? need;
  }

  return self;
}
