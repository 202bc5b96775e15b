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

export const VERBS: VerbEntry[] = [
  {
    usage: 'scan',
    summary: 'show what is known of the project without a model',
    load: () => import('./verbs/scan.js'),
  },
  {
    usage: 'list',
    summary: 'show the agent files, and what Claude Code makes of each',
    load: () => import('./verbs/list.js'),
  },
  { usage: 'undo', summary: 'take back the last write', writes: true, load: () => import('./verbs/undo.js') },
];
