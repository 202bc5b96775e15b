import { isOnDisk } from '../../../../repo/asset-files.js';
import { folderOf, inFolder } from '../../../../repo/paths.js';
import { lineAt } from '../../../../text/lines.js';
import { withoutCode } from '../../prompt-lines.js';
import type { Fault, LintRule } from '../lint-rule.js';
import { isAbsent, MAX_MISSING_PATHS } from '../project-paths.js';
import { filesPrintedBy, scriptsRunBy } from '../scripts-run.js';

/** The host runs both forms wherever they stand, even in a code fence or a comment. */
const SHELL_BLOCK = /```!\s*\n([^`]*)```|(?<=^|\s)!`([^`\n]+)`/g;
const COPES_WITH_ABSENCE = /\[ |\btest -|\|\||2> ?\/dev\/null/;

/** Whether the `!` is the last character of a code span, so that the backtick after it opens nothing. */
function endsCodeSpan(body: string, at: number): boolean {
  const before = body.slice(body.lastIndexOf('\n', at) + 1, at);
  return /(?<!`)`(?!`)/.test(withoutCode(before));
}

export const missingShellFile: LintRule = {
  id: 'missing-shell-file',
  severity: 'warning',
  summary: 'A `!` shell block in a skill or a command needs a file that is not there.',
  kinds: ['skill', 'command'],
  find({ file, base, body, bodyLine }, { repo }) {
    const faults = new Map<string, Fault>();
    for (const { 1: fenced, 2: inline, index } of [...body.matchAll(SHELL_BLOCK)].slice(0, MAX_MISSING_PATHS)) {
      const command = (fenced ?? inline ?? '').replace(/\$\{CLAUDE_SKILL_DIR\}/g, `./${folderOf(file)}`);
      if (COPES_WITH_ABSENCE.test(command) || endsCodeSpan(body, index)) continue;
      for (const path of [...scriptsRunBy(command), ...filesPrintedBy(command)]) {
        if (faults.has(path) || !isAbsent(repo, path) || !isAbsent(repo, inFolder(base, path))) continue;
        const fix = isOnDisk(repo.root, `${folderOf(file)}/${path}`)
          ? `It runs in the project's folder, so write \${CLAUDE_SKILL_DIR}/${path}.`
          : 'Correct the path, or restore the file. If this is only an example, take the ! away.';
        const message = `Claude Code runs this shell block each time it loads the file, and ${path} does not exist.`;
        faults.set(path, { line: bodyLine + lineAt(body, index) - 1, message, fix });
      }
    }
    return [...faults.values()];
  },
};
