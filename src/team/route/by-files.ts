import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Member } from './members.js';

export interface Match {
  member: Member;
  reason: string;
  /** The given files that lie in its scope. */
  files: string[];
}

/** Whether an agent has the whole project in its scope, and so no files of its own. */
export const isEverywhere = ({ scope }: Member): boolean => scope.some((pattern) => /^(\.|\*\*(\/\*)?)$/.test(pattern));

/**
 * The agents whose scope holds any of the paths. Specialists come first, then those with more of the paths, then those
 * with a declared scope, then those with a narrower one.
 */
export function routeFiles(repo: Repo, members: readonly Member[], paths: readonly string[]): Match[] {
  const ranked = members.flatMap((member) => {
    if (member.role !== 'specialist' && isEverywhere(member)) return [];
    const covers = pathMatcher(member.scope);
    const files = paths.filter((path) => covers(path) || (repo.hasFolder(path) && repo.filesUnder(path).some(covers)));
    if (files.length === 0) return [];
    const reason = `its scope holds ${files[0]}${files.length > 1 ? ` and ${files.length - 1} more` : ''}`;
    const rank = member.role !== 'specialist' ? 2 : Number(isEverywhere(member));
    const isImplied = Number(member.isScopeImplied);
    return { member, files, reason, rank, isImplied, breadth: repo.files.filter(covers).length };
  });
  return ranked
    .sort(
      (a, b) =>
        a.rank - b.rank || b.files.length - a.files.length || a.isImplied - b.isImplied || a.breadth - b.breadth,
    )
    .map(({ member, files, reason }) => ({ member, files, reason }));
}

const MAX_NAMED_FILES = 200;

/** The project's files and folders that a text names. As in a stack trace, a path may have a line number or start at another root. */
export function pathsNamed(repo: Repo, text: string): string[] {
  const tokens = text.replaceAll('\\', '/').match(/[\p{L}\p{N}_@[\]./-]+/gu) ?? [];
  const found = new Set<string>();
  for (const token of [...new Set(tokens.filter((each) => /\/|\w\.\w/.test(each)))].slice(0, MAX_NAMED_FILES)) {
    const parts = token
      .replace(/[./]+$/, '')
      .split('/')
      .filter((part) => part !== '' && part !== '.');
    if (parts.some((part) => /^(node_modules|site-packages)$/.test(part))) continue;
    const whole = parts.join('/');
    const tails = parts.map((_, index) => parts.slice(index).join('/'));
    const exact = token.includes('/') && repo.hasFolder(whole) ? whole : tails.find((tail) => repo.hasFile(tail));
    const namesakes = exact ? [exact] : repo.files.filter((file) => file.endsWith(`/${whole}`));
    if (namesakes.length <= 3) for (const path of namesakes) found.add(path);
  }
  return [...found];
}
