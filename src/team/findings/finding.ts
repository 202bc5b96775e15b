import type { Change } from '../../plan/change.js';
import type { Repo } from '../../repo/repo.js';
import type { LocatedAgent } from '../merge/locate.js';
import type { Team } from '../read-team.js';

export type Severity = 'error' | 'warning' | 'note';

export interface Finding {
  file: string;
  line: number;
  rule: string;
  severity: Severity;
  /** What is wrong, in whole sentences. */
  message: string;
  /** What to do about it. */
  fix: string;
  /** `check --fix` repairs it. Only lint rules say. */
  fixable?: boolean;
  /** The claim that it is about, as the file words it. */
  claim?: string;
  /** The commit that caused it. */
  commit?: { hash: string; subject: string };
  /** Under `--since`: it was already so at the base. Where a source does not say, an unchanged file decides. */
  preexisting?: boolean;
}

export interface Subject {
  repo: Repo;
  team: Team;
  /** Each record with its file. */
  agents: LocatedAgent[];
  /** Under `--since`: the project where the branch started. */
  base?: Repo;
  /** In a dry run: the changes to take as made. */
  planned?: readonly Change[];
  /** Leave out the files that have no record. */
  isTeamOnly?: boolean;
}

export interface FindingSource {
  /** The rules that it reports, each with one line on what it means. */
  rules: Record<string, string>;
  find(subject: Subject): Finding[];
}

/** What is wrong and what to do, on one line. Some messages end with their fix already. */
export const withFix = ({ message, fix }: Pick<Finding, 'message' | 'fix'>): string =>
  message.endsWith(fix) ? message : `${message} ${fix}`;
