import { kindOfName } from './kinds.js';
import type { CommandKind } from './toolchain.js';
import type { CommandTrace, TraceStep } from './trace.js';

const WATCH_OPTION = / --watch(All)?( (?!false)|$)|^(watchexec|nodemon|ptw|(cargo|turbo|tsx) watch)\b/;
const TYPE_CHECKER = /^((vue-)?tsc|nux[it] typecheck)\b/;
const CONTAINERS = /^(docker|podman)[ -](compose .*\b(up|run|exec)|compose (up|run|exec)|run)\b/;

/** What a command is for. Its name decides, unless all that it runs disagrees, as with a `test:code` script that lints. */
export function commandKindOf(trace: CommandTrace): CommandKind | undefined {
  const { names, steps, isPlaceholder } = trace;
  if (isPlaceholder) return undefined;
  const kinds = steps.map(({ tool }) => tool?.kind);
  const named = names.map(kindOfName).find(Boolean);
  // A `dev` task that only compiles makes a debug build, and serves nothing.
  if (named === 'dev' && kinds.length > 0 && kinds.every((kind) => kind === 'build') && !keepsRunning(trace))
    return 'build';
  if (named === 'lint' && kinds.includes('format') && !kinds.includes('lint')) return 'format';
  // A `test` script that builds and then checks types runs no tests, whatever small programs help it on the way.
  const mayTest = steps.some(({ tool, line }) => (tool ? tool.kind === 'test' : /test|spec|check/i.test(line)));
  if (named === 'test' && !mayTest && TYPE_CHECKER.test(steps.at(-1)?.line ?? '')) return 'typecheck';
  if (named && (kinds.includes(named) || kinds.includes(undefined) || kinds.length === 0)) return named;
  if (named && named !== 'test') return named;
  if (names.length > 0 && !named && !/check|^(ci|verify|validate|default|all|qa|py.*)$/.test(names.join(' '))) {
    return new Set(kinds).size === 1 && kinds[0] !== 'build' ? kinds[0] : undefined;
  }
  const found = (['test', 'lint', 'typecheck'] as const).find((kind) => kinds.includes(kind)) ?? kinds.find(Boolean);
  return named && found === 'build' ? 'typecheck' : found;
}

export const watchingStep = ({ steps }: CommandTrace): TraceStep | undefined =>
  steps.find(
    ({ line, tool, env, isPiped }) => WATCH_OPTION.test(line) || (!env.CI && !isPiped && tool?.watches?.test(line)),
  );

/** A name such as `dev` does not show this. Only a known server or a watcher does. */
export const keepsRunning = (trace: CommandTrace): boolean =>
  trace.steps.some(({ tool }) => tool?.kind === 'dev') || watchingStep(trace) !== undefined;

export const rewritingStep = ({ steps }: CommandTrace): TraceStep | undefined =>
  steps.find(({ line, tool }) => tool?.rewrites?.test(line));

/** A formatting task rewrites files even where it hides its formatter, unless it says that it only checks. */
export function rewrites(kind: CommandKind, trace: CommandTrace): boolean {
  const isHidden = kind === 'format' && !trace.steps.some(({ tool }) => tool?.kind === 'format');
  const words = [...trace.names, ...trace.steps.map(({ line }) => line)].join(' ');
  return rewritingStep(trace) !== undefined || (isHidden && !/check|diff|dry|verify/.test(words));
}

export const containerStep = ({ steps }: CommandTrace): TraceStep | undefined =>
  steps.find(({ line }) => CONTAINERS.test(line));
