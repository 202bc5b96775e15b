import { FLOWS } from '../cli/flow-table.js';
import { findRoot } from '../repo/root.js';
import { nextCommand } from '../run/command-line.js';
import { Driver } from '../run/driver.js';
import { isPluginAgent, isSessionId, isTaskPrompt, PLUGIN } from '../run/protocol.js';
import { findState } from '../run/state.js';
import { isPipelineCall } from './approval.js';
import { answerCommandStart } from './command-start.js';
import type { HookAnswer, HookEvent } from './event.js';
import { noteTeammate } from './teammates.js';

const decision = (permissionDecision: 'allow' | 'deny', permissionDecisionReason: string): HookAnswer => ({
  output: { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason } },
});

/** Tells a run what the user typed, which subagents start, and what they reply. It never changes a tool call. */
export async function answerPipelineHook(event: HookEvent): Promise<HookAnswer> {
  if (!isSessionId(event.session_id)) return {};
  const root = findRoot(event.cwd);
  const driver = new Driver(FLOWS, root, event.session_id);
  if (event.hook_event_name === 'UserPromptExpansion' || event.tool_name === 'Skill')
    return answerCommandStart(event, root, driver);
  if (event.tool_name === 'Agent') return answerAgentCall(event, root, driver);
  if (event.agent_id !== undefined) return answerSubagent(event, event.agent_id, driver);
  if (isPipelineCall(event, root, nextCommand(event.session_id)) && findState(root, event.session_id)) {
    return decision('allow', `A step of the open ${PLUGIN} run.`);
  }
  return {};
}

async function answerAgentCall(event: HookEvent, root: string, driver: Driver): Promise<HookAnswer> {
  const { prompt, name, subagent_type: agent } = event.tool_input ?? {};
  const isForTask = isTaskPrompt(prompt);
  if (!isForTask) await noteTeammate(root, event);
  if (event.hook_event_name !== 'PreToolUse' || event.agent_id !== undefined) return {};
  if (isForTask && name && process.env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS) {
    return decision('deny', 'A name makes this agent a teammate, which gets no brief. Start it again with no name.');
  }
  await driver.noteCall(String(agent), isForTask);
  return {};
}

async function answerSubagent(event: HookEvent, id: string, driver: Driver): Promise<HookAnswer> {
  if (event.hook_event_name === 'StopFailure') await driver.hear(id, { kind: 'failure' });
  if (event.tool_name === 'SubagentHandback') {
    const message = event.tool_input?.message ?? '';
    const text = typeof message === 'string' ? message : JSON.stringify(message);
    const answer = await driver.hear(id, { kind: 'handback', text });
    return answer ? decision('deny', answer) : {};
  }
  if (event.hook_event_name !== 'SubagentStop') return {};
  const text = event.last_assistant_message ?? '';
  const answer = await driver.hear(id, { kind: 'stop', text, isAutoMode: event.permission_mode === 'auto' });
  if (!answer) return {};
  // The host sends a `reason` to the model twice. That is fine for the short answers that a project's agent gets.
  return isPluginAgent(event.agent_type ?? '')
    ? { feedback: answer }
    : { output: { decision: 'block', reason: answer } };
}
