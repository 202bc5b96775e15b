import { type LintFinding, lintContext, lintFile } from '../../targets/claude/lint/index.js';
import type { LintContext } from '../../targets/claude/lint/lint-rule.js';
import type { LintedFile } from '../../targets/claude/lint/linted-file.js';
import { LINT_RULES } from '../../targets/claude/lint/registry.js';
import { repairedRules } from '../../targets/claude/lint/repair.js';
import type { OpenAgent } from '../open-agents.js';
import type { Finding, FindingSource, Subject } from './finding.js';

const contexts = new WeakMap<Subject, LintContext>();

function contextOf(subject: Subject): LintContext {
  const { repo, team, isTeamOnly } = subject;
  const context = contexts.get(subject) ?? lintContext(repo, team.assets, { isCoreOnly: isTeamOnly });
  contexts.set(subject, context);
  return context;
}

export function lintedCounts(subject: Subject): { files: number; otherFiles: number } {
  const { files } = contextOf(subject);
  const otherFiles = files.filter(({ isAdvisory }) => isAdvisory).length;
  return { files: files.length - otherFiles, otherFiles };
}

const REFERENCE_RULES = ['stale-reference', 'stale-script', 'stale-name'];

/** No anchor watches the lines that the user added to one of our agents, so they are read as hand-written. */
function lintAddedLines(file: LintedFile, { record, claims, text }: OpenAgent, around: LintContext): LintFinding[] {
  const generated = new Set(record.adopted ? [] : record.lines);
  const spans = claims.flatMap((found) =>
    found.state === 'deleted'
      ? []
      : { from: found.line, count: text.slice(found.block.from, found.block.to).split('\n').length },
  );
  const isClaim = (line: number) => spans.some(({ from, count }) => from <= line && line < from + count);
  const body = file.body
    .split(/\r?\n/)
    .map((line, index) => (generated.has(line) || isClaim(file.bodyLine + index) ? '' : line))
    .join('\n');
  if (body.trim() === '') return [];
  return lintFile({ ...file, body, isGenerated: false }, around, REFERENCE_RULES);
}

export const lint: FindingSource = {
  rules: Object.fromEntries(LINT_RULES.map(({ id, summary }) => [id, summary])),
  find(subject) {
    const { agents, isTeamOnly } = subject;
    const around = contextOf(subject);
    const states = new Map(agents.flatMap((agent) => ('file' in agent ? [[agent.file, agent.state] as const] : [])));
    return around.files.flatMap((each): Finding[] => {
      const state = states.get(each.file);
      // An unreadable agent of ours already has a finding, which says more.
      if (state === 'unreadable' || (isTeamOnly && state === undefined)) return [];
      const file = state === undefined ? each : { ...each, isGenerated: true };
      const agent = agents.find((other) => other.state === 'present' && other.file === each.file);
      const findings = [
        ...lintFile(file, around),
        ...(agent?.state === 'present' ? lintAddedLines(each, agent, around) : []),
      ];
      const repaired = file.isAdvisory ? [] : repairedRules(file, findings, around);
      return findings.map((finding) =>
        repaired.includes(finding.rule)
          ? { ...finding, fixable: true, fix: `${finding.fix} /agent-team-creator:check --fix can repair it.` }
          : finding,
      );
    });
  },
};
