import { dirname, join, resolve } from 'node:path';
import { inboxFolder } from '../pipeline/engine/protocol.js';
import type { HookEvent } from './event.js';

/**
 * A command's `allowed-tools` lapse when its turn ends, as when it waits for a subagent. This stands in for them,
 * for exactly the calls that the CLI prints, on the main thread of the conversation that owns the open run.
 */
export function isPipelineCall(event: HookEvent, root: string, nextCommand: string): boolean {
  if (event.agent_id !== undefined) return false;
  const { command, file_path: file, dangerouslyDisableSandbox } = event.tool_input ?? {};
  if (event.tool_name === 'Bash' && typeof command === 'string' && !dangerouslyDisableSandbox) {
    const rest = command.slice(nextCommand.length);
    return command.startsWith(nextCommand) && /^( --(answer|returned) \w[\w.,:-]*)?$/.test(rest);
  }
  if (event.tool_name === 'Write' && typeof file === 'string') {
    return dirname(resolve(event.cwd, file)) === join(root, inboxFolder(event.session_id));
  }
  return false;
}
