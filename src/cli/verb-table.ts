import type { Verb } from './verb.js';

interface VerbEntry {
  usage: string;
  summary: string;
  /** Adds `--yes` and `--dry-run`. */
  writes?: boolean;
  hidden?: boolean;
  options?: Record<string, string>;
  /** Loaded on use, so that a quick verb does not pay for the set-up of the others. */
  load: () => Promise<{ default: Verb }>;
}

export const VERBS: VerbEntry[] = [];
