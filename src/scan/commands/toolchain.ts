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

interface SampleTest {
  /** From the folder in which the command runs. */
  path: string;
  name: string;
}

/** How a test runner is told to run one test. */
export interface SingleTestForm {
  /** The call that runs all of them. */
  call: RegExp;
  files: RegExp;
  /** Its first group is the test's name. */
  declaration: RegExp;
  /** False for a file that is written for another runner. */
  runs?(text: string): boolean;
  /** The runner takes the whole name, not a part of one. */
  isExact?: true;
  /** The name alone picks the test, so no other file may hold it. */
  picksByName?: true;
  /** The call for all tests below a folder. */
  folderCommand?(path: string, context: { repo: Repo; folder: string }): string | undefined;
  setUp?: { files: RegExp; holds?: string };
  /** Undefined for a test that the call does not reach. */
  command(test: SampleTest, context: { repo: Repo; folder: string; program: string; line: string }): string | undefined;
}

export interface Toolchain {
  /** The files that it works on. */
  sources: RegExp;
  /** One of them must stand in the folder or above it. `*` may begin a name. */
  manifests: string[];
  /** Its commands at the top cover the packages below. */
  spansPackages?: true;
  /** Its tools work with no manifest. */
  isStandalone?: true;
  tools: KnownTool[];
  /** The commands that work in a package with this manifest even if nothing mentions them. */
  usual(repo: Repo, folder: string): (string | false | undefined)[];
  /** The programs that `check` decides. */
  programs?: RegExp;
  check?(repo: Repo, words: string[], cwd: string, manifest: string): Verdict;
  oneTest: SingleTestForm[];
}

export const ALWAYS = /^/;
