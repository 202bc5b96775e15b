import { nextCommand } from '../run/command-line.js';
import type { Driver } from '../run/driver.js';
import { splitFlags, YES } from '../run/flags.js';
import { instructionsFor } from '../run/instructions.js';
import { PLUGIN } from '../run/protocol.js';
import type { HookAnswer, HookEvent } from './event.js';

/** The host cuts a hook's context at 10,000 characters. */
const MAX_CONTEXT_CHARACTERS = 9500;

/** The user typed a command, or the model called it through the Skill tool. The words come this way so that they never pass through a shell. */
export async function answerCommandStart(event: HookEvent, root: string, driver: Driver): Promise<HookAnswer> {
  const isTyped = event.hook_event_name === 'UserPromptExpansion';
  const command = String(isTyped ? event.command_name : event.tool_input?.skill);
  const flow = command.replace(/^\//, '').replace(`${PLUGIN}:`, '');
  // Only the user can waive a question.
  const words = isTyped ? (event.command_args ?? '') : splitFlags(String(event.tool_input?.args ?? ''), [YES]).words;
  driver.noteWords(flow, words);
  // For `remember`, the hook takes the first step, which saves a request. A step that would write is left to a tool call, which the host reviews.
  if (flow !== 'remember' || splitFlags(words, [YES]).flags.length > 0) return {};
  const step = await driver.start(flow).finally(() => driver.noteWords(flow, words));
  const first = instructionsFor(step, { root, next: nextCommand(event.session_id) });
  if (first.length > MAX_CONTEXT_CHARACTERS) return {};
  const additionalContext = `The first step of /${PLUGIN}:remember:\n\n${first}`;
  return { output: { hookSpecificOutput: { hookEventName: event.hook_event_name, additionalContext } } };
}
