import { readFileSync } from 'node:fs';
import { briefPartsFor } from './brief-delivery.js';

// The entry point of the SubagentStart hooks. Its argument is the number of the part of the brief that it prints.
// It is a small bundle of its own, because a dozen copies start with each subagent.

async function printPart(number: number): Promise<void> {
  const parts = await briefPartsFor(JSON.parse(readFileSync(0, 'utf8')));
  const additionalContext = parts[number - 1];
  if (!additionalContext) return;
  process.stdout.write(JSON.stringify({ hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }));
}

printPart(Number(process.argv[2])).catch(() => {
  // A hook that cannot do its job must not stop the user's work. The CLI notices a task that no subagent took.
});
