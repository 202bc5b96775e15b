import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const noTools: LintRule = {
  id: 'no-tools',
  severity: 'warning',
  summary: '`tools` is blank or is not a list, so the agent gets none.',
  find(file) {
    const { tools } = file.frontMatter;
    if (file.tools?.length !== 0 || (Array.isArray(tools) && tools.length === 0)) return [];
    const cause = tools === null || tools === '' ? 'is blank' : 'is not a list of names';
    const fix =
      'List the tools, as in `tools: Read, Grep`. Delete the key for every tool, or write `tools: []` for none.';
    return [{ line: lineOf(file, 'tools'), message: `tools ${cause}, so the agent gets no tool at all.`, fix }];
  },
};
