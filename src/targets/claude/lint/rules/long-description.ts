import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

const MAX_FOR_AGENT = 1000;
/** The host shows no more than this of a skill's. */
const MAX_FOR_SKILL = 1536;

export const longDescription: LintRule = {
  id: 'long-description',
  severity: 'warning',
  summary: "An agent's description is over 1,000 characters, or a skill's over 1,536.",
  kinds: ['agent', 'skill'],
  find(file) {
    const { length } = file.description;
    const isSkill = file.kind === 'skill';
    if (length <= (isSkill ? MAX_FOR_SKILL : MAX_FOR_AGENT)) return [];
    const cost = isSkill
      ? `Claude Code cuts it at ${MAX_FOR_SKILL}`
      : 'every request of every conversation carries them';
    const message = `The description has ${length} characters, and ${cost}.`;
    const fix = 'Say when to use it in a sentence or two, and move the rest into the body.';
    return [{ line: lineOf(file, 'description'), message, fix }];
  },
};
