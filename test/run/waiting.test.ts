import { expect, test } from 'vitest';
import { findState, newState, saveState } from '../../src/run/state.js';
import { waitForSubagents } from '../../src/run/waiting.js';
import { project } from '../support/project.js';

const TASK = { agent: 'a', title: 'Draft', brief: '', attempt: 1, rounds: 0, retries: 0, exchanges: [] };

/** Waits on a clock that shows these seconds in turn. Each task is done from its second in `ends` on. */
async function wait(seconds, ends, status = 'running') {
  const { root } = project({}, { git: false });
  let now = 0;
  const clock = () => {
    now = seconds.shift();
    const tasks = ends.map((end, index) => [index, { ...TASK, status: now >= end ? 'done' : status }]);
    saveState(root, 'one', { ...newState('generate', ''), tasks: Object.fromEntries(tasks) });
    expect(findState(root, 'one')).toBeDefined();
    return now * 1000;
  };
  return { mayGoOn: await waitForSubagents(root, 'one', clock), at: now };
}

test.each([
  ['goes on to the next step when all end early', [0, 10, 20, 30], [10, 20], { mayGoOn: true, at: 20 }],
  ['ends before the host would move it, when one has ended', [0, 10, 45, 70], [10, 70], { mayGoOn: false, at: 45 }],
  ['lasts while none has ended, then returns at once', [0, 45, 200, 300], [200, 200], { mayGoOn: false, at: 200 }],
  ['ends before the limit of the Bash tool', [0, 539, 540, 600], [600], { mayGoOn: false, at: 540 }],
])('a wait %s', async (_, seconds, ends, outcome) => {
  expect(await wait(seconds, ends)).toEqual(outcome);
});

test('a wait gives up on an Agent call that started no subagent', async () => {
  expect(await wait([0, 14, 15, 20], [600], 'called')).toEqual({ mayGoOn: true, at: 15 });
});
