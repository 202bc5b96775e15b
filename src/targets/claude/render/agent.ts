import { writeFrontMatter } from '../../../markdown/write-front-matter.js';
import { GENERATOR } from '../../../repo/layout.js';
import type { AgentContent, WiredKeys } from '../../target.js';
import template from './agent.hbs';
import { ROLES } from './roles.js';
import { withWiredKeys } from './wired-keys.js';

export const MAX_BODY_LINES = 60;

export function renderAgent(agent: AgentContent, keys?: WiredKeys): string {
  const { name, description, model, role, domains } = agent;
  const { tools, maxTurns, color } = ROLES[role];
  const frontMatter = { name, description, tools: tools.join(', '), model, maxTurns, color, role, domains };
  const provenance = { generated_by: GENERATOR, generated_at: agent.generatedAt };
  const plain = { ...frontMatter, ...provenance };
  return `${writeFrontMatter(keys ? withWiredKeys(plain, role, keys) : plain)}\n${renderBody(agent)}`;
}

function renderBody({ role, scope, sections }: Pick<AgentContent, 'role' | 'scope' | 'sections'>): string {
  const isEverywhere = scope.some((pattern) => pattern === '**' || pattern === '.');
  return template({
    specialist: role === 'specialist',
    reviewer: role === 'reviewer',
    architect: role === 'architect',
    scope: isEverywhere ? '' : scope.map((pattern) => `\`${pattern}\``).join(', '),
    sections: sections.map(({ title, ordered, claims }) => ({
      title,
      items: claims.map(({ text }, index) => `${ordered ? `${index + 1}.` : '-'} ${text}`),
    })),
  });
}

export const bodyLines = (agent: Parameters<typeof renderBody>[0]): number =>
  renderBody(agent).trimEnd().split('\n').length;
