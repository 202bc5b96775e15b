import { listedGlobs } from '../../host-globs.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

export const alwaysLoaded: LintRule = {
  id: 'always-loaded',
  severity: 'warning',
  summary: 'A rule that was meant to load only at times loads in every session.',
  kinds: ['rule'],
  find(file) {
    const { paths, globs, alwaysApply } = file.frontMatter;
    // A filled `globs` is an `ignored-key`.
    if (listedGlobs(paths).length > 0 || alwaysApply === true || (paths === undefined && globs != null)) return [];
    if (paths === undefined && alwaysApply !== false) return [];
    const key = paths === undefined ? 'alwaysApply' : 'paths';
    const cause = paths === undefined ? 'Claude Code ignores alwaysApply' : 'paths lists no glob';
    const when = file.base === '.' ? 'in every session' : `for every file in ${file.base}`;
    const fix = `List the files that it is for under paths, or make it a skill. If it is for all of them, delete ${key}.`;
    return [{ line: lineOf(file, key), message: `This rule loads ${when}: ${cause}.`, fix }];
  },
};
