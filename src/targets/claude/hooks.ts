import { type FrontMatter, isMapping } from '../../markdown/front-matter.js';

/** Hooks on these events can deny a call, so the host would rather skip an agent than run it without them. */
const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];
const OTHER_EVENT =
  /^(PostToolUse\w*|Notification|UserPrompt\w+|Session(Start|End)|Stop|Subagent(Start|Stop)|(Pre|Post)Compact)$/;
/** YAML aliases can make a value hold itself. */
const MAX_DEPTH = 6;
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
  const hasFields = NEEDED_FIELDS.get(type as string)?.every((field) => typeof hook[field] === 'string') ?? false;
  return hasFields && typeof timeout === 'number' && timeout > 0;
}

function isMatcher(entry: unknown): boolean {
  if (!isMapping(entry)) return false;
  const { matcher = '', hooks } = entry;
  return typeof matcher === 'string' && Array.isArray(hooks) && hooks.every(isHook);
}

const isEmpty = (value: unknown): boolean => value == null || (Array.isArray(value) && value.length === 0);
const looksLikeMatcher = (value: unknown): boolean =>
  isMapping(value) && Array.isArray(value.hooks) && value.hooks.length > 0;

/**
 * Whether the host would take any part of a value for a hook that can deny a call.
 * With `onlyByName` it goes by the names of events alone, and not by a list named `hooks`.
 */
function holdsGuard(value: unknown, onlyByName: boolean, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return false;
  if (!onlyByName && looksLikeMatcher(value)) return true;
  return Object.entries(value).some(([key, inner]) =>
    GUARD_EVENTS.includes(key) ? !isEmpty(inner) : holdsGuard(inner, onlyByName || OTHER_EVENT.test(key), depth + 1),
  );
}

/** The key whose hooks make the host skip a project's agent, and why. */
export function fatalHooks(frontMatter: FrontMatter): { key: string; cause: string; fix?: string } | undefined {
  const { hooks, metadata: _, mcpServers: __, ...others } = frontMatter;
  const stray = Object.keys(others).find((key) => holdsGuard({ [key]: others[key] }, false));
  if (stray) {
    const fix = 'Move real hooks under a top-level hooks key, and notes of your own under metadata.';
    return { key: stray, cause: `its ${stray} holds what looks like a misplaced hook`, fix };
  }
  if (!hooks) return undefined;
  const isMisplaced = ([event, value]: [string, unknown]) =>
    !GUARD_EVENTS.includes(event) && holdsGuard(value, Array.isArray(value) || OTHER_EVENT.test(event));
  if (!isMapping(hooks) || looksLikeMatcher(hooks) || Object.entries(hooks).some(isMisplaced))
    return { key: 'hooks', cause: 'its hooks are not a mapping from events to lists of matchers' };
  const broken = GUARD_EVENTS.find((event) => {
    const entries = hooks[event] ?? [];
    return !Array.isArray(entries) || !entries.every(isMatcher);
  });
  if (broken === undefined) return undefined;
  return { key: 'hooks', cause: `its ${broken} hooks are not a list of { matcher, hooks: [{ type, command }] }` };
}

/** The shell commands of the hooks in front matter. */
export function hookCommands({ hooks }: FrontMatter): string[] {
  return (isMapping(hooks) ? Object.values(hooks).flat() : [])
    .flatMap((entry) => (isMapping(entry) ? [entry.hooks].flat() : []))
    .flatMap((hook) => (isMapping(hook) && typeof hook.command === 'string' ? [hook.command] : []));
}
