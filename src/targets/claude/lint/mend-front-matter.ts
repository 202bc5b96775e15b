import { nameOf } from '../../../repo/paths.js';
import { lineEndOf } from '../../../text/lines.js';
import { hostBounds, splitAsHost } from '../host-split.js';
import { intendedFrontMatter } from './intended.js';
import type { LintedFile } from './linted-file.js';
import { breakUpDashes, requoteDescription } from './requote.js';

/** Blank lines above the front matter go. A heading or a comment moves below it, into the prompt. */
function mendOpening(exact: string): string | undefined {
  const [, bom = '', above = '', rest] =
    /^(\uFEFF?)((?:[ \t]*(?:#[^\r\n]*|<!--[^\r\n]*-->[ \t]*)?\r?\n){0,10})[ \t]*-{3,}[ \t]*(?:ya?ml)?(?=\r?\n)(.*)$/is.exec(
      exact,
    ) ?? [];
  const intended = rest === undefined ? undefined : intendedFrontMatter(`${bom}---${rest}`);
  if (!intended) return undefined;
  const { lines, closing } = intended;
  if (above.trim() === '') return lines.join('');
  return lines[closing]?.endsWith('\n') ? lines.toSpliced(closing + 1, 0, above.trimStart()).join('') : undefined;
}

function addName({ file, exact }: LintedFile): string | undefined {
  const name = nameOf(file).replace(/\.md$/, '');
  const start = hostBounds(exact)?.start;
  const { frontMatter } = splitAsHost(exact);
  const hasName = Object.keys(frontMatter).some((key) => /^name$/i.test(key));
  if (start === undefined || hasName || !/^[a-z][a-z\d-]*$/.test(name)) return undefined;
  return `${exact.slice(0, start)}name: ${name}${lineEndOf(exact)}${exact.slice(start)}`;
}

/** One step towards front matter that the host can use. */
export function mendFrontMatter(file: LintedFile): string | undefined {
  const { exact, problem } = file;
  if (!hostBounds(exact)) return mendOpening(exact);
  const undashed = breakUpDashes(exact);
  if (undashed !== exact) return undashed;
  return problem?.cause === 'it has no name' ? addName(file) : requoteDescription(exact);
}
