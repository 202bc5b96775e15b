/** The agents that Claude Code has in every project. A project's agent of the same name replaces one. */
export const BUILT_IN_AGENTS = [
  'claude',
  'claude-code-guide',
  'Explore',
  'general-purpose',
  'Plan',
  'statusline-setup',
];
