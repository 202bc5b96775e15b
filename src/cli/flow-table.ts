import type { Flows } from '../run/driver.js';

const loadRefresh = async () => (await import('../features/refresh/flow.js')).refresh;

/** Each key is a file in commands/. */
export const FLOWS: Flows = {
  generate: async () => (await import('../features/generate/flow.js')).generate(await loadRefresh()),
  check: async () => (await import('../features/check/flow.js')).check,
  refresh: loadRefresh,
  remove: async () => (await import('../features/remove/flow.js')).remove,
  ticket: async () => (await import('../features/ticket/flow.js')).ticket,
  undo: async () => (await import('../features/undo/flow.js')).undo,
  review: async () => (await import('../features/review/flow.js')).review,
  debug: async () => (await import('../features/debug/flow.js')).debug,
  agent: async () => (await import('../features/agent/flow.js')).agent,
  remember: async () => (await import('../features/remember/flow.js')).remember,
  export: async () => (await import('../features/export/flow.js')).exportTeam,
  why: async () => (await import('../features/why/flow.js')).why,
};
