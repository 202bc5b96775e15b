import { listed } from '../../../../text/wording.js';
import { earlyEnd } from '../intended.js';
import { type LintRule, WITH_FRONT_MATTER } from '../lint-rule.js';
import { toolsLeft } from '../linted-file.js';
import { breakUpDashes } from '../requote.js';

export const cutFrontMatter: LintRule = {
  id: 'cut-front-matter',
  severity: 'error',
  summary: 'Three dashes end the front matter early.',
  kinds: WITH_FRONT_MATTER,
  grantsTools: true,
  find(file) {
    const { exact, kind, tools } = file;
    const cut = earlyEnd(exact);
    if (!cut) return [];
    const { line, lost } = cut;
    const loss =
      lost.length > 0 ? `It never sees ${listed(lost, 4)}` : 'The rest of the front matter lands in the prompt';
    const power =
      kind === 'agent' && tools === null && lost.includes('tools') ? `, so the agent gets ${toolsLeft(file)}` : '';
    const message = `Claude Code ends the front matter at the --- on this line. ${loss}${power}.`;
    const isHarmless = lost.length === 0 && /^\s*#/.test(exact.split('\n', line).at(-1) ?? '');
    return [{ line, message, fix: 'Take the three dashes out.', severity: isHarmless ? 'warning' : 'error' }];
  },
  repair: ({ exact }) => breakUpDashes(exact),
};
