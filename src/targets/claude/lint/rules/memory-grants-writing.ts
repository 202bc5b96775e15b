import { toolName } from '../../tools.js';
import type { LintRule } from '../lint-rule.js';
import { deniedTools, lineOf } from '../linted-file.js';

export const MEMORY_SCOPES = ['user', 'project', 'local'];
const WRITERS = ['Write', 'Edit'];

export const memoryGrantsWriting: LintRule = {
  id: 'memory-grants-writing',
  severity: 'warning',
  summary: '`memory` gives Write and Edit to an agent that lists neither.',
  grantsTools: true,
  find(file) {
    const { tools, frontMatter } = file;
    if (tools === null || !MEMORY_SCOPES.includes(frontMatter.memory as string)) return [];
    const added = WRITERS.filter((tool) => !deniedTools(file).map(toolName).includes(tool));
    if (added.length === 0 || tools.some((entry) => WRITERS.includes(toolName(entry)))) return [];
    const message = `memory gives this agent ${added.join(' and ')} for any file, though its tools have no way to edit one.`;
    return [{ line: lineOf(file, 'memory'), message, fix: 'Delete memory, or list Write and Edit if you mean that.' }];
  },
};
