import type { Repo } from '../../../repo/repo.js';
import type { Assets } from '../discover.js';
import type { LintedFile } from './linted-file.js';

export interface LintContext {
  repo: Repo;
  assets: Assets;
  /** The project's own files, and its plugins' agents. */
  files: LintedFile[];
}

export interface Fault {
  line: number;
  /** What is wrong, in whole sentences. */
  message: string;
  fix: string;
  /** Overrides the rule's severity. */
  severity?: 'error' | 'warning' | 'note';
}

export interface LintRule {
  id: string;
  severity: NonNullable<Fault['severity']>;
  /** One line on what it reports. */
  summary: string;
  /** By default, only agents. */
  kinds?: Array<LintedFile['kind']>;
  /** The rule also runs on a file whose front matter the host cannot use. Other rules skip such a file. */
  judgesUnusable?: boolean;
  /** The rule skips generated files, which are checked against their records instead. */
  handWrittenOnly?: boolean;
  /** Breaking the rule gives an agent tools that its author did not intend. No repair may leave a file in that state. */
  grantsTools?: boolean;
  find(file: LintedFile, context: LintContext): Fault[];
  /** The file's exact text with the fault mended, where what its author meant is certain. */
  repair?(file: LintedFile): string | undefined;
}

export const WITH_FRONT_MATTER: Array<LintedFile['kind']> = ['agent', 'skill', 'rule', 'command'];
export const EVERY_PROMPT: Array<LintedFile['kind']> = [...WITH_FRONT_MATTER, 'instructions'];

/** Reports the reason that was recorded when the file was gathered. */
export const reportProblem = ({ problem }: LintedFile): Fault[] =>
  problem?.fix ? [{ line: problem.line, message: `${problem.cause}.`, fix: problem.fix }] : [];

/** Works something out once for all the files of a run. */
export function oncePerRun<T>(compute: (context: LintContext) => T): (context: LintContext) => T {
  const results = new WeakMap<LintContext, T>();
  return (context) => {
    if (!results.has(context)) results.set(context, compute(context));
    return results.get(context) as T;
  };
}
