/** Where things stand in a user's project. */
export const AGENTS_FOLDER = '.claude/agents';
export const SKILLS_FOLDER = '.claude/skills';
export const COMMANDS_FOLDER = '.claude/commands';
export const RULES_FOLDER = '.claude/rules';
export const RECORDS_FOLDER = '.claude/agent-team';
export const REPORTS_FOLDER = '.claude/reports/debugging';
export const SETTINGS_FILE = '.claude/agent-team.yaml';
export const EXPORTS_FILE = '.claude/agent-team-exports.json';
export const WORK_FOLDER = '.agent-team';

/** The value of `generated_by` in the front matter of every file that we write. */
export const GENERATOR = 'agent-team-creator';

// Paths follow from names. A record is a file that anyone can commit, so it never chooses where to write.
export const recordPath = (name: string): string => `${RECORDS_FOLDER}/${name}.json`;
export const agentPath = (name: string): string => `${AGENTS_FOLDER}/${name}.md`;
export const skillPath = (name: string): string => `${SKILLS_FOLDER}/${name}/SKILL.md`;
export const rulePath = (name: string): string => `${RULES_FOLDER}/${name}.md`;
export const GUARD_FILE = '.claude/hooks/agent-team-guard.cjs';
