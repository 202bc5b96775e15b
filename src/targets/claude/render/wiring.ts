import { posix } from 'node:path';
import { escapeDashes, writeFrontMatter } from '../../../markdown/write-front-matter.js';
import { GENERATOR, RULES_FOLDER, rulePath, skillPath } from '../../../repo/layout.js';
import { isGlob } from '../../../repo/paths.js';
import type { AgentContent, SkillContent, WiringPlace } from '../../target.js';
import { withoutImports } from './imports.js';
import recipeTemplate from './recipe-skill.hbs';
import ruleTemplate from './rule.hbs';
import sharedTemplate from './shared-skill.hbs';

/** In a skill, unlike an agent, the host runs !`command` and fills in $1, $ARGUMENTS and its own variables. */
export const isInertInSkill = (text: string): boolean => !/!`|```!|\$(\d|ARGUMENTS|\{CLAUDE_)/.test(text);

const render = (frontMatter: object, date: string, body: string): string =>
  `${writeFrontMatter({ ...frontMatter, generated_by: GENERATOR, generated_at: date })}\n${body}`;

export function renderSharedSkill({ name, description, generatedAt, sections }: SkillContent): string {
  // `disable-model-invocation` would spare the main conversation its description, but the host then does not preload it.
  return render({ name, description, 'user-invocable': false }, generatedAt, sharedTemplate({ sections }));
}

/**
 * The rule that brings a shared skill's claims. It holds a copy of the skill's body. An import would need `paths` in the
 * skill, and the host does not preload such a skill into agents.
 */
export function renderSharedRule(
  name: string,
  body: string,
  agents: Array<Pick<AgentContent, 'name' | 'scope'>>,
): string {
  // A comment stands between the agents' paths, so that git can merge two branches that changed different ones.
  const paths = agents.flatMap(({ name, scope }) => [
    `  # ${name}`,
    ...rulePaths(scope).map((path) => `  - ${escapeDashes(JSON.stringify(path))}`),
  ]);
  const notice = `<!-- This is a copy of ${skillPath(name)}. Edit that file, and then refresh the team. -->`;
  return [
    '---',
    'paths:',
    ...paths,
    `generated_by: ${GENERATOR}`,
    '---',
    '',
    notice,
    '',
    withoutImports(body.trim()),
    '',
  ].join('\n');
}

export const wiringPath = ({ kind, name }: WiringPlace): string => (kind === 'rule' ? rulePath(name) : skillPath(name));

/** An agent under the name and in the file that it has now. The user may have changed either. */
type WrittenAgent = Pick<AgentContent, 'name' | 'scope' | 'generatedAt'> & { file: string };

export function renderWiringFile({ kind, name, title = '' }: WiringPlace, written: WrittenAgent): string {
  const { name: agent, file, scope, generatedAt } = written;
  if (kind === 'rule') {
    const importPath = posix.relative(RULES_FOLDER, file).replaceAll(' ', '\\ ');
    return render({ paths: rulePaths(scope) }, generatedAt, ruleTemplate({ file, importPath }));
  }
  const about = { name, description: `${title}, done by the ${agent} agent.`, 'argument-hint': '[what to change]' };
  const frontMatter = { ...about, context: 'fork', agent, 'disable-model-invocation': true };
  return render(frontMatter, generatedAt, recipeTemplate({ title }));
}

/**
 * A scope as the `paths` of a rule or an agent. The host drops a final `/**` and reads the rest as .gitignore does. So a lone name would match at any depth, brackets are a
 * character class, and nothing can be excluded from a folder that itself matches. A bare `**` would load at start-up.
 */
export function rulePaths(scope: readonly string[]): string[] {
  const anchored = (pattern: string) => {
    if (pattern === '**' || pattern === '.') return '**/*';
    const escaped = pattern.replace(/[[\]]/g, '\\$&');
    return escaped.includes('/') ? escaped.replace(/\/\*\*$/, '/**/*') : `/${escaped}`;
  };
  const named = scope.filter((pattern) => !pattern.startsWith('!'));
  const included = (named.length > 0 ? named : ['**']).map(anchored);
  const excluded = scope
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => `!${anchored(pattern.slice(1))}`);
  const filesOnly = excluded.length > 0 && included.some(isGlob) ? ['!**/'] : [];
  return [...included, ...filesOnly, ...excluded];
}
