import { BUILT_IN_AGENTS } from '../targets/claude/built-in-agents.js';
import { asciiSlug } from '../text/slug.js';

export const NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const MAX_NAME_CHARACTERS = 64;

/** An Agent call for `fork` copies the conversation, so no file could answer to that name. */
const BUILT_IN = new Set([...BUILT_IN_AGENTS.map((name) => name.toLowerCase()), 'fork']);
/** Collections of agents use these, so one of ours would shadow, or be shadowed by, a file that a teammate has. */
const GENERIC =
  /^(?:(?:code|security|test|backend|frontend|api)-)?(?:agent|architect|assistant|debugger|developer|expert|helper|reviewer|runner|specialist|tester)$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** Why an agent cannot have this name in any project, if that is so. */
export function nameProblem(name: string): string | undefined {
  if (!NAME.test(name) || name.length > MAX_NAME_CHARACTERS) {
    return `a name is up to ${MAX_NAME_CHARACTERS} lower-case letters, digits and single hyphens, such as shop-billing`;
  }
  if (BUILT_IN.has(name)) return "it is the name of one of Claude Code's own agents";
  if (GENERIC.test(name) || WINDOWS_DEVICE.test(name))
    return "it is generic or reserved; start it with the project's name";
  return undefined;
}

/** `prefix` is the setting or the project's name; `part` names the agent within the project. */
export function prefixedName(prefix: string, part: string): string {
  const head = asciiSlug(prefix.replace(/^@[^/]*\//, ''), 28) || 'project';
  const tail = asciiSlug(part, 34) || 'code';
  const name = tail.startsWith(`${head}-`) ? tail : `${head}-${tail === head ? 'core' : tail}`;
  return nameProblem(name) ? `project-${name}`.slice(0, MAX_NAME_CHARACTERS).replace(/-$/, '') : name;
}
