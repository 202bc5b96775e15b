import { folderOf } from '../../../../repo/paths.js';
import { listed } from '../../../../text/wording.js';
import type { LintContext, LintRule } from '../lint-rule.js';
import { type LintedFile, lineOf } from '../linted-file.js';

/** A plugin's agents are named by their folder too. */
export const agentsOfSameName = (file: LintedFile, { files }: LintContext): LintedFile[] =>
  files.filter(
    (other) =>
      other.name === file.name &&
      other.file !== file.file &&
      other.kind === 'agent' &&
      other.base === file.base &&
      other.plugin === file.plugin &&
      (file.plugin ? folderOf(other.file) === folderOf(file.file) : !other.problem),
  );

export const duplicateName: LintRule = {
  id: 'duplicate-name',
  severity: 'error',
  summary: 'Two agents have one name, and only one of them loads.',
  find(file, context) {
    const others = agentsOfSameName(file, context).map((other) => other.file);
    if (others.length === 0) return [];
    const message = `The name ${file.name} is also in ${listed(others, 3)}. Claude Code keeps one of them and does not say which.`;
    return [{ line: lineOf(file, 'name'), message, fix: 'Rename one, or move it out of the folder.' }];
  },
};
