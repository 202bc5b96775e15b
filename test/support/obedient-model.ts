import { agentCall, toolCall } from './scripted-model.js';

// A main conversation that knows no flow: it does what the CLI last printed, going only by what the host sent it.

const MAX_TURNS = 80;
const START = /^\s*(node ".*" run start .*)$/m;
const FIRST_STEP = /The first step of \S+:\n\n([\s\S]*?(?:--answer ANSWER|The run is over))/;
const NEXT = /^node ".*" run next [\w-]+/m;

const isCliCall = ({ name, input }) => name === 'Bash' && /agent-team\.mjs" run /.test(input.command);
const bash = (command) => toolCall('Bash', { command });
const write = (file_path, content) => toolCall('Write', { file_path, content });
const withoutShown = (printed) => printed.replace(/<show>[\s\S]*?<\/show>/g, '');

/** All that the CLI printed in a run of the host, one text a step. */
export const printedIn = (run) => run.main.calls.filter(isCliCall).map((call) => call.result);

/**
 * - `think(text, turn)` answers for subagents.
 * - `answer(printed)` stands in for AskUserQuestion, which `-p` lacks, and gives an option or `{words}`. By default it takes the first option.
 *   With `answer: null` the model asks in text, and takes the answer from the prompt of a resumed run.
 * - `value(printed)` gives a VALUE. Without one, the model names those of its MCP tools that the CLI asks after.
 * - `collect(printed, calls)` gives the next tool calls to make, and at last the JSON to save. `calls` are those made since the step was printed.
 */
export function obedientModel({ think, answer = firstOption, value = () => undefined, collect = () => ({}) } = {}) {
  return async (request) => {
    if (request.agentId) {
      const reply = await think(request.text, request.turn);
      return typeof reply === 'string' ? reply : JSON.stringify(reply);
    }
    if (request.turn > MAX_TURNS) throw new Error(`The run does not end:\n${request.latest}`);
    const start = START.exec(request.latest);
    const first = FIRST_STEP.exec(request.latest)?.[1];
    if (first && !NEXT.test(first)) return first;
    if (first)
      return putQuestion(
        { request, printed: first, orders: withoutShown(first), next: NEXT.exec(first)[0], since: [] },
        answer,
      );
    if (start) return bash(start[1].replace(/TOOLS$/, () => mcpToolsNamed({ request, orders: commandText(request) })));
    const at = request.calls.findLastIndex(isCliCall);
    if (at < 0) throw new Error(`The conversation holds no command to obey:\n${request.latest}`);
    const { result: printed, isError } = request.calls[at];
    if (printed.startsWith('Command was moved to the background'))
      return bash(NEXT.exec(request.calls[at].input.command)[0]);
    const orders = withoutShown(printed);
    const next = NEXT.exec(orders)?.[0];
    if (isError || !next) return printed;
    const step = { request, printed, orders, next, since: request.calls.slice(at + 1) };
    if (orders.includes(`${next} --wait`)) return startAndWait(step);
    if (orders.startsWith('The subagents have ended')) return bash(next);
    if (orders.includes('--returned TASKS')) return tendTasks(step);
    if (orders.includes('--answer ANSWER')) return putQuestion(step, answer);
    if (orders.includes('--answer VALUE')) return bash(`${next} --answer ${value(printed) ?? mcpToolsNamed(step)}`);
    return saveFile(step, collect);
  };
}

const optionsIn = (printed) =>
  [
    ...withoutShown(printed)
      .split('Ask the user:')[1]
      .matchAll(/^- ([\w.,:-]+): /gm),
  ].map(([, key]) => key);
const firstOption = (printed) => optionsIn(printed)[0];
const fileIn = (orders) => /with the Write tool to: (.*)/.exec(orders)[1];

function mcpToolsNamed({ request, orders }) {
  const names = new Set([...request.tools, ...(request.text.match(/^mcp__[\w-]+$/gm) ?? [])]);
  return (
    [...names].filter((name) => name.startsWith('mcp__') && orders.includes(name.split('__').at(-1))).join(',') ||
    'none'
  );
}

const commandText = ({ latest }) => /For TOOLS.*/.exec(latest)[0];

function putQuestion({ request, printed, orders, next, since }, answer) {
  if (since.length > 0) return bash(next);
  if (!answer && request.latest.includes('--answer ANSWER')) return printed;
  const typed = request.messages
    .findLast(({ role }) => role === 'user')
    .text.split('</system-reminder>')
    .at(-1)
    .trim();
  const given = answer ? answer(printed) : optionsIn(printed).includes(typed) ? typed : { words: typed };
  return typeof given === 'string' ? bash(`${next} --answer ${given}`) : write(fileIn(orders), given.words);
}

function saveFile({ request, printed, orders, next, since }, collect) {
  const outcome = orders.includes('{"words":') ? { words: wordsTyped(request) } : collect(printed, since);
  return [outcome].flat()[0]?.type === 'tool_use'
    ? outcome
    : [write(fileIn(orders), JSON.stringify(outcome)), bash(next)];
}

function wordsTyped(request) {
  return [...request.text.matchAll(/<command-args>([\s\S]*?)<\/command-args>/g)].at(-1)?.[1] ?? '';
}

function startAndWait({ orders, next }) {
  const calls = orders.matchAll(/^- call \d+\n {2}subagent_type: (.*)\n {2}description: (.*)\n {2}prompt: (.*)/gm);
  return [
    ...[...calls].map(([, agent, description, prompt]) => agentCall(agent, prompt, description)),
    toolCall('Bash', { command: `${next} --wait`, timeout: 600_000 }),
  ];
}

function launchesIn(orders) {
  return [...orders.matchAll(/^- task: (.*)\n((?: {2}.*\n?)+)/gm)].map(([, task, fields]) => ({
    task,
    agent: /subagent_type: (.*)/.exec(fields)[1],
    description: /description: (.*)/.exec(fields)[1],
    promptFile: /which you Read: (.*)/.exec(fields)?.[1],
    replyFile: /whole reply to: (.*)/.exec(fields)?.[1],
  }));
}

/** A task's latest reply, exactly as the host shows it. Undefined while its subagent runs. */
function replyOf({ calls, text }, task) {
  const launch = calls.findLast(
    ({ name, input }) => name === 'Agent' && input.prompt.includes(`agent-team task ${task} attempt`),
  );
  if (!launch) throw new Error(`${task} was never launched.`);
  if (launch.isError) return launch.result;
  if (!launch.result.startsWith('Async agent launched'))
    return /report follows:\n([\s\S]*)\nagentId:/.exec(launch.result)[1];
  const notice = new RegExp(`<tool-use-id>${launch.id}</tool-use-id>[\\s\\S]*?</task-notification>`).exec(text)?.[0];
  return notice && (/<result>([\s\S]*)<\/result>/.exec(notice)?.[1] ?? notice);
}

function tendTasks({ request, orders, next, since }) {
  const done = (name, file) => since.find((call) => call.name === name && (!file || call.input.file_path === file));
  const launches = launchesIn(orders);
  const unread = launches.filter(({ promptFile }) => promptFile && !done('Read', promptFile));
  if (unread.length > 0) return unread.map(({ promptFile }) => toolCall('Read', { file_path: promptFile }));
  if (launches.length > 0 && !done('Agent')) {
    const textOf = (file) => done('Read', file).result.replace(/^ *\d+\t/gm, '');
    return launches.map(({ agent, promptFile, description }) => agentCall(agent, textOf(promptFile), description));
  }
  const uncaptured = [...orders.matchAll(/^The reply of (\S+) was not captured.* to: (.*)/gm)].map(
    ([, task, replyFile]) => ({ task, replyFile }),
  );
  const everLaunched = request.calls.filter(isCliCall).flatMap(({ result }) => launchesIn(withoutShown(result)));
  const running = (/not yet returned: (.*)\./.exec(orders)?.[1].split(', ') ?? []).map((name) =>
    everLaunched.findLast(({ task }) => task === name),
  );
  const returned = [...launches, ...uncaptured, ...running].filter(({ task }) => replyOf(request, task) !== undefined);
  if (returned.length === 0) return 'Waiting for the subagents.';
  const unsaved = returned.filter(({ replyFile }) => replyFile && !done('Write', replyFile));
  if (unsaved.length > 0) return unsaved.map(({ task, replyFile }) => write(replyFile, replyOf(request, task)));
  return bash(`${next} --returned ${returned.map(({ task }) => task).join(',')}`);
}
