import { CannotRun } from '../../errors.js';
import { byCodeUnit } from '../../repo/paths.js';
import { settingsFiles } from '../../repo/settings.js';
import { brokenRecords } from './broken-records.js';
import type { Finding, FindingSource, Subject } from './finding.js';
import { lint } from './lint.js';
import { reread } from './reread.js';
import { staleAnchors } from './stale-anchors.js';
import { staleExports } from './stale-exports.js';
import { staleScopes } from './stale-scopes.js';
import { staleWiring } from './stale-wiring.js';
import { uncovered } from './uncovered.js';
import { manyUnreadFixes } from './unread-fixes.js';
import { unusedSettings } from './unused-settings.js';

const SOURCES: FindingSource[] = [
  brokenRecords,
  staleAnchors,
  reread,
  staleScopes,
  staleWiring,
  staleExports,
  uncovered,
  manyUnreadFixes,
  unusedSettings,
  lint,
];

export const RULES: Record<string, string> = Object.assign({}, ...SOURCES.map(({ rules }) => rules));

/** All that `check` reports, by file and line. */
export function findFindings(subject: Subject): Finding[] {
  const { disabledRules = [] } = subject.repo.settings;
  const unknown = disabledRules.find((rule) => !Object.hasOwn(RULES, rule));
  if (unknown !== undefined)
    throw new CannotRun(
      `${settingsFiles(subject.repo.root)[0]}: disabledRules: there is no rule "${unknown}".`,
      `The rules are ${Object.keys(RULES).sort().join(', ')}.`,
    );
  return SOURCES.filter(({ rules }) => Object.keys(rules).some((rule) => !disabledRules.includes(rule)))
    .flatMap((source) => source.find(subject))
    .filter(({ rule }) => !disabledRules.includes(rule))
    .map((finding) => againstBase(finding, subject))
    .sort((a, b) => byCodeUnit(a.file, b.file) || a.line - b.line);
}

/** What a branch did not break is still shown, and does not fail it. */
function againstBase(finding: Finding, { repo, base }: Subject): Finding {
  if (!base) return finding;
  const { file, severity } = finding;
  const preexisting = finding.preexisting ?? (base.hasFile(file) && base.read(file) === repo.read(file));
  return { ...finding, preexisting, severity: preexisting && severity === 'error' ? 'warning' : severity };
}
