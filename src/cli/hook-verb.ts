import { readFileSync } from 'node:fs';
import type { HookEvent } from '../hooks/event.js';
import type { Verb } from '../terminal/verb.js';

const hook: Verb = async () => {
  const event: HookEvent = JSON.parse(readFileSync(0, 'utf8'));
  // The start of a conversation should not wait for the pipeline to load.
  const answer =
    event.hook_event_name === 'SessionStart'
      ? (await import('../hooks/session-start.js')).answerSessionStart
      : (await import('../hooks/run-hooks.js')).answerPipelineHook;
  return { json: await answer(event), text: '' };
};

export default hook;
