import { BUILT_IN_AGENTS } from '../../built-in-agents.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const shadowedName: LintRule = {
  id: 'shadowed-name',
  severity: 'warning',
  summary: "A project's agent hides one of the user's own, or a built-in one.",
  find(file, { assets }) {
    if (file.plugin) return [];
    const { name } = file;
    const isBuiltIn = BUILT_IN_AGENTS.includes(name);
    const own = assets.agents.find((agent) => agent.origin === 'user' && agent.name === name);
    if (!own && !isBuiltIn) return [];
    const message = `In this project, ${name} replaces ${own ? `your own ${own.file}` : "Claude Code's built-in agent"}.`;
    return [{ line: lineOf(file, 'name'), message, fix: 'Rename it, unless you mean that.' }];
  },
};
