import { SKILLS_FOLDER } from '../../../../repo/layout.js';
import type { Assets } from '../../discover.js';
import type { LintRule } from '../lint-rule.js';

const withinSkills = (file: string): string => file.slice(file.indexOf(SKILLS_FOLDER) + SKILLS_FOLDER.length + 1);

/** The files under `skills` that were written as skills, and are not part of one that loads. */
export const straySkills = ({ skills, besideSkills }: Assets): Assets['besideSkills'] =>
  besideSkills.filter(({ file, text }) => {
    const [top, ...rest] = withinSkills(file).split('/');
    if (rest.length === 0) return /^---\n(.+\n)*?description:/.test(text) && !/^readme/i.test(top ?? '');
    return /\/skill\.md$/i.test(file) && !skills.some(({ name, origin }) => origin === 'project' && name === top);
  });

export const misplacedSkill: LintRule = {
  id: 'misplaced-skill',
  severity: 'warning',
  summary: 'A skill is not at `.claude/skills/<name>/SKILL.md`, and does not load.',
  kinds: ['stray'],
  judgesUnusable: true,
  find: ({ file }) => [
    {
      line: 1,
      message: /^[^/]+\/skill\.md$/i.test(withinSkills(file))
        ? 'Where letter case counts, as on Linux, Claude Code finds a skill only if its file is named SKILL.md.'
        : 'Claude Code does not load this as a skill: it looks exactly one folder deep.',
      fix: `Move it to ${SKILLS_FOLDER}/<name>/SKILL.md.`,
    },
  ],
};
