import { readFileSync } from 'node:fs';
import { nextCommand } from '../pipeline/engine/command-line.js';
import { Driver } from '../pipeline/engine/driver.js';
import { findTicket, isSessionId, PLUGIN } from '../pipeline/engine/protocol.js';
import { findState } from '../pipeline/engine/state.js';
import { FLOWS } from '../pipeline/flows/index.js';
import { findRoot } from '../repo/root.js';
import { isPipelineCall } from './approval.js';
import type { HookAnswer, HookEvent } from './event.js';

const beforeTool = (decision: object): HookAnswer => ({
  output: { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } },
});

/** Carries the user's words, briefs and replies past the main conversation, and approves the pipeline's own calls. */
export async function answerPipelineHook(event: HookEvent): Promise<HookAnswer> {
  if (!isSessionId(event.session_id)) return {};
  const root = findRoot(event.cwd);
  const driver = new Driver(FLOWS, root, event.session_id);
  if (event.hook_event_name === 'UserPromptExpansion') {
    driver.noteWords(event.command_name?.replace(`${PLUGIN}:`, '') ?? '', event.command_args ?? '');
    return {};
  }
  if (event.hook_event_name === 'SubagentStop') {
    const ticket = findTicket(firstPrompt(event.agent_transcript_path));
    const reply = event.last_assistant_message;
    return { feedback: ticket && reply ? await driver.capture(ticket, reply) : undefined };
  }
  if (event.tool_name === 'Agent' && event.agent_id === undefined) {
    const ticket = findTicket(String(event.tool_input?.prompt));
    const prompt = ticket && (await driver.deliver(ticket, String(event.tool_input?.subagent_type)));
    return prompt ? beforeTool({ updatedInput: { ...event.tool_input, prompt } }) : {};
  }
  if (isPipelineCall(event, root, nextCommand(event.session_id)) && findState(root, event.session_id)) {
    return beforeTool({ permissionDecision: 'allow', permissionDecisionReason: `A step of the open ${PLUGIN} run.` });
  }
  return {};
}

/** The reply cannot be trusted to name its task, as it may be malformed; the prompt can. */
function firstPrompt(transcript: string | undefined): string {
  if (transcript === undefined) return '';
  const rows = readFileSync(transcript, 'utf8').split('\n', 20);
  const row = rows.find((line) => line.includes('agent-team task '));
  return row ? JSON.stringify(JSON.parse(row).message?.content ?? '') : '';
}
