import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isGlob, pathMatcher } from './paths.js';

/** A pattern as .gitignore would mean it: `/data` stands at the top, and `*.sql` at any depth. A plain name means the one at the top, if there is one. */
function asMeant(root: string, pattern: string): string {
  if (pattern.startsWith('!')) return `!${asMeant(root, pattern.slice(1))}`;
  if (/^[/\\]/.test(pattern)) return pattern.slice(1);
  const name = pattern.replace(/[/\\]$/, '');
  const isAnywhere = !/[/\\]/.test(name) && (isGlob(name) || !existsSync(join(root, name)));
  return isAnywhere ? `**/${name}` : pattern;
}

/** Tests a path against the `exclude` setting. What the patterns exclude when read from the top stays excluded, whatever a `!` would mean otherwise. */
export function excludeMatcher(root: string, patterns: readonly string[]): (path: string) => boolean {
  const fromTop = pathMatcher(patterns);
  const meant = pathMatcher(patterns.map((pattern) => asMeant(root, pattern)));
  return (path) => fromTop(path) || meant(path);
}

/** The patterns that match none of these paths. One that names a file which git ignores does no harm, and is not among them. */
export function unmatchedPatterns(root: string, patterns: readonly string[], paths: readonly string[]): string[] {
  return patterns.filter((pattern) => {
    const isThere = existsSync(join(root, pattern));
    return !pattern.startsWith('!') && !isThere && !paths.some(excludeMatcher(root, [pattern]));
  });
}

export const describeUnmatched = (pattern: string): string =>
  `The setting \`exclude\` has ${JSON.stringify(pattern)}, which matches no file, so it keeps nothing out.`;
