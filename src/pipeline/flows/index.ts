import type { Flows } from '../engine/driver.js';

/** Each key is a file in commands/. */
export const FLOWS: Flows = {
  generate: async () => (await import('./generate.js')).generate,
};
