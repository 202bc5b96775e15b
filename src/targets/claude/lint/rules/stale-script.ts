import { codeSpans } from '../../../../claims/mentions.js';
import { commitsTouching } from '../../../../repo/changes.js';
import { depthOf, folderOf } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { checkCommand, definedTasks } from '../../../../scan/commands/check.js';
import { isProjectCommand } from '../../../../scan/commands/project-command.js';
import { isShell, type PromptLine, promptLines } from '../../prompt-lines.js';
import { EVERY_PROMPT, type Fault, type LintRule } from '../lint-rule.js';
import type { LintedFile } from '../linted-file.js';
import { KNOWN_TO_BE_GONE } from '../wording.js';

const RUNNER = /\b(npm|pnpm|yarn|bun|make|just|task|poe|deno|composer|mise) /;
const TASK_FILE =
  /(^|\/)(package\.json|(GNU)?makefile|\.?justfile|taskfile\.ya?ml|pyproject\.toml|deno\.jsonc?|composer\.json|\.?mise\.toml)$/i;
const ILLUSTRATION =
  /\b(e\.g|examples?|such as|like|equivalent|similar|whichever|etc|never|not|no|don't|avoid|or|if|add|create)\b/i;
const MAX_FOLDERS = 200;

/** Those nearest to the top come first, so that a finding names the main file of tasks. */
const taskFolders = (repo: Repo): string[] =>
  [...new Set(['.', ...repo.files.filter((file) => TASK_FILE.test(file)).map(folderOf)])].sort(
    (a, b) => depthOf(a) - depthOf(b),
  );
/** Why each command cannot run, kept for all the files of a repository. */
const newVerdicts = () => new Map<string, string | undefined>();

/** A prompt seldom says where a command runs, so it is dead only if no folder of the project defines it. */
function whyDead(repo: Repo, command: string): string | undefined {
  const folders = repo.once(taskFolders);
  if (folders.length > MAX_FOLDERS) return undefined;
  let reason: string | undefined;
  for (const folder of folders) {
    const verdict = checkCommand(repo, command, folder);
    if (verdict.status === 'holds') return undefined;
    const isLookedUp = definedTasks(repo, command, folder).some(({ task, others }) => !task && others.length > 0);
    if (verdict.status === 'unknown' && (isLookedUp || folder === '.')) return undefined;
    // With no such runner in the project at all, the command is general advice.
    if (verdict.status === 'fails' && isLookedUp) reason ??= verdict.reason;
  }
  return reason;
}

function wasDefined(repo: Repo, command: string): boolean {
  const uses = repo.once(taskFolders).flatMap((folder) => definedTasks(repo, command, folder));
  const words = uses.flatMap(({ name }) => [`"${name}":`, `${name}:`]);
  return commitsTouching(repo, [...new Set(uses.map(({ file }) => file))], { words, skip: 0, most: 1 }).length > 0;
}

function commandsOn({ text, fence, heading }: PromptLine): string[] {
  if (!RUNNER.test(text)) return [];
  const words = fence === undefined ? text.replace(/`[^`]*`/g, '') : (/\s#.*/.exec(text)?.[0] ?? '');
  if (KNOWN_TO_BE_GONE.test(words) || ILLUSTRATION.test(words) || /\bexample/i.test(heading)) return [];
  if (fence === undefined) return codeSpans(text);
  return isShell(fence) ? [text.replace(/^\s*(\$ )?|\s+#.*|\s+$/g, '')] : [];
}

/** The scripts, targets and tasks that a prompt tells its reader to run and that the project lacks, each at its first mention. */
function deadScripts(repo: Repo, prompt: LintedFile): Fault[] {
  const dead = new Map<string, Fault>();
  const verdicts = repo.once(newVerdicts);
  for (const each of RUNNER.test(prompt.body) ? promptLines(prompt) : []) {
    for (const text of commandsOn(each).filter((command) => RUNNER.test(command) && isProjectCommand(command))) {
      if (!verdicts.has(text)) verdicts.set(text, whyDead(repo, text));
      const reason = verdicts.get(text);
      if (reason === undefined || dead.has(text)) continue;
      // A skill or a command is often borrowed, so its script counts only if the project once had it.
      if (['skill', 'command'].includes(prompt.kind) && !wasDefined(repo, text)) continue;
      const fix = 'Name the command that replaced it, or delete the statement.';
      dead.set(text, { line: each.line, message: `\`${text}\` cannot run: ${reason}.`, fix });
    }
  }
  return [...dead.values()];
}

export const staleScript: LintRule = {
  id: 'stale-script',
  severity: 'warning',
  summary: 'A hand-written file cites a script, target or task that the project does not define.',
  kinds: EVERY_PROMPT,
  handWrittenOnly: true,
  // A plugin's agents speak of their users' projects.
  find: (file, { repo }) => (file.plugin ? [] : deadScripts(repo, file)),
};
