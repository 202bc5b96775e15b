import type { Problem } from '../../../markdown/front-matter.js';
import { GENERATOR } from '../../../repo/layout.js';
import { nameOf } from '../../../repo/paths.js';
import { type AgentFile, readAgentFile } from '../agent-file.js';
import { type HostParts, lineOfKey, NO_FRONT_MATTER, splitAsHost } from '../host-split.js';
import { declaredTools } from '../tools.js';

/** A file of the project's set-up, as the host reads it. */
export interface LintedFile extends HostParts {
  file: string;
  /**
   * Instructions are CLAUDE.md, AGENTS.md and what they import. The last three never reach the model: a skill in a place
   * where the host does not look, a link that does not work, and a file with the wrong name or encoding.
   */
  kind: 'agent' | 'skill' | 'rule' | 'command' | 'instructions' | 'settings' | 'stray' | 'link' | 'unloaded';
  /** The folder that it speaks for: the top of the project, or a package. */
  base: string;
  /** Its findings are at most warnings, and `--fix` leaves it alone. */
  isAdvisory: boolean;
  /** How many imports lead to it. */
  depth: number;
  /** The folder of the plugin that it belongs to. */
  plugin?: string;
  /** With its BOM and its own line ends. */
  exact: string;

  /** Why the host skips a project's agent, or ignores the front matter of any other file. */
  problem?: Problem;
  name: string;
  description: string;
  /** `null` is every tool. */
  tools: string[] | null;
  isGenerated: boolean;
}

export type FileIdentity = Pick<LintedFile, 'file' | 'kind'> &
  Partial<Pick<LintedFile, 'plugin' | 'base' | 'isAdvisory' | 'depth'>>;

/** `parts` saves parsing a file a second time. */
export function lintedFile(
  { file, kind, plugin, base = '.', isAdvisory = false, depth = 0 }: FileIdentity,
  exact: string,
  parts: HostParts | AgentFile = kind === 'agent' && !plugin ? readAgentFile(file, exact) : splitAsHost(exact),
): LintedFile {
  const { frontMatter, body, bodyLine, problem } = parts;
  const { name, description, tools, generated_by } = frontMatter;
  const mayHaveNone = kind !== 'agent' && problem?.cause === NO_FRONT_MATTER;
  return {
    ...{ file, kind, plugin, base, isAdvisory, depth, exact, frontMatter, body, bodyLine },
    problem: mayHaveNone ? undefined : problem,
    name: typeof name === 'string' ? name : nameOf(file).replace(/\.md$/i, ''),
    description: typeof description === 'string' ? description.replaceAll('\\n', '\n') : '',
    tools: declaredTools(tools),
    isGenerated: generated_by === GENERATOR,
  };
}

/** The line of a key or, within its value, of the first place where `word` stands. */
export function lineOf({ exact, bodyLine }: LintedFile, key: string, word?: string): number {
  const line = lineOfKey(exact, key);
  if (word === undefined) return line;
  const holdsWholeWord = (text: string) =>
    text.split(word).some((after, at, parts) => at > 0 && !/^\w/.test(after) && !/\w$/.test(parts[at - 1] ?? ''));
  const fromKey = exact.split('\n', bodyLine).slice(line - 1);
  return line + Math.max(0, fromKey.findIndex(holdsWholeWord));
}

export const deniedTools = ({ frontMatter }: LintedFile): string[] => declaredTools(frontMatter.disallowedTools) ?? [];

/** What an agent gets when the host sees no list of its tools, in words. */
export const toolsLeft = (file: LintedFile): string =>
  deniedTools(file).length > 0 ? 'every tool that disallowedTools does not remove' : 'every tool';
