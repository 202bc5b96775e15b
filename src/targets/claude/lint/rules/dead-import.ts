import { posix } from 'node:path';
import { isOnDisk } from '../../../../repo/asset-files.js';
import { folderOf, pathFrom } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { type Import, importsIn, MAX_IMPORT_DEPTH, startsAsImport } from '../../host-imports.js';
import type { Fault, LintRule } from '../lint-rule.js';
import type { LintedFile } from '../linted-file.js';
import { isAbsent, MAX_MISSING_PATHS, whatDeleted } from '../project-paths.js';
import { EXAMPLE, PLACEHOLDER } from '../wording.js';

/** Most words after an `@` are people, packages, decorators or aliases. */
const SURELY_A_FILE = /\.(md|mdc|mdx|txt)$|^\.\.?\/.*\.\w+$/i;

function whyNotImported(
  repo: Repo,
  file: LintedFile,
  { written, path, text }: Import,
): Omit<Fault, 'line'> | undefined {
  if (path === undefined || !/\.[a-z]|\//i.test(written) || /[<>{}$]/.test(written)) return undefined;
  const because = (cause: string, fix: string) => ({
    message: `Claude Code does not import ${written}: ${cause}.`,
    fix,
  });
  const folder = folderOf(file.file);
  if (repo.hasFile(path) && !startsAsImport(written))
    return because('an import must start with an ASCII character', `Write @./${written}.`);
  if (repo.hasFile(path) && file.depth === MAX_IMPORT_DEPTH)
    return because(`it follows imports only ${MAX_IMPORT_DEPTH} files deep`, 'Import it from CLAUDE.md itself.');
  if (isOnDisk(repo.root, path)) return undefined;

  const name = /^.*?\.[a-z]+(?=[^ -~])/i.exec(written)?.[0];
  if (name && repo.hasFile(pathFrom(folder, name) ?? ''))
    return because('it takes all up to the next space for the name', `Put a space after ${name}.`);
  const meant = [file.base, '.'].map((from) => pathFrom(from, written)).find((other) => other && repo.hasFile(other));
  if (meant)
    return because(`it looks in this file's own folder, ${folder}`, `Write @${posix.relative(folder, meant)}.`);

  const isInFolder = /\.\w+$/.test(written) && written.includes('/') && repo.hasFolder(folderOf(path));
  if (!(SURELY_A_FILE.test(name ?? written) || isInFolder) || !isAbsent(repo, path)) return undefined;
  const deletion = whatDeleted(repo, path);
  if (!deletion && (PLACEHOLDER.test(written) || EXAMPLE.test(text.replace(written, '')))) return undefined;
  return because(deletion ?? `there is no ${path}`, 'Import what replaced it, or delete the import.');
}

export const deadImport: LintRule = {
  id: 'dead-import',
  severity: 'warning',
  summary: 'An `@` import in CLAUDE.md or a rule loads nothing.',
  kinds: ['instructions', 'rule'],
  handWrittenOnly: true,
  find(file, { repo }) {
    const faults = new Map<string, Fault>();
    for (const each of importsIn(file).slice(0, MAX_MISSING_PATHS)) {
      const fault = faults.has(each.written) ? undefined : whyNotImported(repo, file, each);
      if (fault) faults.set(each.written, { ...fault, line: each.line });
    }
    return [...faults.values()];
  },
};
