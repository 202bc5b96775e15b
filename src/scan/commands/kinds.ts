import type { CommandKind } from './toolchain.js';

/** For each kind, a pattern for its plain names, such as `lint`, and one for the words that suggest it. */
const NAMES: [kind: CommandKind, plain: RegExp, word: RegExp][] = [
  [
    'typecheck',
    /^(type-?check|check[-:]types|types|tsc|mypy|typing)$/,
    /type-?check|\b(check.types|tsc|mypy|pyright|typing|phpstan|psalm)\b/,
  ],
  [
    'lint',
    /^lint$/,
    /lint(ers?|ing)?\b|\b(clippy|rubocop|phpcs|sniff|(code)?style|vet)\b|(format|fmt|prettier).check|check.(format|fmt)/,
  ],
  ['format', /^(format|fmt)$/, /^(format|fmt|prettier|fix)\b/],
  ['generate', /^(generate|gen|codegen)$/, /\b(generate|gen|codegen|proto)\b/],
  ['build', /^(build|compile)$/, /^(build|compile)\b/],
  ['test', /^((run.?)?tests?|spec)$/, /\b(tests?|spec|regress|unit(tests?)?|e2e|phpunit|pytest|vitest|jest)\b/],
  ['dev', /^dev$/, /^(dev|start|serve)$|^dev\b/],
];

/** Hooks of other tasks, and tasks that look after tests or linters without running them. */
const HOUSEKEEPING =
  /^(pre|post)(?!ttier)|^[_.]|[/%]|\.([acho]|so|exe|txt|out)$|\b(clean|install|setup|prepare|update|release|publish|deploy|staged|deps|reset|up|down|report|help)\b/;

export function kindOfName(name: string): CommandKind | undefined {
  const words = name.replace(/(?<=.)_/g, '-');
  return HOUSEKEEPING.test(words)
    ? undefined
    : NAMES.find(([, plain, word]) => plain.test(words) || word.test(words))?.[0];
}

export const isPlainName = (name: string, kind: CommandKind): boolean =>
  NAMES.some(([named, plain]) => named === kind && plain.test(name));

/** Whether a task name suggests only a part of the work, or a special way to run it. */
export const isNarrowName = (name: string): boolean =>
  /e2e|integration|cov|bench|watch|debug|browser|smoke|fuzz|perf|docs?\b|example|snapshot|\b(ui|fix|types?|race)\b/i.test(
    name,
  );
