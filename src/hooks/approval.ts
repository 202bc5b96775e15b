import { dirname, join, resolve } from 'node:path';
import { inboxFolder } from '../run/protocol.js';
import type { HookEvent } from './event.js';

/** In any other mode the host reviews a call itself, or was told to refuse it, and an approval would get round that. */
const MODES_THAT_ASK = ['default', 'acceptEdits'];

/**
 * A command's `allowed-tools` lapse when its turn ends, as when the user types an answer. This stands in for them,
 * for exactly the calls that the CLI prints, on the main thread of the conversation that owns the open run.
 */
export function isPipelineCall(event: HookEvent, root: string, nextCommand: string): boolean {
  if (event.agent_id !== undefined || !MODES_THAT_ASK.includes(event.permission_mode ?? '')) return false;
  const { command, file_path: file, dangerouslyDisableSandbox } = event.tool_input ?? {};
  if (event.tool_name === 'Bash' && typeof command === 'string' && !dangerouslyDisableSandbox) {
    const rest = command.slice(nextCommand.length);
    return command.startsWith(nextCommand) && /^( --wait| --(answer|returned) \w[\w.,:-]*)?$/.test(rest);
  }
  if (event.tool_name === 'Write' && typeof file === 'string') {
    return dirname(resolve(event.cwd, file)) === join(root, inboxFolder(event.session_id));
  }
  return false;
}
