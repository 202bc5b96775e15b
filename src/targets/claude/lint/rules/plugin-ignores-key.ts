import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const IGNORED_IN_PLUGINS = ['hooks', 'mcpServers', 'permissionMode'];

export const pluginIgnoresKey: LintRule = {
  id: 'plugin-ignores-key',
  severity: 'warning',
  summary: "A plugin's agent sets `hooks`, `mcpServers` or `permissionMode`.",
  find: (file) =>
    IGNORED_IN_PLUGINS.filter((key) => file.plugin && key in file.frontMatter).map((key) => ({
      line: lineOf(file, key),
      message: `Claude Code ignores ${key} in a plugin's agent.`,
      fix: 'Delete it. A plugin sets hooks in hooks/hooks.json and servers in .mcp.json, and cannot set a permission mode.',
    })),
};
