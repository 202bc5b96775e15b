import type { Problem } from '../../../markdown/front-matter.js';
import type { Repo } from '../../../repo/repo.js';
import type { Assets, AssetText } from '../discover.js';
import type { Fault, LintContext, LintRule } from './lint-rule.js';
import { type LintedFile, lintedFile } from './linted-file.js';
import { pluginAgents } from './plugins.js';
import { LINT_RULES } from './registry.js';
import { straySkills } from './rules/misplaced-skill.js';

export type LintFinding = Required<Fault> & { file: string; rule: string };

function linted(kind: LintedFile['kind'], { file, exact, problem }: AssetText & { problem?: Problem }): LintedFile {
  const unread = exact === '' && problem ? { frontMatter: {}, body: '', bodyLine: 1, problem } : undefined;
  return lintedFile({ file, kind }, exact, unread);
}

/** Gathers what is linted. The user's own files are only looked up: they are not the project's to mend. */
export function lintContext(repo: Repo, assets: Assets): LintContext {
  const isOwn = ({ origin }: { origin: string }) => origin === 'project';
  const files = [
    ...assets.agents.filter(isOwn).map((agent) => lintedFile({ file: agent.file, kind: 'agent' }, agent.exact, agent)),
    ...assets.skills.filter(isOwn).map((skill) => linted('skill', skill)),
    ...straySkills(assets).map((stray) => linted('stray', stray)),
    ...assets.rules.filter(isOwn).map((rule) => linted('rule', rule)),
    ...repo.once(pluginAgents),
  ];
  return { repo, assets, files: files.filter(({ file }) => !repo.isExcluded(file)) };
}

export const appliesTo = (rule: LintRule, file: LintedFile): boolean =>
  (rule.kinds ?? ['agent']).includes(file.kind) &&
  (!file.problem || rule.judgesUnusable === true) &&
  !(rule.handWrittenOnly && file.isGenerated);

export const rulesFor = (file: LintedFile, { repo }: LintContext): LintRule[] =>
  LINT_RULES.filter((rule) => appliesTo(rule, file) && !repo.settings.disabledRules?.includes(rule.id));

export function lintFile(file: LintedFile, context: LintContext, only?: string[]): LintFinding[] {
  const rules = rulesFor(file, context).filter(({ id }) => only?.includes(id) ?? true);
  return rules.flatMap((rule) =>
    rule.find(file, context).map(({ line, severity = rule.severity, message, fix }) => ({
      file: file.file,
      line,
      rule: rule.id,
      severity,
      message,
      fix,
    })),
  );
}
