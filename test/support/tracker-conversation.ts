import path from 'node:path';
import * as z from 'zod';
import { MCP_TOOLS_QUESTION } from '../../src/run/protocol.js';
import { conversation } from './conversation.js';
import { callsOrdered, outcomeOf, ticketThinkers } from './ticketing.js';
import { TRACKERS, WRITES } from './trackers.mjs';

const callAsOrdered = (instruction, call) => outcomeOf(instruction, callsOrdered(instruction).map(call));

/**
 * A conversation with trackers of these `kinds`, which hold `issues` and misbehave as mcp-server.mjs does.
 * `obey(instruction, call)` makes a step's calls and gives what to save. `saves` maps a step's id to what is saved in its place.
 */
export function trackerConversation(shop, options = {}) {
  const { kinds = ['jira-v2'], issues = [], fault = 'none', script = {}, saves = {}, obey = callAsOrdered } = options;
  const tools = Object.fromEntries(
    kinds.flatMap((kind) =>
      Object.entries(TRACKERS[kind](issues, fault)).map(([name, tool]) => [`mcp__${kind}__${name}`, tool]),
    ),
  );
  const calls = [];

  function call({ name, input }) {
    calls.push({ name, input });
    const [shape, answer] = tools[name];
    try {
      const accepted = z.strictObject(shape).parse(input);
      if (fault === 'failing') throw new Error('401 not signed in');
      const result = JSON.stringify(answer(accepted));
      if (fault === 'hanging' && WRITES.test(name)) throw new Error('The operation timed out.');
      return { result };
    } catch (error) {
      return { result: error.message, isError: true };
    }
  }

  const chat = conversation(shop, {
    session: options.session,
    think: ticketThinkers(script),
    answers: { [MCP_TOOLS_QUESTION]: Object.keys(tools).join(',') || 'none', ...options.answers },
    collect({ instruction, file }) {
      const saved = saves[path.basename(file, '.json')];
      if (saved === undefined) return obey(instruction, call);
      for (const ordered of callsOrdered(instruction)) call(ordered);
      return saved;
    },
  });
  return Object.assign(chat, {
    issues,
    calls,
    call,
    writes: () => calls.filter(({ name }) => WRITES.test(name)),
    fallbacks: () => chat.printed.join('\n').match(/.*FALLBACK_MODE.*/g) ?? [],
  });
}
