import type { Repo } from '../../repo/repo.js';
import { ownFiles } from '../own-code.js';

const FOREIGN_FOLDER =
  /(^|\/)(node_modules|vendor|vendored|third[-_]?party|[\w-]*fixtures?_*|__snapshots__|\.snapshots|testdata|examples?|samples?|playground|(public|static|wwwroot)\/(v\d+\/)?libs?|templates?-[^/]+|\.yarn|\.claude|\.(cursor|codex|gemini|opencode)|\.github\/(agents|instructions)|\.idea)\//i;
const JVM_PACKAGE = /\/src\/[^/]+\/(java|kotlin|scala)\/.*|^src\/[^/]+\/(java|kotlin|scala)\/.*/;
const NOT_WRITTEN =
  /(\.(png|jpe?g|gif|svg|webp|avif|ico|icns|bmp|woff2?|ttf|otf|eot|mp[34]|wav|ogg|webm|pdf|zip|t?gz|xz|bz2|zst|jar|wasm|bin|exe|dll|so|a|map|snap|min\.\w+|lockb?|lockfile|sum)|[-.]lock\.(json|ya?ml)|shrinkwrap\.json|\.(git)?keep)$/i;
const TEST_CASE = /(^|\/)tests?\/.*\/(input|output|options|expected|actual)\.\w+$/;
const MAX_KEPT_CHARACTERS = 16 * 1024 * 1024;

/** False for fixtures, examples, vendored code, media and lock files. `com/example/` in a JVM package is no example. */
export function isMined(path: string): boolean {
  // Where there are very many files, most are these, and the patterns take ten times as long to say so.
  if (path.includes('/test/fixtures/')) return false;
  const place = /\.(java|kt|scala)$/.test(path) ? path.replace(JVM_PACKAGE, '/') : path;
  return !FOREIGN_FOLDER.test(place) && !NOT_WRITTEN.test(path) && !TEST_CASE.test(path);
}

const listMined = (repo: Repo) => ownFiles(repo).filter(isMined);

/** The files that miners look at, generated ones included. */
export const minedFiles = (repo: Repo): readonly string[] => repo.once(listMined);

const newTexts = () => ({ byPath: new Map<string, string>(), characters: 0 });

/** Several miners read the same files, so the texts are kept, up to a limit. Empty when the file cannot be read. */
export function textOf(repo: Repo, path: string): string {
  const texts = repo.once(newTexts);
  const kept = texts.byPath.get(path);
  if (kept !== undefined) return kept;
  const text = repo.read(path) ?? '';
  if (texts.characters + text.length <= MAX_KEPT_CHARACTERS) {
    texts.characters += text.length;
    texts.byPath.set(path, text);
  }
  return text;
}
