import type { Repo } from '../../../repo/repo.js';
import type { Assets } from '../discover.js';
import { coreFiles, wholeSetUp } from './gather.js';
import type { Fault, LintContext, LintRule } from './lint-rule.js';
import type { LintedFile } from './linted-file.js';
import { LINT_RULES } from './registry.js';

export type LintFinding = Required<Fault> & { file: string; rule: string };

/** Gathers what is linted. `isCoreOnly` leaves out the files that are only advised on. */
export function lintContext(repo: Repo, assets: Assets, { isCoreOnly = false } = {}): LintContext {
  const files = isCoreOnly ? coreFiles(repo, assets) : wholeSetUp(repo, assets);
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
      severity: file.isAdvisory && severity === 'error' ? 'warning' : severity,
      message,
      fix,
    })),
  );
}
