import { estimateTokenCount } from 'tokenx';
import type { Team } from '../../team/read-team.js';
import type { Arrival } from '../../team/route/arriving.js';
import { isEverywhere } from '../../team/route/by-files.js';
import type { Member } from '../../team/route/members.js';
import { printable } from '../../text/printable.js';

export interface RosterEntry {
  name: string;
  file: string;
  role: string;
  scope: string[];
  /** `null` is every tool. */
  tools: string[] | null;
  skills: string[];
  /** Estimates of the description, which every session pays for; of the prompt with its preloaded skills; and of what a read in its scope brings. */
  tokens: { always: number; use: number; read: number };
}

const MAX_PATTERNS = 4;

export function rosterEntry(team: Team, member: Member, arrivals: Arrival[]): RosterEntry {
  const { name, description, role, scope, agent } = member;
  const listed = [agent.frontMatter.skills]
    .flat()
    .flatMap((skill) => (typeof skill === 'string' ? skill.split(/[\s,]+/) : []));
  const skills = listed.flatMap((wanted) => team.assets.skills.find((skill) => skill.name === wanted) ?? []);
  return {
    name,
    file: agent.file,
    role,
    scope: isEverywhere(member) ? ['**'] : scope,
    tools: agent.tools,
    skills: skills.map((skill) => skill.name),
    tokens: {
      always: estimateTokenCount(`${name}: ${description}`),
      use: estimateTokenCount([agent.body, ...skills.map(({ body }) => body)].join('\n')),
      read: arrivals.find(({ file }) => file === agent.file)?.tokens ?? 0,
    },
  };
}

const toolsOf = ({ tools }: RosterEntry): string => (tools === null ? 'all tools' : tools.join(', ') || 'no tools');
const placesOf = ({ scope }: RosterEntry): string[] =>
  scope.map((pattern) => (pattern === '**' ? 'the whole project' : pattern));

export function rosterText(entries: readonly RosterEntry[]): string {
  const describe = (entry: RosterEntry) =>
    [
      `${entry.name}  (${entry.role})`,
      `  Covers  ${placesOf(entry).join(', ') || 'no stated files'}`,
      `  Tools   ${toolsOf(entry)}`,
      ...(entry.skills.length > 0 ? [`  Skills  ${entry.skills.join(', ')}`] : []),
      `  Tokens  about ${entry.tokens.always} in every session, ${entry.tokens.use} a use${entry.tokens.read > 0 ? `, ${entry.tokens.read} at the first read in its scope` : ''}`,
    ]
      .map(printable)
      .join('\n');
  const always = entries.reduce((sum, { tokens }) => sum + tokens.always, 0);
  return [...entries.map(describe), `The team costs about ${always} tokens in every session.`].join('\n\n');
}

/** Mermaid reads `#`, quotes, backticks and angle brackets even in a quoted label, and Markdown reads `*` and `_`. */
const label = (...lines: string[]): string =>
  `"${lines.map((line) => printable(line).replace(/[^\p{L}\p{N} ./,:()-]/gu, (sign) => `#${sign.codePointAt(0)};`)).join('<br>')}"`;

/** A fenced diagram, as GitHub draws it in a pull request. A dotted line is an agent that does not edit. */
export function rosterDiagram(entries: readonly RosterEntry[]): string {
  const lines = entries.flatMap((entry, index) => {
    const places = placesOf(entry);
    const more = places.length > MAX_PATTERNS ? [`and ${places.length - MAX_PATTERNS} more`] : [];
    const edits = entry.tools?.some((tool) => /^(Edit|Write|Bash)/.test(tool)) ?? true;
    const agent = `  agent${index}[${label(entry.name, toolsOf(entry), `${entry.tokens.always} tokens a session, ${entry.tokens.use} a use`)}]`;
    return places.length === 0
      ? [agent]
      : [
          agent,
          `  agent${index} ${edits ? '-->' : '-.->'} scope${index}(${label(...places.slice(0, MAX_PATTERNS), ...more)})`,
        ];
  });
  return ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}
