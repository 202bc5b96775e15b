import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findRoot, hasRecords } from '../repo/root.js';
import { isSessionId, PLUGIN, stateFile } from '../run/protocol.js';
import type { HookEvent } from './event.js';

// The entry point of most hooks. It is a bundle of its own, so that work that is not ours costs little more than starting Node.

function isOurs(event: HookEvent): boolean {
  if (event.hook_event_name === 'SessionStart')
    return process.env.AGENT_TEAM_STARTUP_CHECK !== '0' && hasRecords(findRoot(event.cwd));
  if (!isSessionId(event.session_id)) return false;
  if (event.hook_event_name === 'UserPromptExpansion') return true;
  if (event.tool_name === 'Skill')
    return !event.agent_id && String(event.tool_input?.skill).replace(/^\//, '').startsWith(`${PLUGIN}:`);
  const root = findRoot(event.cwd);
  if (event.tool_name === 'Agent' && event.tool_input?.name && hasRecords(root)) return true;
  return event.hook_event_name !== 'PostToolUse' && existsSync(join(root, stateFile(event.session_id)));
}

try {
  const input = readFileSync(0, 'utf8');
  if (isOurs(JSON.parse(input))) {
    const cli = spawnSync(
      process.execPath,
      [join(dirname(process.argv[1] ?? ''), 'agent-team.mjs'), 'hook', '--json'],
      {
        input,
        encoding: 'utf8',
        maxBuffer: 64 * 1024 * 1024,
      },
    );
    const { output, feedback } = JSON.parse(cli.stdout);
    if (output) process.stdout.write(JSON.stringify(output));
    if (feedback) {
      // The host sends a JSON `reason` to the model twice and cuts `additionalContext` short; this way arrives once, and whole.
      process.stderr.write(feedback);
      process.exitCode = 2;
    }
  }
} catch {
  // A hook that cannot do its job must not stop the user's work. The CLI notices what a hook left undone.
}
