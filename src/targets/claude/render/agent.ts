import { writeFrontMatter } from '../../../markdown/write-front-matter.js';
import { GENERATOR } from '../../../repo/layout.js';
import { code } from '../../../text/wording.js';
import type { AgentContent, WiredKeys } from '../../target.js';
import template from './agent.hbs';
import { withoutImports } from './imports.js';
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

const isWholeProject = (scope: string[]): boolean => scope.some((pattern) => pattern === '**' || pattern === '.');

function renderBody({ role, scope, sections }: Pick<AgentContent, 'role' | 'scope' | 'sections'>): string {
  return template({
    specialist: role === 'specialist',
    reviewer: role === 'reviewer',
    architect: role === 'architect',
    scope: isWholeProject(scope) ? '' : withoutImports(scope.map(code).join(', ')),
    sections: sections.map(({ title, ordered, claims }) => ({
      title: withoutImports(title),
      items: claims.map(({ text }, index) => `${ordered ? `${index + 1}.` : '-'} ${withoutImports(text)}`),
    })),
  });
}

export const bodyLines = (agent: Parameters<typeof renderBody>[0]): number =>
  renderBody(agent).trimEnd().split('\n').length;
