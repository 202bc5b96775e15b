import { type FrontMatter, isMapping } from './front-matter.js';

/** Hooks on these events can deny a call, so the host would rather skip an agent than run it without them. */
const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];
const NEEDED_FIELDS = new Map([
  ['command', ['command']],
  ['prompt', ['prompt']],
  ['agent', ['prompt']],
  ['http', ['url']],
  ['mcp_tool', ['server', 'tool']],
]);

function isHook(hook: unknown): boolean {
  if (!isMapping(hook)) return false;
  const { type, timeout = 1 } = hook;
  const hasFields = NEEDED_FIELDS.get(String(type))?.every((field) => typeof hook[field] === 'string') ?? false;
  return hasFields && typeof timeout === 'number' && timeout > 0;
}

function isMatcher(entry: unknown): boolean {
  if (!isMapping(entry)) return false;
  const { matcher = '', hooks } = entry;
  return typeof matcher === 'string' && Array.isArray(hooks) && hooks.every(isHook);
}

const isEmpty = (value: unknown): boolean => value == null || (Array.isArray(value) && value.length === 0);
const holdsGuard = (value: unknown): boolean =>
  isMapping(value) && GUARD_EVENTS.some((event) => !isEmpty(value[event]));
const looksLikeMatcher = (value: unknown): boolean => isMapping(value) && Array.isArray(value.hooks);

/** The key whose hooks make the host skip a project's agent, and why. */
export function fatalHooks(frontMatter: FrontMatter): { key: string; cause: string } | undefined {
  const { hooks, ...others } = frontMatter;
  const stray = Object.keys(others).find((key) => holdsGuard({ [key]: others[key] }) || holdsGuard(others[key]));
  if (stray) return { key: stray, cause: `its ${stray} sets a hook outside the key hooks` };
  if (!hooks) return undefined;
  const isMisplaced = (value: unknown) => holdsGuard(value) || looksLikeMatcher(value);
  if (!isMapping(hooks) || looksLikeMatcher(hooks) || Object.values(hooks).some(isMisplaced))
    return { key: 'hooks', cause: 'its hooks are not a mapping from events to lists of matchers' };
  const broken = GUARD_EVENTS.find((event) => {
    const entries = hooks[event] ?? [];
    return !Array.isArray(entries) || !entries.every(isMatcher);
  });
  return broken === undefined
    ? undefined
    : { key: 'hooks', cause: `its ${broken} hooks are not a list of { matcher, hooks: [{ type, command }] }` };
}

/** The shell commands of the hooks in front matter. */
export function hookCommands({ hooks }: FrontMatter): string[] {
  return (isMapping(hooks) ? Object.values(hooks).flat() : [])
    .flatMap((entry) => (isMapping(entry) ? [entry.hooks].flat() : []))
    .flatMap((hook) => (isMapping(hook) && typeof hook.command === 'string' ? [hook.command] : []));
}
