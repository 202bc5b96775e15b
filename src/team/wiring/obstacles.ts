import type { PlannedFiles } from '../../plan/planned-files.js';
import { GUARD_FILE } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { guardState } from './committed-guard.js';
import { MCP_FILE, projectServers } from './servers.js';

/** What the user would expect to be wired and is not, with the way to mend it. */
export function obstacles(files: PlannedFiles, repo: Repo): string[] {
  const isMalformed = repo.hasFile(MCP_FILE) && repo.once(projectServers) === undefined;
  const isInTheWay = repo.settings.commitGuard === true && guardState(files) === 'foreign';
  return [
    ...(isMalformed
      ? [`${MCP_FILE} is not JSON with an mcpServers object, so it is passed over. Mend it, then refresh.`]
      : []),
    ...(isInTheWay ? [`${GUARD_FILE} is not ours, so no guard is committed. Move it away, then refresh.`] : []),
  ];
}
