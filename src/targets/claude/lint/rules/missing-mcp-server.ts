import { join } from 'node:path';
import { isMapping } from '../../../../markdown/front-matter.js';
import { isOnDisk, mcpServerNames } from '../../../../repo/asset-files.js';
import { matchesIgnoreRule } from '../../../../repo/git-queries.js';
import { inFolder } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { listed } from '../../../../text/wording.js';
import type { Fault, LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';

/** Servers that come from the host, a plugin or an account, and so stand in no file that we read. */
const PROVIDED = /^(plugin[_:]|claude[_.]ai|claude-in-chrome$|ide$|\*)/;
const configuredIn = (repo: Repo, base: string): string[] => mcpServerNames(join(repo.root, base));
/** Where git ignores `.mcp.json`, each developer has their own, so a clone without one cannot tell what it holds. */
function lacksPrivateList(repo: Repo, base: string): boolean {
  const absent = ['.', base]
    .map((folder) => inFolder(folder, '.mcp.json'))
    .filter((file) => !isOnDisk(repo.root, file));
  return absent.length > 0 && matchesIgnoreRule(repo, absent);
}
const inToolName = (server: string): string => server.replace(/[^\w-]/g, '_');

const notSetUp = (servers: string[], line: number): Fault => ({
  line,
  message: `Neither .mcp.json nor your own configuration sets up the MCP ${servers.length > 1 ? 'servers' : 'server'} ${listed(servers, 4)}.`,
  fix: 'Add it to .mcp.json, or correct the name.',
});

export const missingMcpServer: LintRule = {
  id: 'missing-mcp-server',
  severity: 'warning',
  summary: 'An MCP server is set up neither in the project nor by this user.',
  find(file, { repo }) {
    if (file.plugin) return [];
    const entries = [file.frontMatter.mcpServers].flat();
    const inline = entries.filter(isMapping).flatMap(Object.keys);
    const configured = () => ['.', file.base].flatMap((base) => repo.once(configuredIn, base));
    const isMissing = (server: string) =>
      !PROVIDED.test(server) && ![...inline, ...configured()].map(inToolName).includes(inToolName(server));
    const named = entries.filter((entry) => typeof entry === 'string').filter(isMissing);
    const used = (file.tools ?? []).flatMap((tool) => /^mcp__(.+?)(?:__|$)/.exec(tool)?.[1] ?? []);
    const others = [...new Set(used)].filter((server) => !named.includes(server) && isMissing(server));
    const firstTool = file.tools?.find((tool) => tool.startsWith(`mcp__${others[0]}`));
    const faults: Fault[] = [];
    if (named.length > 0) faults.push(notSetUp(named, lineOf(file, 'mcpServers', named[0])));
    if (others.length > 0) faults.push(notSetUp(others, lineOf(file, 'tools', firstTool)));
    return faults.length > 0 && repo.once(lacksPrivateList, file.base) ? [] : faults;
  },
};
