import type { Role } from '../../claims/draft.js';
import type { FrontMatter } from '../../markdown/front-matter.js';
import { ROLES } from '../../targets/claude/render/roles.js';
import { declaredTools } from '../../targets/claude/tools.js';
import { today } from '../create/new-agent.js';
import { mergeFile } from '../merge/merge-file.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import { partsOf } from '../merge/parts.js';
import type { AgentRecord } from '../record.js';
import { GUARD_HOOKS } from './committed-guard.js';

/** What wiring adds to an agent's front matter. */
export interface WiredKeys {
  skills: string[];
  servers: string[];
  isGuarded: boolean;
}

const SERVER_PREFIX = 'mcp__';

export function wiredKeysIn(text: string): WiredKeys {
  const { skills, tools, hooks } = frontMatterOf(text);
  const servers = (declaredTools(tools) ?? []).filter((tool) => tool.startsWith(SERVER_PREFIX));
  return {
    skills: declaredTools(skills) ?? [],
    servers: servers.map((tool) => tool.slice(SERVER_PREFIX.length)),
    isGuarded: hooks !== undefined,
  };
}

/** As last generated, whatever the user has made of them since. */
export const wiredKeysOf = ({ lines }: AgentRecord): WiredKeys => wiredKeysIn(lines.join('\n'));

/** A server goes in `tools`, which grants it only where it is connected anyway; `mcpServers` adds to `tools` and limits nothing. */
export function withWiredKeys(frontMatter: FrontMatter, role: Role, keys: WiredKeys): FrontMatter {
  const { skills: _, hooks: __, ...others } = frontMatter;
  const servers = role === 'specialist' ? keys.servers.map((name) => SERVER_PREFIX + name) : [];
  return {
    ...others,
    tools: [...ROLES[role].tools, ...servers].join(', '),
    ...(keys.skills.length > 0 && { skills: keys.skills }),
    ...(keys.isGuarded && { hooks: GUARD_HOOKS }),
  };
}

/** The agent's file and record with these keys, merged around the user's edits. */
export function mergeWiredKeys(record: AgentRecord, text: string, keys: WiredKeys) {
  const frontMatter = withWiredKeys(frontMatterOf(record.lines.join('\n')), record.role, keys);
  const { lines, isChanged, ...merged } = mergeFile(record, { frontMatter, parts: partsOf(record) }, text, today());
  return { ...merged, record: { ...record, lines, generatedAt: isChanged ? today() : record.generatedAt } };
}
