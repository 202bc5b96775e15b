import type { Section } from '../../../claims/claim.js';
import { writeFrontMatter } from '../../../markdown/write-front-matter.js';
import { GENERATOR } from '../../../repo/layout.js';
import { isGlob } from '../../../repo/paths.js';
import recipeTemplate from './recipe-skill.hbs';
import ruleTemplate from './rule.hbs';
import sharedTemplate from './shared-skill.hbs';

/** In a skill, unlike an agent, the host runs !`command` and fills in $1, $ARGUMENTS and its own variables. */
export const isInertInSkill = (text: string): boolean => !/!`|```!|\$(\d|ARGUMENTS|\{CLAUDE_)/.test(text);

const render = (frontMatter: object, date: string, body: string): string =>
  `${writeFrontMatter({ ...frontMatter, generated_by: GENERATOR, generated_at: date })}\n${body}`;

export function renderSharedSkill(name: string, description: string, sections: Section[], date: string): string {
  // `disable-model-invocation` would spare the main conversation its description, but the host then does not preload it.
  return render({ name, description, 'user-invocable': false }, date, sharedTemplate({ sections }));
}

export function renderRecipeSkill(name: string, agent: string, title: string, date: string): string {
  const about = { name, description: `${title}, done by the ${agent} agent.`, 'argument-hint': '[what to change]' };
  return render(
    { ...about, context: 'fork', agent, 'disable-model-invocation': true },
    date,
    recipeTemplate({ title }),
  );
}

export function renderRule(agent: string, file: string, scope: readonly string[], date: string): string {
  return render({ paths: rulePaths(scope) }, date, ruleTemplate({ agent, file }));
}

/**
 * The host drops a final `/**` and reads the rest as .gitignore does. So a lone name would match at any depth, brackets are a
 * character class, and nothing can be excluded from a folder that itself matches.
 */
function rulePaths(scope: readonly string[]): string[] {
  const anchored = (pattern: string) => {
    const escaped = pattern.replace(/[[\]]/g, '\\$&');
    return escaped.includes('/') ? escaped.replace(/\/\*\*$/, '/**/*') : `/${escaped}`;
  };
  const included = scope.filter((pattern) => !pattern.startsWith('!')).map(anchored);
  const excluded = scope
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => `!${anchored(pattern.slice(1))}`);
  const filesOnly = excluded.length > 0 && included.some(isGlob) ? ['!**/'] : [];
  return [...included, ...filesOnly, ...excluded];
}
