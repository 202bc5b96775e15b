// https://opencode.ai/docs/agents/
import { ABILITIES, type Ability, type ExportedAgent, type ExportTarget } from './export-target.js';
import { markdownFile } from './export-text.js';

const BUILT_IN_AGENTS = ['build', 'plan', 'general', 'explore', 'title', 'summary', 'compaction'];
const PERMISSIONS = {
  read: ['read'],
  search: ['grep', 'glob'],
  edit: ['edit'],
  run: ['bash'],
  web: ['webfetch', 'websearch'],
};
/** OpenCode's own default, which a plain `read: allow` would lift. */
const READING = { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' };
const GRANTS: Partial<Record<Ability, unknown>> = { read: READING, search: 'allow', web: 'ask' };

/** An agent's `allow` overrides the user's `ask` and `deny`, so editing and the shell are never allowed here, only left alone. */
function permissionFor({ abilities }: ExportedAgent): object | undefined {
  if (abilities === null) return undefined;
  if (!abilities.includes('edit') && !abilities.includes('run')) {
    const granted = abilities.flatMap((ability) => PERMISSIONS[ability].map((key) => [key, GRANTS[ability]]));
    return { '*': 'deny', ...Object.fromEntries(granted) };
  }
  const lacking = ABILITIES.filter((ability) => !abilities.includes(ability));
  // With `task` it could have another agent do what it may not.
  const denied = [...lacking.flatMap((ability) => PERMISSIONS[ability]), 'task'];
  return Object.fromEntries(denied.map((key) => [key, 'deny']));
}

export const opencode: ExportTarget = {
  title: 'OpenCode',
  signs: ['.opencode', 'opencode.json', 'opencode.jsonc'],
  // OpenCode sends a key that it does not know to the model's provider.
  agents: {
    folder: '.opencode/agents',
    extension: '.md',
    whyRefused: ({ slug }) =>
      BUILT_IN_AGENTS.includes(slug) ? `It would replace OpenCode's own agent ${slug}. Rename it.` : undefined,
    render: (agent, notice) =>
      markdownFile(
        notice,
        { description: agent.description, mode: 'subagent', permission: permissionFor(agent) },
        agent.body,
      ),
  },
  cautions: () => [],
};
