import type { Role } from '../../../claims/draft.js';
import type { FrontMatter } from '../../../markdown/front-matter.js';
import { GUARD_FILE } from '../../../repo/layout.js';
import type { WiredKeys } from '../../target.js';
import { declaredTools } from '../tools.js';
import { ROLES } from './roles.js';

const SERVER_PREFIX = 'mcp__';

/** An agent's `hooks`. The host skips them in a folder that the user has not trusted. */
const GUARD_HOOKS = {
  PreToolUse: [
    {
      matcher: '^(?!(Read|Grep|Glob)$)',
      hooks: [{ type: 'command', command: 'node', args: [`\${CLAUDE_PROJECT_DIR}/${GUARD_FILE}`] }],
    },
  ],
};

export function readWiredKeys({ skills, tools, hooks, paths }: FrontMatter): WiredKeys {
  const servers = (declaredTools(tools) ?? []).filter((tool) => tool.startsWith(SERVER_PREFIX));
  return {
    skills: declaredTools(skills) ?? [],
    servers: servers.map((tool) => tool.slice(SERVER_PREFIX.length)),
    isGuarded: hooks !== undefined,
    paths: [paths].flat().filter((path) => typeof path === 'string'),
  };
}

/** A server goes in `tools`, which grants it only where it is connected anyway; `mcpServers` adds to `tools` and limits nothing. */
export function withWiredKeys(frontMatter: FrontMatter, role: Role, keys: WiredKeys): FrontMatter {
  const { skills: _, hooks: __, paths: ___, ...others } = frontMatter;
  const servers = role === 'specialist' ? keys.servers.map((name) => SERVER_PREFIX + name) : [];
  return {
    ...others,
    tools: [...ROLES[role].tools, ...servers].join(', '),
    ...(keys.paths.length > 0 && { paths: keys.paths }),
    ...(keys.skills.length > 0 && { skills: keys.skills }),
    ...(keys.isGuarded && { hooks: GUARD_HOOKS }),
  };
}
