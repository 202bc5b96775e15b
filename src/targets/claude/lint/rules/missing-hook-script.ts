import { isOnDisk } from '../../../../repo/asset-files.js';
import { folderOf, normalisePath } from '../../../../repo/paths.js';
import { scriptOf, withoutLauncher } from '../../../../scan/commands/launchers.js';
import { isVariable, parseShell } from '../../../../scan/commands/shell.js';
import { hookCommands } from '../../hooks.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { isAbsent } from './stale-reference.js';

const PROJECT = /\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g;

function scriptsIn(command: string): string[] {
  // The command copes with an absent script.
  if (/\[ |\btest -|\|\| *(true|exit 0|:)/.test(command)) return [];
  return parseShell(command.replace(PROJECT, '.')).flatMap((call) => {
    const { words, folder } = withoutLauncher(call.words);
    const script = scriptOf(words)?.path;
    if (script === undefined || call.folder === undefined || isVariable(script) || !normalisePath(script)) return [];
    // A bare program's name is looked up on the PATH.
    return script === words[0] && !script.includes('/')
      ? []
      : (normalisePath(`${call.folder}/${folder}/${script}`) ?? []);
  });
}

export const missingHookScript: LintRule = {
  id: 'missing-hook-script',
  severity: 'error',
  summary: 'A hook in the front matter runs a script that is not there.',
  kinds: ['agent', 'skill'],
  find(file, { repo }) {
    const isBesideSkill = (path: string) =>
      file.kind === 'skill' && isOnDisk(repo.root, `${folderOf(file.file)}/${path}`);
    return [...new Set(file.plugin ? [] : hookCommands(file.frontMatter).flatMap(scriptsIn))]
      .filter((path) => isAbsent(repo, path) && !isBesideSkill(path))
      .map((path) => ({
        line: lineOf(file, 'hooks', path),
        message: `A hook runs ${path}, which does not exist, so the hook cannot do its job.`,
        fix: 'Correct the path, restore the script, or delete the hook.',
      }));
  },
};
