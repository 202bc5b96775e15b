import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import glob from 'fast-glob';
import { codeOf } from '../errors.js';
import { orUndefined } from './or-undefined.js';
import { byCodeUnit } from './paths.js';
import { isInside, MAX_STORED_BYTES } from './stored.js';
import { decodeText } from './text.js';

export type AssetOrigin = 'project' | 'user';

/** `file` is relative to the project, or starts with `~/.claude/`. `failure` says why there are no bytes. */
export type AssetFile = { file: string; origin: AssetOrigin } & ({ bytes: Buffer } | { failure: string });

interface AssetFiles {
  files: AssetFile[];
  /** Links in the project that lead outside it. The host follows them; we do not. */
  outsideLinks: string[];
}

/** The Markdown files under a folder of the project, such as `.claude/agents`, whether or not git ignores them. */
export function projectAssetFiles(root: string, folder: string): AssetFiles {
  return collect(join(root, folder), folder, 'project', realpathSync.native(root));
}

/** The same for the user's own counterpart of a folder under `.claude`. */
export function userAssetFiles(root: string, folder: string): AssetFile[] {
  const configuration = process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
  const start = join(configuration, folder.replace(/^\.claude\//, ''));
  // When the project is the home folder, these files are the project's own.
  if (realPathOf(configuration) === join(realpathSync.native(root), '.claude')) return [];
  return collect(start, `~/${folder}`, 'user').files;
}

/** The names, and nothing else, of the MCP servers that the project and its user have set up. */
export function mcpServerNames(root: string): string[] {
  const jsonAt = (path: string) =>
    orUndefined(() => statSync(path).isFile() && JSON.parse(decodeText(readFileSync(path)) ?? ''));
  const user = jsonAt(join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json'));
  const places = [jsonAt(join(root, '.mcp.json')), user, user?.projects?.[root.replaceAll('\\', '/')]];
  return places.flatMap((place) => Object.keys(place?.mcpServers ?? {}));
}

/** Whether anything stands at a project path, whether or not git ignores it. */
export const isOnDisk = (root: string, path: string): boolean => realPathOf(join(root, path)) !== undefined;

function collect(start: string, shownStart: string, origin: AssetOrigin, boundary?: string): AssetFiles {
  const found: AssetFiles = { files: [], outsideLinks: [] };
  const seen = new Set<string>();
  // Links join the end of the queue, so a file that is reached in two ways keeps its own name.
  const queue = [{ path: start, file: shownStart }];
  for (const { path, file } of queue) {
    const real = realPathOf(path);
    if (real === undefined) {
      if (isMarkdown(file)) found.files.push({ file, origin, failure: 'it is a link to nothing, or is out of reach' });
    } else if (boundary !== undefined && !isInside(real, boundary)) {
      found.outsideLinks.push(file);
    } else if (!seen.has(real)) {
      const isFolder = statSync(real).isDirectory();
      if (isFolder || isMarkdown(file)) seen.add(real);
      if (isFolder) queue.push(...entriesOf(real).map((name) => ({ path: join(real, name), file: `${file}/${name}` })));
      else if (isMarkdown(file)) found.files.push({ file, origin, ...contentOf(real) });
    }
  }
  found.files.sort((a, b) => byCodeUnit(a.file, b.file));
  return found;
}

/** Markdown files, then links, at any depth. fast-glob would follow a loop of links until the system stops it. */
function entriesOf(folder: string): string[] {
  const entries =
    flatEntriesOf(folder) ??
    glob.sync('**', {
      cwd: folder,
      dot: true,
      onlyFiles: false,
      objectMode: true,
      followSymbolicLinks: false,
      suppressErrors: true,
    });
  const files = entries.filter(({ dirent, name }) => dirent.isFile() && isMarkdown(name));
  const links = entries.filter(({ dirent }) => dirent.isSymbolicLink());
  return [files, links].flatMap((group) => group.map((entry) => entry.path).sort(byCodeUnit));
}

/** Lists a folder that has no subfolders. Most have none, and loading fast-glob takes far longer than listing one. */
function flatEntriesOf(folder: string) {
  const dirents = orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  if (dirents.some((dirent) => dirent.isDirectory())) return undefined;
  return dirents.map((dirent) => ({ dirent, name: dirent.name, path: dirent.name }));
}

/** Matches in any letter case, so that a lint rule can report a `.MD` file, which the host skips. */
const isMarkdown = (name: string): boolean => /\.md$/i.test(name);

const realPathOf = (path: string) => orUndefined(() => realpathSync.native(path));

function contentOf(real: string): { bytes: Buffer } | { failure: string } {
  try {
    const stats = statSync(real);
    if (!stats.isFile()) return { failure: 'it is not a regular file' };
    if (stats.size > MAX_STORED_BYTES) return { failure: 'it is larger than 4 MiB' };
    return { bytes: readFileSync(real) };
  } catch (error) {
    return { failure: `it cannot be read (${codeOf(error)})` };
  }
}
