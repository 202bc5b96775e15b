import type { Repo } from '../../repo/repo.js';

/** Where a command was found: a task, a toolchain's usual command, CI, a contributor guide or a README. */
export type SnippetOrigin = 'task' | 'usual' | 'ci' | 'guide' | 'readme';

/** A piece of shell, as it stands in one file. */
export interface ShellSnippet {
  shell: string;
  cwd: string;
  file: string;
  origin: SnippetOrigin;
  env?: Record<string, string>;
  services?: string[];
  /** It is not an everyday command, as in a release job or a step that runs only on a schedule. */
  isSpecialPurpose?: boolean;
  /** It stands inside a sentence, which may say anything of it, even that it does not work. */
  isMention?: boolean;
  /** The words with which a doc advises against it. */
  warning?: string;
}

export type SnippetFinder = (repo: Repo) => ShellSnippet[];
