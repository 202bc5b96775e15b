import type { Role } from '../../../claims/draft.js';

const READING = ['Read', 'Grep', 'Glob'];

/** What an agent may do follows from its role, here, and from nothing that a model or a repository says. */
export const ROLES: Record<Role, { tools: string[]; maxTurns: number; color: string }> = {
  // An agent that runs out of turns loses its report, so the limits are generous.
  specialist: { tools: [...READING, 'Edit', 'Write', 'Bash'], maxTurns: 100, color: 'blue' },
  reviewer: { tools: READING, maxTurns: 60, color: 'orange' },
  architect: { tools: READING, maxTurns: 60, color: 'purple' },
};
