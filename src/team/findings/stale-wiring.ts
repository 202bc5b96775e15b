import { PlannedFiles } from '../../plan/planned-files.js';
import { GUARD_FILE, skillPath } from '../../repo/layout.js';
import { wiringPath } from '../../targets/claude/render/wiring.js';
import type { LocatedAgent } from '../merge/locate.js';
import { TeamPlan } from '../team-plan.js';
import { wiredKeysOf } from '../wiring/agent-keys.js';
import { guardState, isGuardWanted } from '../wiring/committed-guard.js';
import { planSharedRule } from '../wiring/shared-rule.js';
import { needsUpgrade } from '../wiring/upgrade.js';
import { followAgent, whyPointless } from '../wiring/wiring-files.js';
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
function inWiringFiles({ repo, plan }: Subject, agent: LocatedAgent): Finding[] {
  const { name, wiring = [] } = agent.record;
  const files = new PlannedFiles(repo.root);
  followAgent(files, agent);
  const isAwaitingUpgrade = agent.state === 'present' && needsUpgrade(agent.record);
  return wiring.flatMap((place) => {
    const path = wiringPath(place);
    const change = files.changes.find((each) => each.path === path);
    if (!change || plan.changes.some((each) => each.path === path) || (isAwaitingUpgrade && place.kind === 'rule'))
      return [];
    return warning(
      path,
      change.after === null ? `${whyPointless(place, agent)}.` : `The name, file or scope of ${name} has changed.`,
    );
  });
}

function inSharedRules({ repo, team, agents, skills, plan }: Subject): Finding[] {
  return skills.flatMap((skill) => {
    const [rule] = skill.record.wiring ?? [];
    if (!rule || plan.plannedRecord(skill.record.name)) return [];
    const path = wiringPath(rule);
    const trial = new TeamPlan(repo.root);
    const obstacle = planSharedRule(trial, team, skill, agents);
    if (obstacle)
      return { ...warning(path, obstacle), fix: 'Then run /agent-team-creator:refresh or `agent-team refresh`.' };
    const isBehind = trial.changes.some((change) => change.path === path);
    return isBehind
      ? warning(path, `This copy is behind ${skillPath(skill.record.name)}, or the agents that share it.`)
      : [];
  });
}

function upgradeNote(agent: LocatedAgent): Finding[] {
  if (agent.state !== 'present' || !needsUpgrade(agent.record)) return [];
  const message =
    agent.record.role === 'specialist'
      ? 'Its claims arrive only when work is handed to this agent. After a refresh they reach any conversation that reads a file in its scope.'
      : 'It has the fixed lines of an earlier release, which a refresh brings up to date.';
  return [{ file: agent.file, line: 1, rule: 'upgrade-available', severity: 'note', message, fix: FIX }];
}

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
  rules: {
    'stale-wiring': 'A rule, a recipe skill or the committed guard no longer fits its agent.',
    'upgrade-available': 'An earlier release wrote this agent, and a refresh would improve it.',
  },
  find: (subject) => [
    ...subject.agents.flatMap((agent) => [...inWiringFiles(subject, agent), ...upgradeNote(agent)]),
    ...inSharedRules(subject),
    ...inGuards(subject),
  ],
};
