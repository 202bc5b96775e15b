import { nameOf } from '../repo/paths.js';

/** What an agent may do, in no tool's terms. */
export const ABILITIES = ['read', 'search', 'edit', 'run', 'web'] as const;
export type Ability = (typeof ABILITIES)[number];

interface Exported {
  /** Lower-case letters, digits and hyphens, for the name of a file. */
  slug: string;
  /** The file under `.claude` that it is made from. */
  source: string;
  body: string;
}

/** An agent as the user's file now has it. Its `body` holds the skills that it preloads in Claude Code. */
export interface ExportedAgent extends Exported {
  name: string;
  description: string;
  /** Null when nothing limits its tools. */
  abilities: Ability[] | null;
  /** Each is `server` or `server__tool`. */
  mcpTools: string[];
  hasSkills: boolean;
  maxTurns?: number;
}

/** Claims for whoever reads one of some files. `paths` are spelled as in a rule of Claude Code. */
export interface ExportedRule extends Exported {
  paths: string[];
  /** It holds the claims of the shared skill, and not those of one agent. */
  isShared: boolean;
}

/** One kind of file that a tool reads. */
export interface FileKind<Content> {
  folder: string;
  extension: string;
  /** The name of the file, without its extension. By default it is the slug. */
  fileName?(content: Content): string;
  /** Whether the tool does not get this from `.claude` already. By default it does not. */
  isLacking?(content: Content): boolean;
  /** Why the tool cannot take it, and what to do about that. */
  whyRefused?(content: Content): string | undefined;
  /** `notice` is one line, which must stand in a comment on a line of its own. */
  render(content: Content, notice: string): string;
}

/** A coding tool to which a team can be exported. */
export interface ExportTarget {
  title: string;
  /** Files and folders which show that a project's people use the tool. */
  signs: string[];
  agents: FileKind<ExportedAgent>;
  rules?: FileKind<ExportedRule>;
  /** What a user must know on exporting these agents. */
  cautions(agents: ExportedAgent[]): string[];
}

export const isReadOnly = ({ abilities }: ExportedAgent): boolean => abilities !== null && !abilities.includes('edit');

/** The tools that give an agent its abilities. Undefined when nothing limits it. */
export const toolsFor = ({ abilities }: ExportedAgent, tools: Record<Ability, string[]>): string[] | undefined =>
  abilities?.flatMap((ability) => tools[ability]);

/** A tool that also reads `.claude/agents` takes an export in place of the agent only if both files have one name. */
export const asInClaude = ({ source }: ExportedAgent): string => nameOf(source).replace(/\.md$/, '');
