import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const bypassInWorktree: LintRule = {
  id: 'bypass-in-worktree',
  severity: 'warning',
  summary: '`bypassPermissions` is paired with a worktree, which is no sandbox.',
  find(file) {
    const { permissionMode, isolation } = file.frontMatter;
    if (file.plugin || permissionMode !== 'bypassPermissions' || isolation !== 'worktree') return [];
    const message =
      'A worktree is no sandbox. With bypassPermissions, commands reach the rest of the machine and the shared git history unasked.';
    const fix = 'Use acceptEdits, and allow the commands that it needs.';
    return [{ line: lineOf(file, 'permissionMode'), message, fix }];
  },
};
