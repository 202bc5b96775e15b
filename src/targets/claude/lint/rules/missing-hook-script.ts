import { isOnDisk } from '../../../../repo/asset-files.js';
import { folderOf, inFolder } from '../../../../repo/paths.js';
import { hookCommands } from '../../hooks.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { isAbsent } from '../project-paths.js';
import { scriptsRunBy } from '../scripts-run.js';

/** Nothing, where the command copes with an absent script. */
const scriptsIn = (command: string): string[] =>
  /\[ |\btest -|\|\| *(true|exit 0|:)/.test(command) ? [] : scriptsRunBy(command);

export const missingHookScript: LintRule = {
  id: 'missing-hook-script',
  severity: 'error',
  summary: 'A hook runs a script that is not there.',
  kinds: ['agent', 'skill', 'settings'],
  find(file, { repo }) {
    const isBesideSkill = (path: string) =>
      file.kind === 'skill' && isOnDisk(repo.root, `${folderOf(file.file)}/${path}`);
    return [...new Set(file.plugin ? [] : hookCommands(file.frontMatter).flatMap(scriptsIn))]
      .filter((path) => isAbsent(repo, path) && isAbsent(repo, inFolder(file.base, path)) && !isBesideSkill(path))
      .map((path) => ({
        line: lineOf(file, 'hooks', path),
        message: `A hook runs ${path}, which does not exist, so the hook cannot do its job.`,
        fix: 'Correct the path, restore the script, or delete the hook.',
      }));
  },
};
