import { CannotRun } from '../errors.js';
import { nextCommand } from '../run/command-line.js';
import { Driver } from '../run/driver.js';
import { instructionsFor } from '../run/instructions.js';
import { isSessionId } from '../run/protocol.js';
import type { Verb } from '../terminal/verb.js';
import { FLOWS } from './flow-table.js';

const USAGE =
  'Use: run start FLOW CONVERSATION [--mcp TOOLS], or run next CONVERSATION [--answer VALUE] [--returned TASKS] [--wait].';

const run: Verb = async ({ root, args, options }) => {
  const [action, flow = ''] = args;
  const session = args.at(-1);
  const isWellFormed = (action === 'start' && args.length === 3) || (action === 'next' && args.length === 2);
  if (!isWellFormed || !isSessionId(session)) throw new CannotRun('The run is not named properly.', USAGE);
  const driver = new Driver(FLOWS, root, session);
  const { answer, returned, wait, mcp } = options as { answer?: string; returned?: string; wait?: true; mcp?: string };
  const step = await (action === 'start'
    ? driver.start(flow, mcp)
    : driver.next({ answer, returned: returned?.split(',') ?? [], wait: wait === true }));
  return { json: step, text: instructionsFor(step, { root, next: nextCommand(session) }) };
};

export default run;
