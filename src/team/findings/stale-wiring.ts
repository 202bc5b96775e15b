import { PlannedFiles } from '../../plan/planned-files.js';
import { recordPath } from '../record.js';
import { wiredKeysOf } from '../wiring/agent-keys.js';
import { GUARD_FILE, guardState, isGuardWanted } from '../wiring/committed-guard.js';
import { followAgent } from '../wiring/entrances.js';
import { openSharedSkills } from '../wiring/shared-skills.js';
import { unusable } from './broken-records.js';
import type { Finding, FindingSource, Subject } from './finding.js';
import { staleFindings } from './stale-anchors.js';

const FIX = 'Run /agent-team-creator:refresh or `agent-team refresh`.';

const warning = (file: string, message: string): Finding => ({
  file,
  line: 1,
  rule: 'stale-wiring',
  severity: 'warning',
  message,
  fix: FIX,
});

const inSharedSkills = (subject: Subject): Finding[] =>
  openSharedSkills(subject.repo.root, subject.team, subject.planned).flatMap((skill) => {
    if (skill.state === 'unreadable') return [unusable(skill.file, 'unreadable-agent', skill.problem)];
    return skill.state === 'present'
      ? staleFindings(subject, skill.file, recordPath(skill.record.name), skill.claims)
      : [];
  });

/** An entrance is stale when a refresh would change it. */
const inEntrances = ({ repo, agents, planned = [] }: Subject): Finding[] =>
  agents.flatMap((agent) => {
    const files = new PlannedFiles(repo.root);
    followAgent(files, agent);
    const { name } = agent.record;
    return files.changes
      .filter(({ path }) => !planned.some((change) => change.path === path))
      .map(({ path, after }) =>
        warning(
          path,
          after === null ? `What it leads to in ${name} is gone.` : `The name, file or scope of ${name} has changed.`,
        ),
      );
  });

function inGuards({ repo, agents, planned }: Subject): Finding[] {
  const files = new PlannedFiles(repo.root, planned);
  const isWanted = isGuardWanted(files, repo.settings);
  return agents.flatMap((agent) => {
    if (agent.state !== 'present' || agent.record.adopted) return [];
    if (wiredKeysOf(agent.record).isGuarded !== isWanted)
      return [
        warning(agent.file, `Its hooks do not follow the setting commitGuard, which is ${isWanted ? 'on' : 'off'}.`),
      ];
    return isWanted && guardState(files) === 'absent'
      ? [warning(agent.file, `Its guard, ${GUARD_FILE}, is missing.`)]
      : [];
  });
}

export const staleWiring: FindingSource = {
  rules: { 'stale-wiring': 'A rule, a recipe skill or the committed guard no longer fits its agent.' },
  find: (subject) => [...inSharedSkills(subject), ...inEntrances(subject), ...inGuards(subject)],
};
