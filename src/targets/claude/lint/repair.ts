import { keyOn } from '../host-split.js';
import { appliesTo, type LintFinding, rulesFor } from './index.js';
import { intendedFrontMatter } from './intended.js';
import type { LintContext } from './lint-rule.js';
import { type LintedFile, lintedFile } from './linted-file.js';
import { LINT_RULES } from './registry.js';
import { agentsOfSameName } from './rules/duplicate-name.js';
import { liveBackup } from './rules/live-backup.js';

/** One repair can uncover the next, as when a file that now loads turns out to misname its tools. */
const MAX_STEPS = 8;
const ABOUT_TOOLS = /^\W*([\w -]*(tools?|permissions?|read-?only)[\w-]*)["']?\s*:/i;
const UNDERSTOOD = ['tools', 'disallowedTools', 'permissionMode'];

function nextStep(file: LintedFile, context: LintContext): LintedFile | undefined {
  for (const rule of rulesFor(file, context)) {
    const text = rule.repair && rule.find(file, context).length > 0 ? rule.repair(file) : undefined;
    if (text !== undefined && text !== file.exact) return lintedFile(file, text);
  }
  return undefined;
}

/** Whether every line on tools is a key that the host reads, and stands there once. */
function saysToolsPlainly({ exact, frontMatter, tools }: LintedFile): boolean {
  const { lines = [], closing = 0 } = intendedFrontMatter(exact) ?? {};
  const keys = lines
    .slice(1, closing)
    .filter((line) => ABOUT_TOOLS.test(line) && !/^(description|name):|^\s*#/.test(line))
    .map(keyOn);
  const isRead = (key = '') => UNDERSTOOD.includes(key) && key in frontMatter;
  // The host's rescue turns a comment after a list into more names, so `Read # no Bash` would grant Bash.
  const hasComment = tools?.some((entry) => entry.startsWith('#'));
  return keys.every(isRead) && new Set(keys).size === keys.length && !hasComment;
}

/** Whether the repaired file works, and can only do what its author meant. */
function isSafe(before: LintedFile, after: LintedFile, context: LintContext): boolean {
  if (after.problem) return false;
  const toolSettings = ({ problem, frontMatter: { tools, disallowedTools, memory } }: LintedFile) =>
    JSON.stringify([problem, tools, disallowedTools, memory]);
  const isNowLive = before.problem !== undefined && after.kind === 'agent';
  const isTidying =
    !before.problem && before.tools !== null && after.tools?.every((tool) => before.tools?.includes(tool));
  if (isNowLive && (agentsOfSameName(after, context).length > 0 || liveBackup.find(after, context).length > 0))
    return false;
  if (toolSettings(before) === toolSettings(after) || isTidying) return true;
  // Rules that the settings turn off count here too.
  const grantsTooMuch = LINT_RULES.some(
    (rule) => rule.grantsTools && appliesTo(rule, after) && rule.find(after, context).length > 0,
  );
  return !grantsTooMuch && (after.kind !== 'agent' || saysToolsPlainly(after));
}

/** The file with all its mechanical faults mended, or as far as that is safe. Undefined where nothing can be done. */
export function repairFile(file: LintedFile, context: LintContext): LintedFile | undefined {
  const steps: LintedFile[] = [];
  for (let step = nextStep(file, context); step && steps.length < MAX_STEPS; step = nextStep(step, context))
    steps.push(step);
  return steps.findLast((step) => isSafe(file, step, context));
}

/** The rules, of those that a file breaks, that its repair would satisfy. */
export function repairedRules(file: LintedFile, findings: LintFinding[], context: LintContext): string[] {
  const repairable = LINT_RULES.filter(({ id, repair }) => repair && findings.some(({ rule }) => rule === id));
  const repaired = repairable.length > 0 ? repairFile(file, context) : undefined;
  return repairable.filter((rule) => repaired && rule.find(repaired, context).length === 0).map(({ id }) => id);
}
