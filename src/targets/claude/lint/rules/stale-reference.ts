import { realProjectPath } from '../../../../repo/folder-entries.js';
import { folderOf, pathFrom, upwardFrom } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { citedPaths } from '../cited-paths.js';
import { isWrittenBySetUp, tailOf, whyDeadLink, whyDeadPath } from '../dead-paths.js';
import { EVERY_PROMPT, type Fault, type LintContext, type LintRule } from '../lint-rule.js';
import type { LintedFile } from '../linted-file.js';
import { MAX_MISSING_PATHS, pathsEndingIn, pathsOfSameName } from '../project-paths.js';
import { deadImport } from './dead-import.js';
import { missingShellFile } from './missing-shell-file.js';

function fixFor(repo: Repo, written: string): string {
  const tail = tailOf(written);
  const alike = pathsEndingIn(repo, tail);
  const [only, ...others] = alike.length > 0 ? alike : pathsOfSameName(repo, tail);
  return only && others.length === 0
    ? `Cite ${only} if that is what it became, or delete the statement.`
    : 'Cite what replaced it, or delete the statement.';
}

/** What the rules on imports and shell blocks find. They say more about the same path. */
const faultsOfCloserRules = (file: LintedFile, context: LintContext): Fault[] =>
  [deadImport, missingShellFile]
    .filter(({ id, kinds }) => kinds?.includes(file.kind) && !context.repo.settings.disabledRules?.includes(id))
    .flatMap((rule) => rule.find(file, context));

export const staleReference: LintRule = {
  id: 'stale-reference',
  severity: 'warning',
  summary: 'A hand-written file cites or links to a file or folder that is gone.',
  kinds: EVERY_PROMPT,
  handWrittenOnly: true,
  find(file, context) {
    // A plugin's agents speak of their users' projects.
    if (file.plugin) return [];
    const { repo } = context;
    const real = realProjectPath(repo.root, file.file) ?? file.file;
    const folders = [...new Set([folderOf(file.file), folderOf(real), ...upwardFrom(file.base)])];
    let told: Fault[] | undefined;
    const dead = new Map<string, Fault>();
    const missing = new Set<string>();
    for (const cited of citedPaths(file)) {
      const { written, line } = cited;
      const readings = [...new Set(folders.flatMap((folder) => pathFrom(folder, written) ?? []))];
      const key = tailOf(written);
      if (readings.length === 0 || dead.has(key)) continue;
      if (readings.some((path) => repo.hasFile(path) || repo.hasFolder(path))) continue;
      if (missing.add(key).size > MAX_MISSING_PATHS) break;
      told ??= faultsOfCloserRules(file, context);
      if (told.some((fault) => fault.line === line && fault.message.includes(key))) continue;
      const reason =
        cited.form === 'link' ? whyDeadLink(repo, cited, readings) : whyDeadPath(repo, file, cited, readings);
      if (!reason || (cited.form !== 'link' && isWrittenBySetUp(context.files, key))) continue;
      dead.set(key, { line, message: `${written} does not exist: ${reason}.`, fix: fixFor(repo, written) });
    }
    return [...dead.values()];
  },
};
