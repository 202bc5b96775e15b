import glob from 'fast-glob';
import { writeFrontMatter } from '../markdown/write-front-matter.js';
import { nameOf } from '../repo/paths.js';

/** A Markdown file whose notice is a YAML comment, which no tool sends to its model. */
export function markdownFile(notice: string, frontMatter: Record<string, unknown>, body: string): string {
  const keys = writeFrontMatter(frontMatter).slice('---\n'.length);
  return `---\n# ${notice}\n${keys}\n${body}\n`;
}

/**
 * The `paths` of a Claude Code rule as the comma-separated globs of Copilot and Cursor. Exclusions are left out, because
 * Copilot takes `!a` to match every other file. A character that would break the list becomes `?`, which matches it too.
 */
export function globList(paths: readonly string[]): string {
  const globs = paths
    .filter((path) => path.trim() !== '' && !path.startsWith('!'))
    .map((path) => path.replace(/\\[[\]]/g, '?'))
    .flatMap((path) => glob.generateTasks(path).flatMap(({ positive }) => positive))
    .flatMap((path) => {
      const plain = path.replace(/\/$/, '').replace(/[,#:"'\p{Cc}]/gu, '?');
      const placed = plain.includes('/') ? plain.replace(/^\//, '') : `**/${plain}`;
      const mayBeFolder = !/[.*]/.test(nameOf(placed));
      return mayBeFolder ? [placed, `${placed}/**`] : placed;
    });
  return [...new Set(globs)].join(',');
}
