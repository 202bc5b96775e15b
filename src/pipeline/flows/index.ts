import type { Flows } from '../engine/driver.js';

/** Each key is a file in commands/. */
export const FLOWS: Flows = {
  generate: async () => (await import('./generate.js')).generate,
  check: async () => (await import('./check.js')).check,
  refresh: async () => (await import('./refresh.js')).refresh,
  remove: async () => (await import('./remove.js')).remove,
  ticket: async () => (await import('./ticket.js')).ticket,
  undo: async () => (await import('./undo.js')).undo,
  review: async () => (await import('./review.js')).review,
  debug: async () => (await import('./debug.js')).debug,
  agent: async () => (await import('./agent.js')).agent,
};
