import { agentPath, skillPath } from '../../../repo/layout.js';
import type { Target } from '../../target.js';
import { renderAgent } from './agent.js';
import { renderSharedSkill, renderWiringFile, wiringPath } from './wiring.js';

export const claude: Target = {
  render({ agents, skills }) {
    const files = new Map<string, string>();
    for (const agent of agents) files.set(agentPath(agent.name), renderAgent(agent, agent.keys));
    for (const skill of skills) files.set(skillPath(skill.name), renderSharedSkill(skill));
    for (const agent of agents) {
      const written = { ...agent, file: agentPath(agent.name) };
      for (const place of agent.wiring) files.set(wiringPath(place), renderWiringFile(place, written));
    }
    return files;
  },
};
