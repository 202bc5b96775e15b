import { normalisePath } from '../../../repo/paths.js';
import { scriptOf, withoutLauncher } from '../../../scan/commands/launchers.js';
import { isVariable, parseShell } from '../../../scan/commands/shell.js';

const PROJECT = /\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/g;

const callsIn = (command: string) => parseShell(command.replace(PROJECT, '.'));

function resolved(folder: string | undefined, path: string): string | undefined {
  return folder === undefined || isVariable(path) || !normalisePath(path)
    ? undefined
    : normalisePath(`${folder}/${path}`);
}

/** The project's scripts that a line of shell runs, from the folder where it starts. */
export function scriptsRunBy(command: string): string[] {
  return callsIn(command).flatMap((call) => {
    const { words, folder } = withoutLauncher(call.words);
    const script = scriptOf(words)?.path;
    // A bare program's name is looked up on the PATH.
    if (script === undefined || (script === words[0] && !script.includes('/'))) return [];
    return resolved(call.folder && `${call.folder}/${folder}`, script) ?? [];
  });
}

/** The project's files that a line of shell prints with `cat`. */
export const filesPrintedBy = (command: string): string[] =>
  callsIn(command).flatMap(({ words: [program, ...operands], folder }) =>
    program === 'cat' ? operands.flatMap((word) => (/^-|[*?{[]/.test(word) ? [] : (resolved(folder, word) ?? []))) : [],
  );
