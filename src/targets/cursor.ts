// https://cursor.com/docs/context/subagents and https://cursor.com/docs/context/rules
import { writeFrontMatter } from '../markdown/write-front-matter.js';
import { withoutImports } from './claude/render/imports.js';
import { asInClaude, type ExportTarget, isReadOnly } from './export-target.js';
import { globList } from './export-text.js';

// Cursor's front matter is not quite YAML, so the notice stands below it. In the text, `@path` would attach a file.
const below = (notice: string, body: string): string => `\n<!-- ${notice} -->\n\n${withoutImports(body)}\n`;

export const cursor: ExportTarget = {
  title: 'Cursor',
  signs: ['.cursor', '.cursorrules', '.cursorignore'],
  // Cursor reads .claude/agents, but not their `tools` or `skills`. Of two agents with one name it takes this one.
  agents: {
    folder: '.cursor/agents',
    extension: '.md',
    fileName: asInClaude,
    isLacking: (agent) => isReadOnly(agent) || agent.hasSkills,
    render(agent, notice) {
      const { name, description, body } = agent;
      return writeFrontMatter({ name, description, readonly: isReadOnly(agent) || undefined }) + below(notice, body);
    },
  },
  rules: {
    folder: '.cursor/rules',
    extension: '.mdc',
    // Cursor would take quotes for a part of the globs.
    render: ({ paths, body }, notice) =>
      `---\nglobs: ${globList(paths)}\nalwaysApply: false\n---\n${below(notice, body)}`,
  },
  cautions: () => ['These files follow its documentation. They were not tried in Cursor itself.'],
};
