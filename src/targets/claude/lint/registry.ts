import type { LintRule } from './lint-rule.js';
import { alwaysLoaded } from './rules/always-loaded.js';
import { badModel } from './rules/bad-model.js';
import { badValue } from './rules/bad-value.js';
import { brokenLink } from './rules/broken-link.js';
import { bypassInWorktree } from './rules/bypass-in-worktree.js';
import { cutDescription } from './rules/cut-description.js';
import { cutFrontMatter } from './rules/cut-front-matter.js';
import { deadImport } from './rules/dead-import.js';
import { descriptionBudget } from './rules/description-budget.js';
import { duplicateName } from './rules/duplicate-name.js';
import { homePath } from './rules/home-path.js';
import { ignoredFrontMatter } from './rules/ignored-front-matter.js';
import { ignoredKey } from './rules/ignored-key.js';
import { liveBackup } from './rules/live-backup.js';
import { longDescription } from './rules/long-description.js';
import { memoryGrantsWriting } from './rules/memory-grants-writing.js';
import { misplacedSkill } from './rules/misplaced-skill.js';
import { missingAgent } from './rules/missing-agent.js';
import { missingHookScript } from './rules/missing-hook-script.js';
import { missingMcpServer } from './rules/missing-mcp-server.js';
import { missingShellFile } from './rules/missing-shell-file.js';
import { missingSkill } from './rules/missing-skill.js';
import { nearDuplicate } from './rules/near-duplicate.js';
import { noTools } from './rules/no-tools.js';
import { notLoaded } from './rules/not-loaded.js';
import { pluginIgnoresKey } from './rules/plugin-ignores-key.js';
import { preloadBudget } from './rules/preload-budget.js';
import { repeatsInstructions } from './rules/repeats-instructions.js';
import { retiredTool } from './rules/retired-tool.js';
import { shadowedName } from './rules/shadowed-name.js';
import { staleName } from './rules/stale-name.js';
import { staleReference } from './rules/stale-reference.js';
import { staleScript } from './rules/stale-script.js';
import { toolPattern } from './rules/tool-pattern.js';
import { toolsConflict } from './rules/tools-conflict.js';
import { unknownDeniedTool } from './rules/unknown-denied-tool.js';
import { unknownTool } from './rules/unknown-tool.js';
import { unloadedFile } from './rules/unloaded-file.js';
import { unmatchedPaths } from './rules/unmatched-paths.js';

/** Repairs are tried in this order. */
export const LINT_RULES: LintRule[] = [
  notLoaded,
  ignoredFrontMatter,
  misplacedSkill,
  unloadedFile,
  brokenLink,
  alwaysLoaded,
  unmatchedPaths,
  cutFrontMatter,
  cutDescription,
  ignoredKey,
  toolPattern,
  memoryGrantsWriting,
  unknownTool,
  unknownDeniedTool,
  retiredTool,
  noTools,
  toolsConflict,
  badModel,
  badValue,
  pluginIgnoresKey,
  bypassInWorktree,
  duplicateName,
  shadowedName,
  liveBackup,
  nearDuplicate,
  missingSkill,
  missingAgent,
  missingMcpServer,
  missingHookScript,
  longDescription,
  descriptionBudget,
  preloadBudget,
  repeatsInstructions,
  homePath,
  staleReference,
  staleScript,
  staleName,
  deadImport,
  missingShellFile,
];
