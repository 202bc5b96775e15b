import { folderOf, inFolder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import { textOf } from './mined-files.js';
import { isDeliveredTranslation } from './translations.js';

const EXTRACTED_MESSAGES = /\.(xlf|xliff|pot?|mo)$/;
const DRIZZLE_RECORD = /(^|\/)meta\/(_journal|\d+_snapshot)\.json$/;
const BUNDLE = /(^|\/)(dist|assets\/builds)\/.*\.([cm]?js|css)$/;
const BUNDLER_MANIFEST = /(^|\/)(mix-manifest|(\.vite|public\/build)\/manifest)\.json$/;
const SCRIPT_OR_STYLE = /\.([cm]?js|css)$/;
/** No one writes a larger script or style sheet by hand, or one whose lines are longer on average. */
const MAX_HAND_WRITTEN = { bytes: 1024 * 1024, lineLength: 500 };

/** Whether a file is a message catalogue, which a tool or a service writes, often in a later commit. */
export const isCatalogue = (repo: Repo, path: string): boolean =>
  EXTRACTED_MESSAGES.test(path) || (path.includes('*') && isDeliveredTranslation(repo, path));

const sassSourcesOf = (path: string): string[] =>
  ['', 'scss/', 'sass/'].map((folder) => inFolder(folderOf(path), folder + nameOf(path).replace(/css$/, 'scss')));

const hasSibling = (repo: Repo, path: string, ending: string, sourceEnding: string): boolean =>
  path.endsWith(ending) && repo.hasFile(path.slice(0, -ending.length) + sourceEnding);

function isMinified(repo: Repo, path: string): boolean {
  if (!SCRIPT_OR_STYLE.test(path) || !repo.hasFile(path)) return false;
  if (repo.size(path) > MAX_HAND_WRITTEN.bytes) return true;
  const text = textOf(repo, path);
  return text.length > text.split('\n').length * MAX_HAND_WRITTEN.lineLength;
}

/** A bundle is built again after a change of any kind, so it is no step of a recipe. */
export const isBundle = (repo: Repo, path: string): boolean =>
  BUNDLE.test(path) || BUNDLER_MANIFEST.test(path) || repo.once(isMinified, path);

/** Whether a file is build output that is committed without a header to say so. It follows a change and never starts one. */
export const isBuilt = (repo: Repo, path: string): boolean =>
  isBundle(repo, path) ||
  DRIZZLE_RECORD.test(path) ||
  (path.endsWith('.css') && sassSourcesOf(path).some((source) => repo.hasFile(source))) ||
  (/swagger\.(json|yaml)$/.test(path) && textOf(repo, inFolder(folderOf(path), 'docs.go')).includes('swaggo')) ||
  hasSibling(repo, path, '.js', '.ts') ||
  hasSibling(repo, path, /\.html[\w-]*$/.exec(path)?.[0] ?? '.html', '.md') ||
  (hasSibling(repo, path, '.rtl.css', '.css') && textOf(repo, 'package.json').includes('rtlcss'));

/** A sentence to add where a file that has to change too is not to be changed by hand. */
export function noteOnBuilt(repo: Repo, followers: string[]): string {
  const built = followers.filter((path) => isBuilt(repo, path));
  if (built.length === 0) return '';
  const subject = followers.length === 1 ? 'That' : listed(built.map(code));
  return ` ${subject} ${built.length === 1 ? 'is' : 'are'} written by a tool: regenerate, do not edit.`;
}
