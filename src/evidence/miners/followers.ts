import type { Repo } from '../../repo/repo.js';
import { isDeliveredTranslation } from './translations.js';
import { code, listed } from './wording.js';

const EXTRACTED_MESSAGES = /\.(xlf|xliff|pot?|mo)$/;
const BUNDLE = /(^|\/)dist\/.*\.([cm]?js|css)$/;

/** Message catalogues move with the code, but a tool or a service writes them, often in a later commit. */
export const isCatalogue = (repo: Repo, path: string): boolean =>
  EXTRACTED_MESSAGES.test(path) || (path.includes('*') && isDeliveredTranslation(repo, path));

const isBuilt = (repo: Repo, path: string): boolean =>
  BUNDLE.test(path) ||
  (path.endsWith('.js') && ['.ts', '.source.ts'].some((ending) => repo.hasFile(path.slice(0, -3) + ending)));

/** A sentence to add where a file that has to change too is not to be changed by hand. */
export function noteOnBuilt(repo: Repo, followers: string[]): string {
  const built = followers.filter((path) => isBuilt(repo, path));
  if (built.length === 0) return '';
  const subject = followers.length === 1 ? 'That' : listed(built.map(code));
  return ` ${subject} ${built.length === 1 ? 'is' : 'are'} build output: rebuild, do not edit.`;
}
