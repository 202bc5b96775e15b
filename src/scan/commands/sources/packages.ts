import { folderOf, inFolder, relativeTo } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { findPackages } from '../../ecosystems/index.js';
import { fileAbove, fileIn, filesIn } from '../../find-files.js';
import { sourceFiles } from '../../own-code.js';
import { kindOfName } from '../kinds.js';
import { shellQuote } from '../shell.js';
import type { ShellSnippet, SnippetFinder } from '../snippet.js';
import { tasksInFolder } from '../tasks.js';
import { TOOLCHAINS } from '../toolchains/index.js';
import { configuredLinter } from './linters.js';

const MAX_PACKAGES = 12;
const CHECKS_EVERYTHING = /^(check|ci|verify|validate|default|py)$/;

/** The root, then the packages with the most code. */
function findMainFolders(repo: Repo): string[] {
  const sizes = new Map(findPackages(repo).map(({ path }) => [path, 0]));
  sizes.delete('.');
  for (const file of sourceFiles(repo)) {
    let folder = folderOf(file);
    while (folder !== '.' && !sizes.has(folder)) folder = folderOf(folder);
    if (folder !== '.') sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, MAX_PACKAGES);
  return ['.', ...largest.map(([folder]) => folder)];
}

type FolderSnippetFinder = (repo: Repo, folder: string) => ShellSnippet[];

const inMainFolders =
  (find: FolderSnippetFinder): SnippetFinder =>
  (repo) =>
    repo.once(findMainFolders).flatMap((folder) => find(repo, folder));

const tasksIn: FolderSnippetFinder = (repo, cwd) =>
  tasksInFolder(repo, cwd)
    .filter(({ name, needsArguments }) => !needsArguments && (kindOfName(name) || CHECKS_EVERYTHING.test(name)))
    .map(({ name, file, prefix }) => ({ shell: `${prefix()} ${shellQuote(name)}`, cwd, file, origin: 'task' }));

const SCRIPT = /^(\w+\/)?((run[-_]?)?tests?|lint|check|format|build|generate)(\.sh)?$|^(tests?\/)?run_?tests\.py$/;
const startOf = (file: string): string => (file.endsWith('.sh') ? 'bash ' : file.endsWith('.py') ? 'python ' : './');

const scriptsIn: FolderSnippetFinder = (repo, cwd) =>
  [cwd, ...['scripts', 'script', 'bin', 'hack', 'tests'].map((name) => inFolder(cwd, name))]
    .flatMap((folder) => filesIn(repo, folder))
    .filter((file) => SCRIPT.test(relativeTo(cwd, file)) && (file.includes('.') || repo.read(file)?.startsWith('#!')))
    .map((file) => ({ shell: startOf(file) + relativeTo(cwd, file), cwd, file, origin: 'task' }));

const usualIn: FolderSnippetFinder = (repo, cwd) =>
  TOOLCHAINS.flatMap((toolchain): ShellSnippet[] => {
    const { manifests, spansPackages } = toolchain;
    const file = fileIn(repo, cwd, manifests);
    const isMember = spansPackages && cwd !== '.' && fileAbove(repo, folderOf(cwd), manifests);
    if (!file || isMember) return [];
    const shell = toolchain.usualTest(repo, cwd);
    return shell ? [{ shell, cwd, file, origin: 'usual' }] : [];
  });

export const runnerTasks = inMainFolders(tasksIn);
export const scriptFiles = inMainFolders(scriptsIn);
export const usualCommands = inMainFolders((repo, cwd) => [...usualIn(repo, cwd), ...configuredLinter(repo, cwd)]);

/** The tasks that one folder's own files define, even if it is not among the largest packages. */
export const snippetsIn: FolderSnippetFinder = (repo, cwd) => [tasksIn, scriptsIn].flatMap((find) => find(repo, cwd));
