import type { Repo } from '../../repo/repo.js';

/** Who vouches for a command. */
export type SnippetOrigin = 'task' | 'usual' | 'ci' | 'guide' | 'readme';

/** A piece of shell, as it stands in one file. */
export interface ShellSnippet {
  shell: string;
  cwd: string;
  file: string;
  origin: SnippetOrigin;
  env?: Record<string, string>;
  services?: string[];
  /** It is too special to be the everyday command, as in a release job. */
  isSpecialPurpose?: boolean;
  /** The words with which a doc advises against it. */
  warning?: string;
}

export type SnippetFinder = (repo: Repo) => ShellSnippet[];
