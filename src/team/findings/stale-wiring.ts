import { PlannedFiles } from '../../plan/planned-files.js';
import { GUARD_FILE } from '../../repo/layout.js';
import { wiredKeysOf } from '../wiring/agent-keys.js';
import { guardState, isGuardWanted } from '../wiring/committed-guard.js';
import { followAgent } from '../wiring/wiring-files.js';
import type { Finding, FindingSource, Subject } from './finding.js';

const FIX = 'Run /agent-team-creator:refresh or `agent-team refresh`.';

const warning = (file: string, message: string): Finding => ({
  file,
  line: 1,
  rule: 'stale-wiring',
  severity: 'warning',
  message,
  fix: FIX,
});

/** A wiring file is stale when a refresh would change it. */
const inWiringFiles = ({ repo, agents, plan }: Subject): Finding[] =>
  agents.flatMap((agent) => {
    const files = new PlannedFiles(repo.root);
    followAgent(files, agent);
    const { name } = agent.record;
    return files.changes
      .filter(({ path }) => !plan.changes.some((change) => change.path === path))
      .map(({ path, after }) =>
        warning(
          path,
          after === null ? `What it leads to in ${name} is gone.` : `The name, file or scope of ${name} has changed.`,
        ),
      );
  });

function inGuards({ repo, agents, plan }: Subject): Finding[] {
  const isWanted = isGuardWanted(plan, repo.settings);
  return agents.flatMap((agent) => {
    if (agent.state !== 'present' || agent.record.adopted) return [];
    if (wiredKeysOf(agent.record).isGuarded !== isWanted)
      return [
        warning(agent.file, `Its hooks do not follow the setting commitGuard, which is ${isWanted ? 'on' : 'off'}.`),
      ];
    return isWanted && guardState(plan) === 'absent'
      ? [warning(agent.file, `Its guard, ${GUARD_FILE}, is missing.`)]
      : [];
  });
}

export const staleWiring: FindingSource = {
  rules: { 'stale-wiring': 'A rule, a recipe skill or the committed guard no longer fits its agent.' },
  find: (subject) => [...inWiringFiles(subject), ...inGuards(subject)],
};
