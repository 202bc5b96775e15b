import { isScoped } from '../../host-globs.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { BUNDLED_SKILLS, listedSkills, skillsByName } from '../skills.js';

export const missingSkill: LintRule = {
  id: 'missing-skill',
  severity: 'warning',
  summary: '`skills` names a skill that is not there, or that cannot be preloaded.',
  find: (file, context) =>
    listedSkills(file).flatMap((name) => {
      const skill = skillsByName(context).get(name);
      const line = () => lineOf(file, 'skills', name);
      if ([true, 'true'].includes(skill?.frontMatter['disable-model-invocation'] as string)) {
        const message = `The agent starts without ${name}: a skill with disable-model-invocation cannot be preloaded.`;
        return [{ line: line(), message, fix: `Delete that key in ${skill?.file}, or take the skill off this list.` }];
      }
      // The host ignores `paths` in a command.
      if (skill?.file.endsWith('/SKILL.md') && isScoped(skill.frontMatter.paths)) {
        const message = `The agent starts without ${name} until the conversation has touched a file that matches that skill's paths.`;
        return [{ line: line(), message, fix: `Delete paths in ${skill.file}, or take the skill off this list.` }];
      }
      // A name with a colon is a plugin's, and which plugins are installed differs from one user to the next.
      if (skill || BUNDLED_SKILLS.includes(name) || name.includes(':')) return [];
      const message = `There is no skill ${name} here, so the agent starts without it unless a plugin brings one.`;
      const fix = `Correct the name, add skills/${name}/SKILL.md, or write plugin:${name}.`;
      return [{ line: line(), message, fix }];
    }),
};
