import type { LintRule } from '../lint-rule.js';

const FOLDER =
  /\/[._]*(backups?|bak|archived?|archives|old|deprecated|disabled|inactive|retired|unused|trash)([-_.]?\d[\w.-]*)?\//i;
/** A suffix that marks a copy. It counts only if the agent's name lacks it, since `db-backup.md` may be an agent that makes backups. */
const MARK = /[-_. (](backup|bak|old|orig|copy|disabled)[-_. \d)]*\.md$/i;

export const liveBackup: LintRule = {
  id: 'live-backup',
  severity: 'warning',
  summary: 'A backup or an archived agent is still loaded.',
  find({ file, name, plugin }) {
    const within = file.slice(file.indexOf('agents/', plugin && plugin !== '.' ? plugin.length : 0));
    const mark = MARK.exec(within)?.[1]?.toLowerCase();
    if (!FOLDER.test(within) && (mark === undefined || name.toLowerCase().includes(mark))) return [];
    const message = `This looks like a backup, but Claude Code loads it as the agent ${name}: it reads every .md file here, at any depth.`;
    return [{ line: 1, message, fix: 'Move it out of the agents folder, or delete it.' }];
  },
};
