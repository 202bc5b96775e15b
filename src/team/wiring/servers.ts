import * as z from 'zod';
import type { Profile } from '../../claims/draft.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { findStack } from '../../scan/ecosystems/index.js';
import { minedFiles } from '../../scan/miners/mined-files.js';
import { isTestFile } from '../../scan/own-code.js';

export const MCP_FILE = '.mcp.json';

interface AgentSubject {
  files: string[];
  domains: string[];
  /** The names of the project's direct dependencies. */
  stack(): string[];
}

const hasFiles = (pattern: RegExp) => (work: AgentSubject) => work.files.some((file) => pattern.test(file));
const onPages = hasFiles(/\.([jt]sx|vue|svelte|astro|erb|heex|razor|cshtml|s?css)$/);
const onSchema = hasFiles(/\.(sql|prisma)$|(^|\/)(migrations?|migrate|alembic)\//i);
const onPayments = hasFiles(/(^|[/_.-])(stripe|billing|payments?)[/_.-]/i);
const onLibrary = ({ domains, stack }: AgentSubject) =>
  stack().some((name) => domains.includes(name.toLowerCase().replace(/^.*[/:]/, '')));

/**
 * The servers that an agent can be given, each known by its package, program or host and not by what the project calls it.
 * Trackers, chat and cloud consoles are absent on purpose: they act in the user's name, so they stay with the main conversation.
 */
const KINDS: Array<{ marks: string[]; isNeeded(work: AgentSubject): boolean }> = [
  {
    marks: ['@playwright/mcp', 'chrome-devtools-mcp', '@modelcontextprotocol/server-puppeteer', 'next-devtools-mcp'],
    isNeeded: onPages,
  },
  { marks: ['shadcn', '@sveltejs/mcp', 'mcp.svelte.dev', 'mcp.figma.com', 'figma-developer-mcp'], isNeeded: onPages },
  {
    marks: [
      '@modelcontextprotocol/server-postgres',
      'postgres-mcp',
      'mcp-server-sqlite',
      '@bytebase/dbhub',
      '@supabase/mcp-server-supabase',
      'mcp.supabase.com',
      'mcp.neon.tech',
      'mcp.prisma.io',
    ],
    isNeeded: onSchema,
  },
  { marks: ['@stripe/mcp', 'mcp.stripe.com'], isNeeded: onPayments },
  { marks: ['@upstash/context7-mcp', 'mcp.context7.com'], isNeeded: onLibrary },
];

// `env` and `headers` are dropped unread, and of the rest only a server's name is ever written.
const serverSchema = z
  .object({ command: z.string().optional(), args: z.array(z.string()).optional(), url: z.string().optional() })
  .catch({});
const configSchema = z.object({ mcpServers: z.record(z.string(), serverSchema).default({}) });

function marksOf({ command = '', args = [], url = '' }: z.infer<typeof serverSchema>): string[] {
  return [command.replace(/^.*[/\\]/, ''), ...args, url].map((word) =>
    URL.canParse(word) ? new URL(word).hostname : word.replace(/(?<=.)(@|==).*/, ''),
  );
}

/** Undefined when the file is malformed. One that git ignores is personal, and counts as absent: the agents are shared. */
export function projectServers(repo: Repo): Array<{ name: string; marks: string[] }> | undefined {
  if (!repo.hasFile(MCP_FILE)) return repo.whyUnseen(MCP_FILE) ? undefined : [];
  try {
    const { mcpServers } = configSchema.parse(JSON.parse(repo.read(MCP_FILE) ?? ''));
    // The host spells a name so in its tools. Two underscores would make it name one tool of another server.
    return Object.entries(mcpServers)
      .map(([name, server]) => ({ name: name.replace(/[^\w-]/g, '_'), marks: marksOf(server) }))
      .filter(({ name }) => name !== '' && !name.includes('__'));
  } catch {
    return undefined;
  }
}

/** The names of the project's servers that this agent's work needs. */
export function serversFor(
  repo: Repo,
  { role, scope, domains }: Pick<Profile, 'role' | 'scope' | 'domains'>,
): string[] {
  const servers = repo.once(projectServers) ?? [];
  if (role !== 'specialist' || servers.length === 0) return [];
  const work: AgentSubject = {
    files: minedFiles(repo)
      .filter((file) => !isTestFile(file))
      .filter(pathMatcher(scope.length > 0 ? scope : ['.'])),
    domains: domains.map((domain) => domain.toLowerCase()),
    stack: () => findStack(repo).map(({ name }) => name),
  };
  return servers
    .filter(({ marks }) => KINDS.some((kind) => kind.marks.some((mark) => marks.includes(mark)) && kind.isNeeded(work)))
    .map(({ name }) => name)
    .sort();
}
