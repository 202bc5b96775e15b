import { describedCommits } from '../../repo/message-log.js';
import { unreadFixes } from '../fixes/unread.js';
import type { Finding, FindingSource, Subject } from './finding.js';

/** A lesson comes from several fixes of one kind, so fewer than this are not worth a note. */
const MANY_FIXES = 10;
/** `check` must stay quick, so it reads less history than a refresh does. */
const MAX_COMMITS = 200;

function find({ repo, agents, isTeamOnly }: Subject): Finding[] {
  const present = agents.filter((agent) => agent.state === 'present');
  // The list that ends a refresh is of repairs, and unread fixes need none.
  if (isTeamOnly || present.length === 0 || !repo.isGit) return [];
  const commits = describedCommits(repo, MAX_COMMITS) ?? [];
  return present.flatMap(({ record, file }): Finding[] => {
    const { length } = unreadFixes(repo, record, commits);
    if (length < MANY_FIXES) return [];
    const message = `${commits.length === MAX_COMMITS ? 'At least ' : ''}${length} fixes in its scope have not been read for lessons.`;
    const fix = 'Run /agent-team-creator:refresh to learn from them.';
    return [{ file, line: 1, rule: 'unread-fixes', severity: 'note', message, fix }];
  });
}

export const manyUnreadFixes: FindingSource = {
  rules: { 'unread-fixes': "Many fixes in an agent's scope have not been read for lessons." },
  find,
};
