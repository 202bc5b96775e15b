import { folderOf, foldersAbove, isUnder, pathFrom, upwardFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { captures } from '../captures.js';
import { definedTasks } from '../commands/check.js';
import { fileAbove } from '../find-files.js';
import { generatedFiles } from './generated.js';
import { generatedHeader } from './generated-header.js';
import { minedFiles, textOf } from './mined-files.js';
import { generatorOf, type Regeneration } from './regenerate.js';

const NAMED_IN_HEADER = /\b(?:from|source:?|edit|change) [`'"]?([\w./-]*\w\.\w+)/gi;
const NAMED_IN_CONFIG = /\b(?:input|queries|schema)"?:\s*["']?([\w./-]*\w)/g;
const DESCRIPTION_FILE = /[\w./-]+\.(?:json|ya?ml|graphqls?|csv|xsd|fbs|thrift|y|l|g4)\b/g;
const CONFIGURATION = /config|codegen|buf\.|package\.json/;

/** The file, or the one folder, that a generated file is made from, where the project shows it. */
export function sourceOf(repo: Repo, output: string, regeneration: Regeneration | undefined): string | undefined {
  const generator = generatorOf(repo, output);
  const isSource = (path: string) => (repo.hasFile(path) || repo.hasFolder(path)) && !generatedFiles(repo).has(path);
  const find = (names: string[], folders: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => pathFrom(folder, name) ?? [])).find(isSource);
  if (generator?.input) return regeneration && commonFolder(repo, generator.input);
  const inHeader = find(captures(generatedHeader(repo, output) ?? '', NAMED_IN_HEADER), upwardFrom(folderOf(output)));
  if (inHeader || !regeneration) return inHeader;
  const { run, cwd } = regeneration;
  const config = generator?.config && fileAbove(repo, cwd, generator.config.names);
  if (config) {
    // sqlc reads the queries and the schema, and the queries are what is usually changed.
    const text = textOf(repo, config);
    const names = captures(text, NAMED_IN_CONFIG).sort((a, b) => Number(/quer/.test(b)) - Number(/quer/.test(a)));
    return find(names, [folderOf(config)]);
  }
  const bodies = definedTasks(repo, run, cwd).map(({ task }) => task?.body ?? '');
  const inputs = bodies
    .join('\n')
    .match(DESCRIPTION_FILE)
    ?.filter((name) => !CONFIGURATION.test(name));
  return find(inputs ?? [], [cwd]);
}

/** The one folder that holds all of these files, if it is not the root. */
function commonFolder(repo: Repo, pattern: RegExp): string | undefined {
  const inputs = minedFiles(repo).filter((path) => pattern.test(path));
  const folders = foldersAbove(inputs[0] ?? '');
  return folders.findLast((folder) => inputs.every((path) => isUnder(path, folder)));
}
