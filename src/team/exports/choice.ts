import * as z from 'zod/mini';
import { isUneditedExport } from '../../plan/export-stamp.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { EXPORTS_FILE } from '../../repo/layout.js';
import { orUndefined } from '../../repo/or-undefined.js';
import { listStored } from '../../repo/stored.js';
import { foldersOf, TOOLS, type Tool } from '../../targets/registry.js';
import { withoutBom } from '../../text/lines.js';
import { listed } from '../../text/wording.js';

/** Why the choice of tools cannot be read. */
export const DAMAGED_CHOICE = {
  cause: `${EXPORTS_FILE} is not JSON whose "tools" are among ${listed(TOOLS)}, so no export is kept up to date.`,
  fix: 'Mend it, or delete it and export again. If a newer release wrote it, update agent-team-creator.',
};

function hasExports(files: PlannedFiles, tool: Tool): boolean {
  const paths = foldersOf(tool).flatMap((folder) => orUndefined(() => listStored(files.root, folder)) ?? []);
  return paths.some((path) => isUneditedExport(path, files.read(path) ?? ''));
}

/** The tools that the project exports its team to. Undefined when the file that says so is damaged. */
export function chosenTools(files: PlannedFiles): Tool[] | undefined {
  const text = files.read(EXPORTS_FILE);
  // The exports may have been committed without this file, and must not fall behind unnoticed.
  if (text === null) return TOOLS.filter((tool) => hasExports(files, tool));
  const data = orUndefined(() => JSON.parse(withoutBom(text ?? '')));
  const chosen = z.object({ tools: z.array(z.enum(TOOLS)) }).safeParse(data, { jitless: true }).data;
  return chosen && TOOLS.filter((tool) => chosen.tools.includes(tool));
}

export function planChoice(files: PlannedFiles, chosen: readonly Tool[]): void {
  const tools = TOOLS.filter((tool) => chosen.includes(tool));
  if (files.read(EXPORTS_FILE) !== null && tools.join() === chosenTools(files)?.join()) return;
  if (tools.length === 0) files.write(EXPORTS_FILE, null);
  else files.replace(EXPORTS_FILE, `${JSON.stringify({ tools }, null, 2)}\n`);
}
