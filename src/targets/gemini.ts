// https://geminicli.com/docs/core/subagents/
import { type ExportTarget, toolsFor } from './export-target.js';
import { markdownFile } from './export-text.js';

const TOOLS = {
  read: ['read_file'],
  search: ['grep_search', 'glob', 'list_directory'],
  edit: ['replace', 'write_file'],
  run: ['run_shell_command'],
  web: ['web_fetch', 'google_web_search'],
};

/** Gemini CLI fills in `${name}` in a prompt, fails on a name that it does not know, and has no escape for that. */
function withoutPlaceholders(body: string): string {
  const escaped = body.replace(/\$(?=\{\w+\})/g, '$\\');
  return escaped === body ? body : `${escaped}\n\nWhere these notes have \`$\\{\`, the real text has no backslash.`;
}

export const gemini: ExportTarget = {
  title: 'Gemini CLI',
  signs: ['.gemini', 'GEMINI.md', '.geminiignore'],
  // Gemini CLI drops an agent that has a key or a tool which it does not know.
  agents: {
    folder: '.gemini/agents',
    extension: '.md',
    render(agent, notice) {
      const { slug, description, maxTurns, body } = agent;
      const frontMatter = { name: slug, description, tools: toolsFor(agent, TOOLS), max_turns: maxTurns };
      return markdownFile(notice, frontMatter, withoutPlaceholders(body));
    },
  },
  cautions: () => [
    'It asks each user to accept a new or changed agent. Until then, a headless run leaves that agent out.',
  ],
};
