import { readFileSync } from 'node:fs';
import { whyRefused } from './guard-rules.js';

// The entry point of the PreToolUse guard. It is a bundle of its own with nothing but Node's modules in it, because it runs
// before most tool calls, and because a project may commit a copy.

try {
  const reason = whyRefused(JSON.parse(readFileSync(0, 'utf8')), process.env.CLAUDE_PROJECT_DIR);
  if (reason !== undefined) {
    const decision = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason };
    process.stdout.write(JSON.stringify({ hookSpecificOutput: decision }));
  }
} catch {
  // Input that cannot be understood must not stop the user's work.
}
