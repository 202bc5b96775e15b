import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Routable } from './members.js';

export interface Match<T> {
  member: T;
  reason: string;
  /** The given files that lie in its scope. */
  files: string[];
}

/** A scope of everything says nothing about which files are an agent's own. */
export const isEverywhere = ({ scope }: Pick<Routable, 'scope'>): boolean =>
  scope.some((pattern) => /^(\.|\*\*(\/\*)?)$/.test(pattern));

/** Specialists come first; then whoever has the most of the files; then a scope that was declared; then the narrower scope. */
export function routeFiles<T extends Routable>(
  repo: Repo,
  members: readonly T[],
  paths: readonly string[],
): Match<T>[] {
  const ranked = members.flatMap((member) => {
    if (member.role !== 'specialist' && isEverywhere(member)) return [];
    const covers = pathMatcher(member.scope);
    const files = paths.filter((path) => covers(path) || (repo.hasFolder(path) && repo.filesUnder(path).some(covers)));
    if (files.length === 0) return [];
    const reason = `its scope holds ${files[0]}${files.length > 1 ? ` and ${files.length - 1} more` : ''}`;
    const rank = member.role !== 'specialist' ? 2 : Number(isEverywhere(member));
    return [
      {
        match: { member, files, reason },
        rank,
        guessed: Number(member.isScopeImplied ?? false),
        breadth: repo.files.filter(covers).length,
      },
    ];
  });
  return ranked
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        b.match.files.length - a.match.files.length ||
        a.guessed - b.guessed ||
        a.breadth - b.breadth,
    )
    .map(({ match }) => match);
}

const MAX_NAMED_FILES = 200;

/** The project's files and folders that a text names, as a stack trace does: with lines, and from some other root. */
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
