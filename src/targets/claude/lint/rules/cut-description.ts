import { keyOn } from '../../host-split.js';
import { DIALOGUE, descriptionLines, intendedFrontMatter } from '../intended.js';
import type { LintRule } from '../lint-rule.js';
import { requoteDescription } from '../requote.js';

export const cutDescription: LintRule = {
  id: 'cut-description',
  severity: 'warning',
  summary: 'Claude Code reads only a part of the description.',
  kinds: ['agent', 'skill', 'command'],
  find({ exact, description, frontMatter }) {
    const intended = intendedFrontMatter(exact);
    const span = intended && descriptionLines(intended);
    if (!intended || !span) return [];
    const lines = intended.lines.slice(span.from, span.to);
    const isPlain = !/^description:\s*["'|>]/.test(lines[0] ?? '');
    // `# and a space` is how people write comments; `#2` and `#fff` are text.
    const hash = lines.findIndex((line) => {
      const tail = /\S[ \t]+(#[^\s#]\S*)/.exec(line)?.[1];
      return isPlain && tail !== undefined && !description.includes(tail);
    });
    if (hash !== -1) {
      const message = 'YAML takes the # for the start of a comment, so the description ends there.';
      return [{ line: span.from + hash + 1, message, fix: 'Put the description in quotes.' }];
    }
    const label = lines.findIndex((line) => DIALOGUE.test(keyOn(line) ?? '') && (keyOn(line) ?? '') in frontMatter);
    if (label === -1 || !lines.some((line) => /^assistant:/i.test(line))) return [];
    const message = 'YAML takes this line for a key of its own, so the description ends above it.';
    return [{ line: span.from + label + 1, message, fix: 'Start the description with |, and indent all its lines.' }];
  },
  repair: ({ exact }) => requoteDescription(exact),
};
