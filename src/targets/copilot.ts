// https://docs.github.com/en/copilot/reference/custom-agents-configuration
import { asInClaude, type ExportTarget, toolsFor } from './export-target.js';
import { globList, markdownFile } from './export-text.js';

const MAX_PROMPT_CHARACTERS = 30_000;
const TOOLS = { read: ['read'], search: ['search'], edit: ['edit'], run: ['execute'], web: ['web'] };

const mcpTool = (entry: string): string => (entry.includes('__') ? entry.replace('__', '/') : `${entry}/*`);

export const copilot: ExportTarget = {
  title: 'Copilot',
  signs: ['.github/copilot-instructions.md', '.github/instructions', '.github/agents', '.github/prompts'],
  // Copilot on github.com looks here. The CLI also reads .claude/agents, and of two with one file name it takes this one.
  agents: {
    folder: '.github/agents',
    extension: '.agent.md',
    fileName: asInClaude,
    whyRefused: ({ body }) =>
      body.length > MAX_PROMPT_CHARACTERS
        ? `With its skills it has ${body.length} characters, and Copilot takes ${MAX_PROMPT_CHARACTERS}. Shorten it.`
        : undefined,
    render(agent, notice) {
      const { name, description, mcpTools, body } = agent;
      const tools = toolsFor(agent, TOOLS)?.concat(mcpTools.map(mcpTool));
      return markdownFile(notice, { name, description, tools }, body);
    },
  },
  // Copilot reads .claude/rules, but follows no import. So an agent's rule only names its file, while the shared rule
  // brings its claims, unless all of its paths are spelled in ways that Copilot does not match.
  rules: {
    folder: '.github/instructions',
    extension: '.instructions.md',
    isLacking: ({ isShared, paths }) => !isShared || paths.every((path) => /^\/|\\/.test(path)),
    render: ({ source, paths, body }, notice) =>
      markdownFile(notice, { applyTo: globList(paths) }, `These are the notes in \`${source}\`.\n\n${body}`),
  },
  cautions: () => [],
};
