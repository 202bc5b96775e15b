import type { Repo } from '../../repo/repo.js';
import type { Verdict } from '../anchor.js';

export const COMMAND_KINDS = ['test', 'lint', 'typecheck', 'format', 'build', 'generate', 'dev'] as const;
export type CommandKind = (typeof COMMAND_KINDS)[number];

/** A program, or one verb of it. Each pattern is tried on the whole call, with no launcher in front. */
export interface KnownTool {
  call: RegExp;
  kind: CommandKind;
  watches?: RegExp;
  /** The option that makes a watching call run once. */
  once?: string;
  rewrites?: RegExp;
  /** It runs only a part or a special form of its kind, such as browser tests. */
  narrow?: RegExp;
}

export interface Toolchain {
  /** A folder gets one command of each kind for each language. Tools for any language have none. */
  language?: string;
  /** The files that it works on. */
  sources: RegExp;
  /** One of them must stand in the folder or above it. `*` may begin a name. */
  manifests: string[];
  /** Its commands at the top cover the packages below. */
  spansPackages?: true;
  /** Its tools work with no manifest. */
  isStandalone?: true;
  tools: KnownTool[];
  /** The test command of a package with this manifest. A scan lists it, but no claim rests on it alone. */
  usualTest(repo: Repo, folder: string): string | false | undefined;
  /** The programs that `check` decides. */
  programs?: RegExp;
  check?(repo: Repo, words: string[], cwd: string, manifest: string): Verdict;
}

export const ALWAYS = /^/;
