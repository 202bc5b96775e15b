import type { Repo } from '../../repo/repo.js';
import type { Team } from '../read-team.js';
import { type TeamFiles, teamFiles } from '../team-claims.js';
import { TeamPlan } from '../team-plan.js';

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
  /** Under `--since`: the fault was there before the branch. Unless a rule says otherwise, that is so when the file is unchanged. */
  preexisting?: boolean;
}

/** What is being checked. */
export interface Subject extends TeamFiles {
  repo: Repo;
  team: Team;
  /** The changes to take as made. It is empty except in a dry run. */
  plan: TeamPlan;
  /** Under `--since`: the project as it was when the branch started. */
  base?: Repo;
  /** Leave out the files that have no record, and the note on unread fixes. */
  isTeamOnly?: boolean;
}

export function subjectOf(repo: Repo, team: Team, plan = new TeamPlan(repo.root)): Subject {
  const files = teamFiles(plan, team);
  return { repo, team: { ...team, records: files.agents.map(({ record }) => record) }, plan, ...files };
}

export interface FindingSource {
  /** The rules that it reports, each with one line on what it means. */
  rules: Record<string, string>;
  find(subject: Subject): Finding[];
}

/** What is wrong and what to do, on one line. Some messages end with their fix already. */
export const withFix = ({ message, fix }: Pick<Finding, 'message' | 'fix'>): string =>
  message.endsWith(fix) ? message : `${message} ${fix}`;
