import ignore from 'ignore';

// The `paths` of a rule or a skill are not ordinary globs. The host splits them at commas, expands braces, drops a closing
// `/**`, and reads what is left as lines of a .gitignore file, in any letter case.

/** Past this, braces are left as they stand, and nothing is said about the glob. */
const MAX_EXPANSIONS = 200;

/** The globs in the value of `paths`, as written. */
export const listedGlobs = (paths: unknown): string[] =>
  [paths]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? (item.match(/(?:\{[^}]*\}|[^,])+/g) ?? []) : []))
    .map((glob) => glob.trim())
    .filter((glob) => glob !== '');

/** Whether `paths` holds a file back until the model touches a file that matches. */
export const isScoped = (paths: unknown): boolean => listedGlobs(paths).some((glob) => !/^\*\*(\/\*\*)?$/.test(glob));

/** The patterns that a glob stands for. Undefined when there are too many. */
export function expandedGlob(glob: string): string[] | undefined {
  const [waiting, patterns] = [[glob], [] as string[]];
  for (const each of waiting) {
    const [, before, choices, after] = /^([^{]*)\{([^}]+)\}(.*)$/s.exec(each) ?? [];
    if (choices === undefined) patterns.push(each.replace(/\/\*\*$/, ''));
    else waiting.push(...choices.split(',').map((choice) => `${before}${choice.trim()}${after}`));
    if (waiting.length > MAX_EXPANSIONS) return undefined;
  }
  return patterns;
}

/** Whether the host would match a pattern to any of these paths. */
export function matchesAny(pattern: string, paths: readonly string[]): boolean {
  const matcher = ignore({ allowRelativePaths: true }).add(pattern);
  // The matcher is slow, so it sees only the paths that hold each plain word of the pattern.
  const words = (pattern.replace(/\[.*\]|\\./g, '*').match(/[\w-]+/g) ?? []).map((word) => new RegExp(word, 'i'));
  return paths.some((path) => words.every((word) => word.test(path)) && matcher.ignores(path));
}
