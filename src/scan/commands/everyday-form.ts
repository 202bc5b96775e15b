import type { Repo } from '../../repo/repo.js';
import { hasLockfileOf, nodeManagerOf } from '../package-managers.js';
import { parseScriptCall } from './runners/package-scripts.js';

/** Options that split a suite among build machines, or write a report for one. */
const FOR_MACHINES =
  /^--(shard(-id|-index|-count)?|num-shards|splits|partitions?|max-?[wW]orkers)(=|$)|^(-f|--((output-|error-|out-)?format|reporter|report))=(checkstyle|github(-actions)?|gitlab|junit|sarif|teamcity)$/;

/** Options that rest on an earlier step of the job. They take no value. */
const AFTER_A_BUILD = /^--no-(build|restore)$/;

/** A CI step as a person would type it: the whole suite, and not one machine's share. */
export function withoutMachineOptions(words: string[]): string[] {
  const isSplit = words.some((word) => word.startsWith('--splits'));
  const isOption = (index: number, word = words[index] ?? '') =>
    FOR_MACHINES.test(word) ||
    FOR_MACHINES.test(`${word}=${words[index + 1]}`) ||
    (isSplit && /^--group(=|$)/.test(word));
  const isValue = (index: number) => isOption(index - 1) && !words[index - 1]?.includes('=');
  const kept = words.filter((word, index) => !isOption(index) && !isValue(index) && !AFTER_A_BUILD.test(word));
  return kept.length < words.length && kept.at(-1) === '--' ? kept.slice(0, -1) : kept;
}

/** Rewrites a bare script call for the package manager that the project uses now, since docs outlive a change of manager. */
export function withOwnManager(repo: Repo, words: string[], cwd: string): string[] {
  const [written = ''] = words;
  if (!/^(npm|pnpm|yarn)$/.test(written) || words.length > (words[1] === 'run' ? 3 : 2)) return words;
  const manager = nodeManagerOf(repo, cwd);
  if (manager === written || manager === 'npm' || hasLockfileOf(repo, cwd, written)) return words;
  const { name, isScript } = parseScriptCall(words);
  return isScript && name ? [manager, 'run', name] : words;
}
