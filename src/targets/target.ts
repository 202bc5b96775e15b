import type { Section } from '../claims/claim.js';
import type { Profile } from '../claims/draft.js';

/** Who an agent is and what it knows. */
export interface AgentContent extends Profile {
  model: string;
  /** The day on which the content last changed. */
  generatedAt: string;
  sections: Section[];
}

/** What connects an agent to the rest of the project. */
export interface WiredKeys {
  /** The shared skills that it preloads. */
  skills: string[];
  /** The MCP servers that it may use. */
  servers: string[];
  /** Whether it runs the committed guard. */
  isGuarded: boolean;
  /** The files whose reading brings its claims into any conversation. It is empty when there are none. */
  paths: string[];
}

/** A file that goes with an agent: its rule, or a skill for the recipe in its section of that `title`. */
export interface WiringPlace {
  kind: 'rule' | 'recipe';
  name: string;
  title?: string;
}

export type SkillContent = Pick<AgentContent, 'name' | 'description' | 'generatedAt' | 'sections'>;

/** A team, in no tool's format. */
export interface TeamContent {
  agents: Array<AgentContent & { keys: WiredKeys; wiring: WiringPlace[] }>;
  skills: SkillContent[];
}

/** One coding tool's way of storing a team. */
export interface Target {
  /** The text of each file, by its path from the project's root. */
  render(team: TeamContent): Map<string, string>;
}
