import { lintFile, surroundingsOf } from '../../assets/lint/index.js';
import { LINT_RULES } from '../../assets/lint/registry.js';
import { repairedRules } from '../../assets/lint/repair.js';
import type { Finding, FindingSource, Subject } from './finding.js';

export const lintedCount = ({ repo, team }: Subject): number => surroundingsOf(repo, team.assets).files.length;

export const lint: FindingSource = {
  rules: Object.fromEntries(LINT_RULES.map(({ id, summary }) => [id, summary])),
  find({ repo, team, agents, isTeamOnly }) {
    const around = surroundingsOf(repo, team.assets);
    const states = new Map(agents.flatMap((agent) => ('file' in agent ? [[agent.file, agent.state] as const] : [])));
    return around.files.flatMap((each): Finding[] => {
      const state = states.get(each.file);
      // An unreadable agent of ours already has a finding, which says more.
      if (state === 'unreadable' || (isTeamOnly && state === undefined)) return [];
      const file = state === undefined ? each : { ...each, isGenerated: true };
      const findings = lintFile(file, around);
      const repaired = repairedRules(file, findings, around);
      return findings.map((finding) =>
        repaired.includes(finding.rule)
          ? { ...finding, fixable: true, fix: `${finding.fix} /agent-team-creator:check --fix can repair it.` }
          : finding,
      );
    });
  },
};
