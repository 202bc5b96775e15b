import { SCRIPT_LIKE } from './runners/node-packages.js';
import { parseScriptCall } from './runners/package-scripts.js';
import { isVariable, parseShell } from './shell.js';

const PLACEHOLDER =
  /[<>[\]{}*…|]|\.\.\.|\b(foo|bar|baz|xxx|xyz|path\/to)\b|\b(your|my|some)[-_]|[ :]([A-Z_]+|x|script|target|task|name|command)( |$)|[:-]$/;
const PROSE =
  /^(make|just|task) (sure|it|a|an|the|this|that|them|do|use|in|of|to|is|id|changes?|sense|works?|lists?)\b/;
const TASK_CALL =
  /^(make( -C \S+)?|just|task|poe|deno task|composer run(-script)?|mise run) [a-z][\w:.-]*( [\w-]+=\S*| -\S+)*$/;
const SCRIPT_FILE = /^((ba)?sh (\.\/)?[\w.-]+\/|\.\/)[\w./-]+\.sh( |$)/;

function callsProject(words: string[]): boolean {
  const line = words.join(' ');
  if (!/^(npm|pnpm|yarn|bun) /.test(line)) return SCRIPT_FILE.test(line) || (TASK_CALL.test(line) && !PROSE.test(line));
  const { manager, name = '', isExplicit, isScript } = parseScriptCall(words);
  // Without `run`, and in Yarn and Bun with it, the word may as well be a dependency's program.
  const isCertain = SCRIPT_LIKE.test(name) || (/^p?npm$/.test(manager) && isExplicit);
  return isScript && isCertain;
}

/** Whether text in backticks can only be a call of the project's own script, target or task. */
export function isProjectCommand(text: string): boolean {
  if (text.length > 300 || text.includes('\n') || isVariable(text) || PLACEHOLDER.test(text)) return false;
  const calls = parseShell(text);
  return calls.length > 0 && calls.every(({ words, folder }) => folder !== undefined && callsProject(words));
}
